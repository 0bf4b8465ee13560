// Explains each puzzle with modern rules that has one solution, and has the tests' independent checker prove each step.
import { explain, type Puzzle, type Step } from "../src/puzzles/sudoku/engine";
import { PencilMarks } from "../test/puzzles/sudoku/engine/tutorChecker";
import { cpuSeconds, dataLines, peakMegabytes, report } from "./support/measure";

const proper: { kind: string; puzzle: Puzzle; solution: string }[] = dataLines("sudoku/rules.jsonl")
  .map((line) => JSON.parse(line))
  .filter(({ count }) => count === 1);

function countFalse(puzzle: Puzzle, solution: string, steps: Step[]): number {
  const marks = new PencilMarks(puzzle);
  return steps.filter((step) => {
    let isFalse =
      step.placements.some(({ cell, digit }) => Number(solution[cell]) !== digit) ||
      step.eliminations.some(({ cell, digit }) => Number(solution[cell]) === digit);
    try {
      marks.check(step);
    } catch (error) {
      report(`a ${step.technique}`, String(error));
      isFalse = true;
    }
    marks.apply(step);
    return isFalse;
  }).length;
}

const times: number[] = [];
const withTrial: string[] = [];
let [stepCount, falseCount] = [0, 0];
for (const { kind, puzzle, solution } of proper) {
  let steps: Step[] = [];
  times.push(cpuSeconds(() => (steps = explain(puzzle))));
  stepCount += steps.length;
  falseCount += countFalse(puzzle, solution, steps);
  if (steps.some(({ technique }) => technique === "trial")) withTrial.push(kind);
}
times.sort((a, b) => a - b);

report(`false or unproved, of ${stepCount} steps`, String(falseCount), {
  text: "none",
  met: falseCount === 0,
});
report(`of ${proper.length} puzzles, need trial`, `${withTrial.length} (${withTrial.join(", ")})`, {
  text: "at most a tenth",
  met: 10 * withTrial.length <= proper.length,
});
report(
  "explain",
  `${times[times.length >> 1].toFixed(2)} s at the median, ${times[times.length - 1].toFixed(1)} s at most`,
);
report("peak memory, with the checker", `${peakMegabytes().toFixed(0)} MB`);
