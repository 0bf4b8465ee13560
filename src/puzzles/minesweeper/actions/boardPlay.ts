// Moves from the drawn board. The runner has each at once, and the sheet follows as fast as Excel lets it.
import { action } from "../../../excel/actions/action";
import type { Move } from "../engine/game";
import { type MinesweeperGame, restarted, withFlagging } from "./sheetGame";
import { activeGame, sheets } from "./sync/sheets";
import type { Untimed } from "../../../game/rules";
import type { GameRunner } from "../../../game/runner";
import { moveFor, openInWorker } from "../game/opening";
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
