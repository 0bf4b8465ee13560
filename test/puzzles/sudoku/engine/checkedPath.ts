import {
  explain,
  type Grid,
  type Puzzle,
  rate,
  solve,
  type Step,
} from "../../../../src/puzzles/sudoku/engine";
import { PencilMarks } from "./tutorChecker";

/** Throws unless each step is proved and agrees with the solution, and the last one fills the grid. */
export function checkSteps(puzzle: Grid | Puzzle, steps: Step[]) {
  const solution = solve(puzzle).solution!;
  const marks = new PencilMarks(puzzle);
  for (const step of steps) {
    marks.check(step);
    if (step.eliminations.some(({ cell, digit }) => solution[cell] === digit))
      throw new Error(JSON.stringify(step));
    marks.apply(step);
  }
  expect(marks.grid.join()).toBe(solution.join());
}

/** The puzzle's path, once it is checked and found to give the puzzle's rating. */
export function checkedPath(puzzle: Grid | Puzzle) {
  const steps = explain(puzzle);
  checkSteps(puzzle, steps);
  expect(rate(puzzle).rating).toBe(Math.max(0, ...steps.map(({ rating }) => rating)));
  return steps;
}
