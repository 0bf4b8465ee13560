import { explain, type Grid, parse, rate, solve, type Step } from "../src/puzzles/sudoku/engine";
import { levelOf, LEVELS } from "../src/puzzles/sudoku/engine/tutor/levels";
import { cpuSeconds, dataLines, report } from "./support/measure";

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const needsTrial = (steps: Step[]): boolean => steps.some(({ technique }) => technique === "trial");
const share = (count: number, total: number): string =>
  `${count} of ${total} (${((100 * count) / total).toFixed(1)}%)`;

/** Spearman's coefficient, with tied values given their mean rank. */
function rankCorrelation(ones: number[], others: number[]): number {
  const [xs, ys] = [ones, others].map((values) => {
    const sorted = [...values].sort((a, b) => a - b);
    return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value) - values.length + 1) / 2);
  });
  const dot = (as: number[], bs: number[]): number => mean(as.map((a, index) => a * bs[index]));
  return dot(xs, ys) / Math.sqrt(dot(xs, xs) * dot(ys, ys));
}

function reachesSolution(puzzle: Grid, steps: Step[]): boolean {
  const solution = solve(puzzle).solution as Grid;
  const grid = puzzle.slice();
  for (const { cell, digit } of steps.flatMap(({ placements }) => placements)) grid[cell] = digit;
  const eliminated = steps.flatMap(({ eliminations }) => eliminations);
  return grid.join() === solution.join() && eliminated.every(({ cell, digit }) => solution[cell] !== digit);
}

function compareWithReference(file: string, hasTargets: boolean): Grid[] {
  const lines = dataLines(`sudoku/${file}`).map((line) => line.split(" "));
  const puzzles = lines.map(([puzzle]) => parse(puzzle));
  const reference = lines.map(([, rating]) => Number(rating));
  const ours = puzzles.map((puzzle) => rate(puzzle).rating);
  const paths = puzzles.map(explain);
  const total = puzzles.length;

  const sound = paths.filter((steps, index) => reachesSolution(puzzles[index], steps)).length;
  const trials = paths.filter(needsTrial).length;
  const sameLevel = ours.filter((rating, index) => levelOf(rating) === levelOf(reference[index])).length;
  const exact = ours.filter((rating, index) => rating === reference[index]).length;
  const target = (text: string, met: boolean) => (hasTargets ? { text, met } : undefined);
  report(`${file}, finished without a false step`, share(sound, total), {
    text: "all",
    met: sound === total,
  });
  report(`${file}, need trial`, share(trials, total), target("at most 1%", trials <= 0.01 * total));
  report(`${file}, same level`, share(sameLevel, total), target("at least 95%", sameLevel >= 0.95 * total));
  report(`${file}, same rating`, share(exact, total));
  report(`${file}, rank correlation`, rankCorrelation(ours, reference).toFixed(4));
  return puzzles;
}

/** The mean CPU time of a call, in microseconds, over enough rounds to take a while. */
function microsecondsEach(puzzles: Grid[], call: (puzzle: Grid) => unknown): number {
  let [seconds, calls] = [0, 0];
  for (; seconds < 0.5; calls += puzzles.length)
    seconds += cpuSeconds(() => puzzles.forEach((puzzle) => call(puzzle)));
  return (1e6 * seconds) / calls;
}

const rated = compareWithReference("rated.txt", true);
compareWithReference("rated-diabolical.txt", false);

for (const level of LEVELS) {
  const puzzles = rated.filter((puzzle) => rate(puzzle).level === level);
  const [rating, solving] = [rate, solve].map((call) => microsecondsEach(puzzles, call));
  report(
    `rate, ${level}`,
    `${rating.toFixed(0)} µs a puzzle, ${(rating / solving).toFixed(0)}× the time of solve`,
  );
}
