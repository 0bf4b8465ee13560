// Judges a player's answer to a practice position.

import type { Mark, Step } from "../tutor/step";

export interface PracticeAnswer {
  placements: readonly Mark[];
  eliminations: readonly Mark[];
}

export type PracticeVerdict =
  | { status: "empty" }
  /** It has all the results of `step`. */
  | { status: "right"; step: Step }
  /** It is right so far, and `missing` more marks would complete a step. */
  | { status: "incomplete"; missing: number }
  /** These marks contradict the solution. */
  | { status: "wrong"; marks: Mark[] }
  /** These marks are true, but the technique does not show it. */
  | { status: "unproved"; marks: Mark[] };

const isAmong = (marks: readonly Mark[], { cell, digit }: Mark): boolean =>
  marks.some((mark) => mark.cell === cell && mark.digit === digit);

/** `steps` are all those of the technique in the position, and there is at least one. */
export function judgeAnswer(
  { placements, eliminations }: PracticeAnswer,
  steps: readonly Step[],
  solution: ArrayLike<number>,
): PracticeVerdict {
  if (placements.length + eliminations.length === 0) return { status: "empty" };
  const isTrue = ({ cell, digit }: Mark): boolean => solution[cell] === digit;
  const wrong = [...placements.filter((mark) => !isTrue(mark)), ...eliminations.filter(isTrue)];
  if (wrong.length > 0) return { status: "wrong", marks: wrong };

  const places = (cell: number): boolean =>
    steps.some((step) => step.placements.some((mark) => mark.cell === cell));
  const unproved = [
    ...placements.filter(({ cell }) => !places(cell)),
    ...eliminations.filter(
      (mark) => !places(mark.cell) && !steps.some((step) => isAmong(step.eliminations, mark)),
    ),
  ];
  if (unproved.length > 0) return { status: "unproved", marks: unproved };

  const missingFrom = (step: Step): number => {
    const toRemove = step.eliminations.filter((mark) => !isAmong(eliminations, mark)).length;
    if (step.placements.length === 0) return toRemove;
    const toPlace = step.placements.filter((mark) => !isAmong(placements, mark)).length;
    return step.eliminations.length > 0 ? Math.min(toPlace, toRemove) : toPlace;
  };
  const touches = (step: Step): boolean =>
    [...placements, ...eliminations].some(
      (mark) => isAmong(step.eliminations, mark) || step.placements.some(({ cell }) => cell === mark.cell),
    );
  const [nearest] = steps.filter(touches).sort((one, other) => missingFrom(one) - missingFrom(other));
  const missing = missingFrom(nearest);
  return missing === 0 ? { status: "right", step: nearest } : { status: "incomplete", missing };
}
