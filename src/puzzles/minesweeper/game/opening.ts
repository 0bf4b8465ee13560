// From a press to a move, wherever the game is played. Only the first opening takes any work: it carries the mines.
import { PuzzleError } from "../../../common/errors";
import { seededRandom } from "../../../common/random";
import { freshSeed } from "../../../common/seed";
import { compute, type JobWatcher } from "../../../common/worker/compute";
import type { Untimed } from "../../../game/rules";
import type { GameState, Move } from "../engine/game";
import type { MinesweeperRecord } from "../engine/gameRules";
import { layNoGuessMines } from "../engine/generate/noGuess";
import { layMines } from "../engine/minefield";
import { COVERED, needsMinefield, statusOf } from "../engine/rules";

// No-guess boards like the presets take a few milliseconds. Others can take seconds, or not exist.
const QUICK = { shortestSide: 8, mostCells: 600, leastDensity: 0.12, mostDensity: 0.25 };

const isQuick = ({ width, height, mines }: GameState): boolean =>
  Math.min(width, height) >= QUICK.shortestSide &&
  width * height <= QUICK.mostCells &&
  mines >= QUICK.leastDensity * width * height &&
  mines <= QUICK.mostDensity * width * height;

/** Undefined for a first opening whose mines would take longer than a frame: that needs `openInWorker`. */
export function moveFor(
  { state, setup, daily }: MinesweeperRecord,
  press: Untimed<Move>,
): Untimed<Move> | undefined {
  if (!("cell" in press)) return press;
  const { laying = "random", safeStart } = setup;
  const { kind, cell } = press;
  // A daily board needs no guess only from its marked cell, so it begins there, wherever the press was aimed.
  const begins = state.cover[cell] === COVERED && (kind === "open" || cell === safeStart);
  if (daily && begins && statusOf(state) === "ready") return { kind: "open", cell: safeStart ?? cell };
  if (kind !== "open" || !needsMinefield(state, cell)) return press;
  const random = seededRandom(freshSeed());
  if (laying === "random") return { ...press, minefield: layMines(state, cell, random) };
  return isQuick(state) ? { ...press, minefield: layNoGuessMines(state, cell, random, laying) } : undefined;
}

/** Undefined where the mines are too dense for a board that needs no guess. */
export async function openInWorker(
  watcher: JobWatcher,
  { state, setup }: MinesweeperRecord,
  cell: number,
): Promise<Untimed<Move> | undefined> {
  const logic = setup.laying === "deep" ? "deep" : "basic";
  try {
    return {
      kind: "open",
      cell,
      minefield: await compute(watcher, "minesweeper.noGuess", state, cell, freshSeed(), logic),
    };
  } catch (error) {
    if (error instanceof PuzzleError && error.code === "impossible") return undefined;
    throw error;
  }
}
