// Moves from the drawn board. The runner has each at once, and the sheet follows as fast as Excel lets it.
import { seededRandom } from "../../../common/random";
import { freshSeed } from "../../../common/seed";
import type { ActionContext } from "../../../excel/actionContext";
import { action } from "../../../excel/actions/action";
import type { Outcome } from "../../../excel/actions/outcome";
import { NOTHING_TO_SAY } from "../../../game/sheet/follow";
import type { CellMoveKind } from "../engine/game";
import { type Minefield, layMines } from "../engine/minefield";
import { needsMinefield } from "../engine/rules";
import { gameAction } from "./gameAction";
import { clearPassingMessage, outcomeOf } from "./outcomes";
import { minefieldFor } from "./press";
import { type MinesweeperGame, openingCell, restarted, withFlagging, withMove } from "./sheetGame";
import { sync } from "./sync";
import { activeGame, sheets } from "./sync/sheets";

export type BoardPress =
  /** A first opening has a minefield if the mines have been laid already, as in the larger board's window. */
  | { readonly kind: CellMoveKind; readonly cell: number; readonly minefield?: Minefield }
  | { readonly kind: "pause" | "resume" | "hint" };

/** The presses that wait while the worker lays a game's mines. */
let waiting: BoardPress[] | undefined;

export function playOnBoard(press: BoardPress): void {
  const game = activeGame.get();
  if (!game) return;
  if (waiting) return void waiting.push(press);
  if (!("cell" in press)) return move({ kind: press.kind });
  if (game.state.paused) return move({ kind: "resume" });
  const { kind } = press;
  const cell = kind === "open" ? openingCell(game, press.cell) : press.cell;
  if (kind !== "open" || !needsMinefield(game.state, cell)) return move({ kind, cell });
  const minefield =
    press.minefield ?? (game.noGuess ? undefined : layMines(game.state, cell, seededRandom(freshSeed())));
  if (minefield) return move({ kind, cell, minefield });
  waiting = [];
  void layAndOpen(game, cell).then(() => {
    const presses = activeGame.get()?.state.minefield ? waiting : [];
    waiting = undefined;
    presses?.forEach(playOnBoard);
  });
}

const layAndOpen = action(async (context, game: MinesweeperGame, cell: number) => {
  const minefield = await minefieldFor(context.task, game, cell);
  // A press on the sheet may have begun this game, or another, in the meantime.
  const isUntouched = activeGame.get()?.id === game.id && !activeGame.get()?.state.minefield;
  if (isUntouched && minefield) move({ kind: "open", cell, minefield });
  else if (isUntouched) change((current) => ({ ...current, advice: { tooDenseFrom: cell } }));
  return NOTHING_TO_SAY;
});

export const restartOnBoard = (): void => change(restarted);

/** It is the one Open/Flag switch, which the sheet and the ribbon have too. */
export const flagOnBoard = (isOn: boolean): void => change((game) => withFlagging(game, isOn));

/** The active game's clock, in milliseconds. */
export const gameTime = (): number => sheets.active.get()?.runner.time ?? 0;

const move = (press: BoardPress): void => change((game) => withMove(game, { ...press, at: game.time }));

const change = (next: (game: MinesweeperGame) => MinesweeperGame): void =>
  sheets.active.get()?.runner.update(next);

/** For each sheet that is yet to be told, its game before the board's latest change. */
const queued = new Map<string, MinesweeperGame>();

sheets.playedElsewhere.subscribe(() => {
  const before = sheets.playedElsewhere.get();
  if (!before) return;
  const isQueued = queued.has(before.sheet.id);
  queued.set(before.sheet.id, before.game);
  clearPassingMessage();
  if (!isQueued) void drawMoves(before.sheet.id);
});

/** All that the board has done since the last round trip shares the next. */
const drawMoves = gameAction(async (context: ActionContext, sheetId: string): Promise<Outcome> => {
  const before = queued.get(sheetId);
  queued.delete(sheetId);
  const { after } = await sync.update(context, sheetId);
  // Only the last change is still news, and only if the board has not gone on meanwhile.
  const event =
    before && !queued.has(sheetId) && outcomeOf(context.words, sheetId, { before, after, isRedrawn: false });
  return event || { ...NOTHING_TO_SAY, code: context.notes.size > 0 ? "remark" : "nothing" };
});
