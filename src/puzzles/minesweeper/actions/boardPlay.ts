// Moves from the drawn board. The runner has each at once, and the sheet follows as fast as Excel lets it.
import type { ActionContext } from "../../../excel/actionContext";
import { action } from "../../../excel/actions/action";
import type { Outcome, OutcomeCode } from "../../../excel/actions/outcome";
import type { Move } from "../engine/game";
import { gameAction } from "./gameAction";
import { clearPositionMessage, outcomeOf } from "./outcomes";
import { type MinesweeperGame, restarted, withFlagging } from "./sheetGame";
import { sync } from "./sync";
import { activeGame, sheets } from "./sync/sheets";
import type { Untimed } from "../../../game/rules";
import type { GameRunner } from "../../../game/runner";
import { moveFor, openInWorker } from "../game/opening";
import { catchingUp } from "../../../game/sheet/catchUp";
import { NO_MESSAGE } from "../../../excel/actions/background";

/** The presses that wait while the worker lays a game's mines. */
let waiting: Untimed<Move>[] | undefined;

export function playOnBoard(press: Untimed<Move>): void {
  const runner = sheets.active.get()?.runner;
  if (!runner) return;
  if (waiting) return void waiting.push(press);
  const move =
    "cell" in press && runner.game.state.paused ? { kind: "resume" as const } : moveFor(runner.game, press);
  if (move) return void runner.play(move);
  if (press.kind !== "open") return;
  waiting = [];
  void layAndOpen(runner, press.cell).then(() => {
    const presses = activeGame.get()?.state.minefield ? waiting : [];
    waiting = undefined;
    presses?.forEach(playOnBoard);
  });
}

const layAndOpen = action(async (context, runner: GameRunner<MinesweeperGame>, cell: number) => {
  const { game } = runner;
  const move = await openInWorker(context.task, game, cell);
  // A press on the sheet may have begun this game, or another, in the meantime.
  const isUntouched = runner.game.id === game.id && !runner.game.state.minefield;
  if (isUntouched && move) runner.play(move);
  else if (isUntouched) runner.update((current) => ({ ...current, advice: { tooDenseFrom: cell } }));
  return NO_MESSAGE;
});

export const restartOnBoard = (): void => change(restarted);

/** It is the one Open/Flag switch, which the sheet and the ribbon have too. */
export const flagOnBoard = (isOn: boolean): void => change((game) => withFlagging(game, isOn));

/** The active game's clock, in milliseconds. */
export const gameTime = (): number => sheets.active.get()?.runner.time ?? 0;

const change = (next: (game: MinesweeperGame) => MinesweeperGame): void =>
  sheets.active.get()?.runner.update(next);

const TEMPORARY_FAULTS: readonly OutcomeCode[] = ["timeout", "excel-error", "protected"];
const catchUp = catchingUp(sync);

/** For each sheet that is yet to be told, its game before the board's latest change. */
const queued = new Map<string, MinesweeperGame>();

sheets.playedElsewhere.subscribe(() => {
  const before = sheets.playedElsewhere.get();
  if (!before) return;
  const isQueued = queued.has(before.sheet.id);
  queued.set(before.sheet.id, before.game);
  clearPositionMessage();
  // Whatever stops the first attempt is told. The rest are made quietly, until the sheet has the moves.
  if (!isQueued)
    void drawMoves(before.sheet.id).then(
      ({ code }) => void (TEMPORARY_FAULTS.includes(code) && catchUp(before.sheet.id)),
    );
});

/** All that the board has done since the last round trip shares the next. */
const drawMoves = gameAction(async (context: ActionContext, sheetId: string): Promise<Outcome> => {
  const before = queued.get(sheetId);
  queued.delete(sheetId);
  const { after } = await sync.update(context, sheetId);
  // Only the last change is still news, and only if the board has not gone on meanwhile.
  const event =
    before && !queued.has(sheetId) && outcomeOf(context.words, sheetId, { before, after, isRedrawn: false });
  return event || { ...NO_MESSAGE, code: context.notes.size > 0 ? "remark" : "nothing" };
});
