import type { LineResult } from "../engine/lineResult";
import { compute } from "../../../common/worker/compute";

// With more at once, the worker keeps its garbage for longer, and its memory grows.
const LINES_PER_JOB = 1_000;

/** Solves any number of one-line puzzles in the worker. An empty line gives `null`. */
export async function solveInJobs(
  lines: readonly string[],
  withRating: boolean,
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<(LineResult | null)[]> {
  const solved: (LineResult | null)[] = [];
  for (let first = 0; first < lines.length; first += LINES_PER_JOB) {
    const progress = (done: number): void => onProgress(first + done);
    progress(0);
    const some = lines.slice(first, first + LINES_PER_JOB);
    solved.push(...(await compute({ signal, progress }, "sudoku.solveLines", some, withRating)));
  }
  return solved;
}
