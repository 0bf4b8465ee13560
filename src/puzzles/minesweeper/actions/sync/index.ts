// Minesweeper on the sheet sync. Its cells are only a picture, so a change to them is Undo, or a slip of the keys.
import type { Words } from "../../../../common/words";
import type { ActionContext, SheetRef } from "../../../../excel/actionContext";
import { addressOf } from "../../../../excel/address";
import { Refusal } from "../../../../excel/refusal";
import { SheetSync } from "../../../../game/sheet/sync";
import { statusOf } from "../../engine/rules";
import { boardOf, frameOf } from "../../sheet/places";
import { minesweeperWords } from "../../words";
import type { MinesweeperCode } from "../codes";
import { readStamp } from "../sheet/stamp";
import { type MinesweeperGame, withMove, withHelp } from "../sheetGame";
import { savedRevision, holdsGame } from "../stored/storedGame";
import { draw } from "./draw";
import { type LoadedSheet, interpret, load } from "./read";
import { type GameSheetDetails, type GameSheet, sheets } from "./sheets";
import { coachingFor } from "../../game/coaching";

/** Rows, columns or Undo have moved the board, so the cells at its address may be a person's. */
export class BoardMoved extends Refusal<MinesweeperCode> {
  constructor(
    words: Words,
    readonly known: GameSheet,
  ) {
    const { boardMoved, boardUndone } = minesweeperWords(words);
    const board = addressOf(boardOf(known.game.state));
    super("board-moved", readStamp(known.found[0]).isInPlace ? boardUndone : boardMoved(board));
  }
}

const noGame = (words: Words): Refusal<string> =>
  new Refusal<MinesweeperCode>("no-game", minesweeperWords(words).noGame);

export const sync: SheetSync<MinesweeperGame, GameSheetDetails, LoadedSheet> = new SheetSync(
  {
    mayHoldGame: (sheet, [first]) => holdsGame(sheet) || readStamp(first).size !== undefined,
    load,
    interpret: (context, loaded, known) => interpret(context, loaded, known, sync.commit.bind(sync)),
    annotate: withCoaching,
    frameOf: ({ game }) => frameOf(game.state),
    draw,
    savedRevision,
    // If the press has laid the mines, the board's moves were made on other ones.
    replay: (pressed, before, moves) =>
      statusOf(before.state) === "ready" && statusOf(pressed.state) !== "ready"
        ? pressed
        : moves.reduce((game, move) => withMove(game, move), pressed),
    refusal: (words, known) => (known ? new BoardMoved(words, known) : noGame(words)),
  },
  sheets,
);

export const { inTurn, queuedAction, endOfQueue } = sync.queue;

/** Refuses with `no-game` where there is none. */
export async function readGame(context: ActionContext, ref: SheetRef): Promise<GameSheet> {
  const known = await sync.read(context, ref);
  if (!known) throw noGame(context.words);
  return known;
}

/** The game with what the coach has to show on it. */
export async function withCoaching(context: ActionContext, game: MinesweeperGame): Promise<MinesweeperGame> {
  try {
    const advice = await coachingFor(context.task, game, game.advice);
    return advice === game.advice ? game : { ...withHelp(game), advice };
  } catch {
    // The move matters more than the comment on it.
    if (!context.task.signal.aborted) context.notes.add(minesweeperWords(context.words).coachFailed);
    return game;
  }
}
