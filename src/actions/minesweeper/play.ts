// Applies a change to a sheet's match, whatever has happened to the sheet and however Excel fails.
import { quoteCell } from "../../engines/cells";
import { isOver, statusOf } from "../../engines/minesweeper/game";
import { viewOf } from "../../engines/minesweeper/picture";
import { addressOf, cellOf } from "../../excel/address";
import { Visit } from "../../excel/visit";
import { occupiedBy, unagreed } from "../../excel/ownCells";
import { Refusal } from "../../excel/refusal";
import { type Query, isFault } from "../../excel/roundTrip";
import { requireUnprotected } from "../../excel/write";
import type { Words } from "../../i18n";
import { compute } from "../../worker/compute";
import { house } from "../house";
import { asTask } from "../activity";
import type { MinesweeperCode } from "./codes";
import { showGamePane } from "./attention";
import type { Match } from "./match";
import { inTurn } from "./queue";
import { boardOf, frameOf } from "./sheet/plan";
import { readStamp } from "./sheet/stamp";
import { type Table, doubt, knownTable, tableOn } from "./table";
import { takeTurn } from "./turn";

/** It may be called again, on another match, where the sheet turns out to have changed. */
export type Change = (match: Match) => Match | Promise<Match>;

export interface Played {
  readonly before: Match;
  readonly after: Match;
}

/** Rows, columns or Undo have moved the board, so the cells at its address may be a person's. */
export class BoardMoved extends Refusal<MinesweeperCode> {
  constructor(
    words: Words,
    readonly table: Table,
  ) {
    const { boardMoved, boardUndone } = words.minesweeper;
    const board = addressOf(boardOf(table.match.game));
    super("board-moved", readStamp(table.stamp).isInPlace ? boardUndone : boardMoved(board));
  }
}

/** Nothing was played. */
export class WrongPremise extends Error {}

export const unchanged: Change = (match) => match;

const MOST_ATTEMPTS = 4;

/** Usually one round trip. Call it within `inTurn`. */
export async function play(
  visit: Visit,
  sheetId: string,
  change: Change,
  premise?: Query<boolean>,
): Promise<Played> {
  visit.commit();
  // The offer of a new sheet has to find this game again.
  visit.origin.sheetId ??= sheetId;
  // Once a write has failed the table has the move, and the later attempts only save and draw it.
  let played: Played | undefined;
  for (let attempt = 1; ; attempt++) {
    let trying: Played | undefined;
    try {
      const table = await tableOn(visit, sheetId);
      if (!table.isInPlace) throw new BoardMoved(visit.words, table);
      requireUnprotected(visit.words, table.sheet);
      const match = played ? table.match : await advised(visit, await change(table.match));
      trying = played ?? { before: table.match, after: match };
      if (match === table.match && isOver(match.game) && table.typed.size > 0) return trying;
      const remark = permitOverwriting(visit, table);
      const result = await takeTurn(visit, { table, match, premise, remark, onLate: () => redraw(sheetId) });
      if (result === "wrong-premise") throw new WrongPremise();
      if (result === "done") {
        if (remark) {
          visit.notes.add(remark);
          showGamePane();
        }
        return trying;
      }
      if (attempt === MOST_ATTEMPTS)
        throw new Refusal("changed-meanwhile", visit.words.minesweeper.keepsChanging);
    } catch (error) {
      if (!isFault(error, "timeout", "excel-error", "protected")) throw error;
      if (premise) throw new WrongPremise();
      if (trying && error.code !== "protected") played = trying;
      if (attempt < MOST_ATTEMPTS) continue;
      if (played && played.after !== played.before) visit.notes.add(visit.words.minesweeper.moveKept);
      throw error;
    }
  }
}

/** Adds what the coach shows unasked: the odds while they are switched on, and the review of a loss. */
async function advised(visit: Visit, match: Match): Promise<Match> {
  const { game, advice } = match;
  const status = statusOf(game);
  try {
    if (status === "playing" && match.showsOdds && !advice.odds) {
      const odds = await compute(visit.task, "minesweeperOdds", viewOf(game), game.mines);
      return { ...match, assisted: true, advice: { ...advice, odds } };
    }
    if (status === "lost" && !advice.review) {
      const review = await compute(visit.task, "minesweeperReview", viewOf(game), game.mines, game.hit[0]);
      return { ...match, advice: { review } };
    }
  } catch {
    // The move matters more than the comment on it.
    if (!visit.task.signal.aborted) visit.notes.add(visit.words.minesweeper.coachFailed);
  }
  return match;
}

// No more than this is taken for a slip of the fingers, and the message can repeat all of it.
const MOST_SLIPS = 3;

/** Refuses where the game's cells hold a person's work. For a slip, it gives the message that says what was there. */
function permitOverwriting(visit: Visit, { typed, match }: Table): string | undefined {
  const cells = [...typed].map(([cell, { value }]) => ({ area: cellOf(frameOf(match.game), cell), value }));
  const entries = unagreed(visit, cells);
  if (entries.length === 0) return undefined;
  const isShort = entries.every(({ value }) => typeof value !== "string" || quoteCell(value) === value);
  if (entries.length > MOST_SLIPS || !isShort) {
    throw occupiedBy(visit, entries);
  }
  const { typedOver } = visit.words.minesweeper;
  return visit.words.sentences(
    entries.map(({ area, value }) => typedOver(addressOf(area), quoteCell(value))),
  );
}

/** A late write has drawn an old position. If this fails too, the next move mends it. */
function redraw(sheetId: string): void {
  const mend = async (visit: Visit): Promise<unknown> => {
    doubt(sheetId);
    return knownTable(sheetId) && play(visit, sheetId, unchanged);
  };
  inTurn(() => asTask((task) => mend(new Visit(task, house())), false)).catch(() => undefined);
}
