// The position in which each step of a path is taken. It is light: it follows steps, and finds none.

import type { Puzzle } from "../puzzle";
import type { Shape } from "../shape";
import { CandidateGrid } from "./board";
import type { Mark, Step } from "./step";

/** A step, with all that it takes to draw it. */
export interface StepScene {
  readonly step: Step;
  readonly digits: readonly number[];
  /** Each cell's, before the step. */
  readonly candidates: readonly (readonly number[])[];
}

export function scenesOf(puzzle: Puzzle, shape: Shape, steps: readonly Step[]): StepScene[] {
  const board = new CandidateGrid(puzzle.givens, shape, puzzle.candidates);
  return steps.map((step) => {
    const scene = { step, digits: Array.from(board.digits), candidates: board.pencilMarks() };
    board.apply(step);
    return scene;
  });
}

export const without = (candidates: StepScene["candidates"], marks: readonly Mark[]): number[][] =>
  candidates.map((digits, cell) =>
    digits.filter((digit) => !marks.some((mark) => mark.cell === cell && mark.digit === digit)),
  );

const SINGLES = ["last-value", "hidden-single", "naked-single", "cage-remainder"];

export const isSingleStep = ({ technique }: Step): boolean => SINGLES.includes(technique);
