// Moves from the drawn board. It shows each at once, and the sheet follows as fast as Excel lets it.
import type { CellMoveKind, Move } from "../engine/game";
import { type Minefield, layMines } from "../engine/minefield";
import { needsMinefield } from "../engine/rules";
import { seededRandom } from "../../../common/random";
import type { ActionContext } from "../../../excel/actionContext";
import { action } from "../../../excel/actions/action";
import type { Outcome } from "../../../excel/actions/outcome";
import { freshSeed } from "../../../common/seed";
import { gameAction } from "./gameAction";
import { NOTHING_TO_SAY, clearPassingMessage, outcomeOf } from "./outcomes";
import { minefieldFor } from "./press";
import { reconcile } from "./reconciler/reconcile";
import {
  type BoardChange,
  activeGame,
  activeSheetKnown,
  isBoardAhead,
  showOnBoard,
  takeBoardChanges,
} from "./reconciler/tracking";
import { type SheetGame, restarted, withMove } from "./sheetGame";

export type BoardPress =
  /** A first opening has a minefield if the mines have been laid already, as in the larger board's window. */
  | { readonly kind: CellMoveKind; readonly cell: number; readonly minefield?: Minefield }
  | { readonly kind: "pause" | "resume" | "hint" };

/** The presses that wait while the worker lays a game's mines. */
let waiting: (() => void)[] | undefined;

export function playOnBoard(press: BoardPress, at = Date.now()): void {
  const game = activeGame.get();
  if (!game) return;
  if (waiting) return void waiting.push(() => playOnBoard(press, at));
  if (!("cell" in press)) return moveOnBoard(game, { kind: press.kind, at });
  const { kind, cell } = press;
  if (game.state.paused) return moveOnBoard(game, { kind: "resume", at });
  if (kind !== "open" || !needsMinefield(game.state, cell)) return moveOnBoard(game, { kind, cell, at });
  const minefield =
    press.minefield ?? (game.noGuess ? undefined : layMines(game.state, cell, seededRandom(freshSeed())));
  if (minefield) return moveOnBoard(game, { kind, cell, at, minefield });
  waiting = [];
  void layAndOpen(game, cell, at).then(() => {
    const presses = activeGame.get()?.state.minefield ? waiting : [];
    waiting = undefined;
    presses?.forEach((play) => play());
  });
}

const layAndOpen = action(async (context, game: SheetGame, cell: number, at: number) => {
  const minefield = await minefieldFor(context.task, game, cell);
  if (minefield) moveOnBoard(game, { kind: "open", cell, at, minefield });
  else changeOnBoard(game, (current) => ({ ...current, advice: { tooDenseFrom: cell } }));
  return NOTHING_TO_SAY;
});

export function restartOnBoard(): void {
  const game = activeGame.get();
  const next = game && restarted(game);
  if (game && next && next !== game) changeOnBoard(game, () => next);
}

function moveOnBoard(seen: SheetGame, move: Move): void {
  if (withMove(seen, move) !== seen) changeOnBoard(seen, (game) => withMove(game, move));
}

/** `change` is for the game that was `seen`. A press on the sheet that is still on its way may have begun another. */
function changeOnBoard(seen: SheetGame, change: BoardChange): void {
  const sheetId = activeSheetKnown()?.sheet.id;
  if (sheetId === undefined) return;
  const isQueued = isBoardAhead(sheetId);
  showOnBoard(sheetId, (game) =>
    game.id === seen.id && game.state.minefield === seen.state.minefield ? change(game) : game,
  );
  clearPassingMessage();
  if (!isQueued) void follow(sheetId);
}

/** All that the board has done since the last round trip shares the next. */
const follow = gameAction(async (context: ActionContext, sheetId: string): Promise<Outcome> => {
  const games = takeBoardChanges(sheetId);
  const { after } = await reconcile(context, sheetId);
  // Only the last change is still news, and only if the board has not gone on meanwhile.
  const before = games.at(-2);
  const event =
    before &&
    !isBoardAhead(sheetId) &&
    outcomeOf(context.words, sheetId, { before, after, wasRedrawn: false });
  return event || { ...NOTHING_TO_SAY, code: context.notes.size > 0 ? "remark" : "nothing" };
});
