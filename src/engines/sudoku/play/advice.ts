// What to tell a player, starting from their own digits and marks. It needs the whole tutor.
import type { Puzzle } from "../puzzle";
import { candidatesOf, nextStep, onlySolutionOf } from "../tutor/explain";
import type { Mark, Step } from "../tutor/step";
import { type Position, digitsIn, everyDigit } from "./position";

export type Advice =
  /** Digits that differ from the solution, or marks among which the true digit is not. */
  | { readonly kind: "wrong-digits" | "lost-digits"; readonly cells: readonly number[] }
  /** `candidates` are each cell's before the step. */
  | { readonly kind: "step"; readonly step: Step; readonly candidates: readonly (readonly number[])[] };

/** A mistake, or else the easiest step; with `toDigit`, every step up to the first that places a digit. */
export function advise(puzzle: Puzzle, position: Position, toDigit: boolean): Advice[] {
  const solution = onlySolutionOf(puzzle);
  const { entries } = position;
  const cells = [...entries.keys()];
  const wrong = cells.filter((cell) => ![0, solution[cell]].includes(entries[cell].digit));
  if (wrong.length > 0) return [{ kind: "wrong-digits", cells: wrong }];
  const marked = cells.filter((cell) => entries[cell].marks.length > 0);
  const lost = marked.filter((cell) => !entries[cell].marks.includes(solution[cell]));
  if (lost.length > 0) return [{ kind: "lost-digits", cells: lost }];

  const current = { ...puzzle, givens: digitsIn(position) };
  const eliminated: Mark[] = [
    ...position.ruledOut,
    ...marked.flatMap((cell) =>
      everyDigit(Math.sqrt(cells.length))
        .filter((digit) => !entries[cell].marks.includes(digit))
        .map((digit) => ({ cell, digit })),
    ),
  ];
  const advice: Advice[] = [];
  for (let step; (step = nextStep(current, eliminated)); eliminated.push(...step.eliminations)) {
    advice.push({ kind: "step", step, candidates: candidatesOf(current, eliminated) });
    if (!toDigit || step.placements.length > 0) break;
  }
  return advice;
}
