// The one way in which a sheet's game changes, whatever has happened to the sheet and however Excel fails.
//
// Invariants:
//  1. A press that was aimed at the sheet is played only in the phases "in-step" and "adopted", where the cells
//     show the game. In "behind" and "astray" the true board is drawn and announced in its place.
//  2. The batch that plays it confirms the phase: unless the stamp, the save and the cells that it overwrites
//     were as tracked, all is put back and the sheet is judged again.
//  3. A move is applied once. The move of a failed write stands only if the cells show that the sheet was as tracked.
//  4. The drawn board's moves are never dropped: from then on the game leads, until a write has saved it.
//  5. Nothing of a person's is overwritten, and in "displaced" nothing is written at all.
//  6. Reading never writes, so Undo can go back past any number of moves.
import { isOver } from "../../engine/rules";
import { addressOf } from "../../../../excel/address";
import { Refusal } from "../../../../excel/refusal";
import { type Query, isFault } from "../../../../excel/roundTrip";
import { ActionContext } from "../../../../excel/actionContext";
import { requireUnprotected } from "../../../../excel/write";
import type { Words } from "../../../../common/words";
import { boardOf } from "../../sheet/places";
import { asTask } from "../../../../excel/actions/activity";
import { environment } from "../../../../excel/actions/environment";
import { advised } from "../advice";
import { showGamePane } from "../attention";
import type { MinesweeperCode } from "../codes";
import { inTurn } from "../queue";
import { readStamp } from "../sheet/stamp";
import type { SheetGame } from "../sheetGame";
import { trackedOn } from "./inspect";
import { offerReplacedBack, slipsOn } from "./slips";
import { type Tracked, doubt, knownSheet } from "./tracking";
import { writeGame } from "./writeGame";
import { minesweeperWords } from "../../words";

export interface Request {
  /** It may be called again, on another game, where the sheet turns out to have changed. Without it the game is drawn. */
  change?(game: SheetGame, tracked: Tracked): SheetGame | Promise<SheetGame>;
  /** Whether the player chose it by looking at the cells. */
  readonly isAimed?: boolean;
  readonly premise?: Query<boolean>;
  /** Cells of the frame on whose being the game's own the change depends. */
  readonly watched?: readonly number[];
  /** For the sheet's note, until the next move. */
  readonly remark?: string;
}

export interface Played {
  readonly before: SheetGame;
  readonly after: SheetGame;
  /** Whether the cells showed something other than the game, so that an aimed change was not made. */
  readonly wasRedrawn: boolean;
}

/** Rows, columns or Undo have moved the board, so the cells at its address may be a person's. */
export class BoardMoved extends Refusal<MinesweeperCode> {
  constructor(
    words: Words,
    readonly tracked: Tracked,
  ) {
    const { boardMoved, boardUndone } = minesweeperWords(words);
    const board = addressOf(boardOf(tracked.game.state));
    super("board-moved", readStamp(tracked.found[0]).isInPlace ? boardUndone : boardMoved(board));
  }
}

/** Nothing was played. */
export class WrongPremise extends Error {}

const MOST_ATTEMPTS = 4;

/** Usually one round trip. Call it within `inTurn`. */
export async function reconcile(
  context: ActionContext,
  sheetId: string,
  request: Request = {},
): Promise<Played> {
  context.commit();
  // The offer of a new sheet has to find this game again.
  context.origin.sheetId ??= sheetId;
  const text = minesweeperWords(context.words);
  let failed: Played | undefined;
  for (let attempt = 1; ; attempt++) {
    let trying: Played | undefined;
    try {
      const tracked = await trackedOn(context, sheetId);
      if (tracked.phase === "displaced") throw new BoardMoved(context.words, tracked);
      requireUnprotected(context.words, tracked.sheet);
      // A failed write that has left the game ahead has made its change, which only has to be drawn.
      const kept = tracked.phase === "behind" ? failed : undefined;
      trying = kept ?? (await decide(context, tracked, request));
      const result = await carryOut(context, tracked, kept ? tracked.game : trying.after, trying, request);
      if (result === "done") return trying;
      if (result === "wrong-premise") throw new WrongPremise();
      if (attempt === MOST_ATTEMPTS) throw new Refusal("changed-meanwhile", text.keepsChanging);
    } catch (error) {
      if (!isFault(error, "timeout", "excel-error", "protected")) throw error;
      if (request.premise) throw new WrongPremise();
      if (error.code !== "protected") failed = trying ?? failed;
      if (attempt < MOST_ATTEMPTS) continue;
      if (failed && failed.after !== failed.before) context.notes.add(text.moveKept);
      throw error;
    }
  }
}

async function decide(
  context: ActionContext,
  tracked: Tracked,
  { change, isAimed }: Request,
): Promise<Played> {
  const { game: before, phase } = tracked;
  const isUnseen = phase === "astray" || (phase === "behind" && isAimed === true);
  const changed = change && !(isAimed && isUnseen) ? await change(before, tracked) : before;
  return { before, after: await advised(context, changed), wasRedrawn: isUnseen && changed.id === before.id };
}

async function carryOut(
  context: ActionContext,
  tracked: Tracked,
  game: SheetGame,
  { wasRedrawn }: Played,
  { premise, watched = [], remark }: Request,
): ReturnType<typeof writeGame> {
  // A finished board that has been written on is the person's to keep.
  const isLeftAlone = tracked.phase === "in-step" && isOver(game.state) && game.state === tracked.game.state;
  if (isLeftAlone && tracked.typed.length > 0) return "done";

  const { sentences } = context.words;
  const text = minesweeperWords(context.words);
  const slips = slipsOn(context, tracked);
  const remarks = [
    ...(wasRedrawn ? [text.redrawn] : []),
    ...slips.map(({ from, to, text: typed }) => text.typedOver(addressOf(from), typed, addressOf(to))),
  ];
  const onLate = (): void => redraw(tracked.sheet.id);
  const writing = { tracked, game, premise, watched, slips, onLate, remark: sentences([...remarks, remark]) };
  const result = await writeGame(context, writing);
  if (result !== "done") return result;
  for (const said of remarks) context.notes.add(said);
  offerReplacedBack(context, tracked, slips);
  if (slips.length > 0) showGamePane();
  return result;
}

/** A late write has drawn an old position. If this fails too, the next press mends it. */
function redraw(sheetId: string): void {
  const mend = async (context: ActionContext): Promise<unknown> => {
    doubt(sheetId);
    return knownSheet(sheetId) && reconcile(context, sheetId);
  };
  inTurn(() => asTask((task) => mend(new ActionContext(task, environment())), false)).catch(() => undefined);
}
