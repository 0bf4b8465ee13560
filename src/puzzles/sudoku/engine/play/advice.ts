// What to tell a player, starting from their own digits and marks. It needs the whole tutor.
import type { Puzzle } from "../puzzle";
import { candidatesOf, nextStep, onlySolutionOf } from "../tutor/explain";
import { findSteps } from "../tutor/findSteps";
import type { Mark, Step } from "../tutor/step";
import { type PlayPosition, digitsIn, everyDigit } from "./position";

/** Digits that differ from the solution, or marks among which the true digit is not. */
interface Mistake {
  readonly kind: "wrong-digits" | "lost-digits";
  readonly cells: readonly number[];
}

export type Advice =
  | Mistake
  /** `candidates` are each cell's before the step. */
  | { readonly kind: "step"; readonly step: Step; readonly candidates: readonly (readonly number[])[] };

function mistakeIn(puzzle: Puzzle, { entries }: PlayPosition): Mistake | undefined {
  const solution = onlySolutionOf(puzzle);
  const cells = [...entries.keys()];
  const wrong = cells.filter((cell) => ![0, solution[cell]].includes(entries[cell].digit));
  if (wrong.length > 0) return { kind: "wrong-digits", cells: wrong };
  const marked = cells.filter((cell) => entries[cell].marks.length > 0);
  const lost = marked.filter((cell) => !entries[cell].marks.includes(solution[cell]));
  return lost.length > 0 ? { kind: "lost-digits", cells: lost } : undefined;
}

/** What hints have ruled out, and what the player's own marks leave out. */
function eliminatedIn({ entries, ruledOut }: PlayPosition): Mark[] {
  const digits = everyDigit(Math.sqrt(entries.length));
  const unmarked = entries.flatMap(({ marks }, cell) =>
    marks.length === 0
      ? []
      : digits.filter((digit) => !marks.includes(digit)).map((digit) => ({ cell, digit })),
  );
  return [...ruledOut, ...unmarked];
}

/** A mistake, or else the easiest step; with `toDigit`, every step up to the first that places a digit. */
export function advise(puzzle: Puzzle, position: PlayPosition, toDigit: boolean): Advice[] {
  const mistake = mistakeIn(puzzle, position);
  if (mistake) return [mistake];
  const current = { ...puzzle, givens: digitsIn(position) };
  const eliminated = eliminatedIn(position);
  const advice: Advice[] = [];
  for (let step; (step = nextStep(current, eliminated)); eliminated.push(...step.eliminations)) {
    advice.push({ kind: "step", step, candidates: candidatesOf(current, eliminated) });
    if (!toDigit || step.placements.length > 0) break;
  }
  return advice;
}

/** A mistake, or else every step that applies. */
export function adviseFully(
  puzzle: Puzzle,
  position: PlayPosition,
): Mistake | { kind: "steps"; steps: Step[]; candidates: number[][] } {
  const mistake = mistakeIn(puzzle, position);
  if (mistake) return mistake;
  const current = { ...puzzle, givens: digitsIn(position) };
  const candidates = candidatesOf(current, eliminatedIn(position));
  return { kind: "steps", steps: findSteps({ ...current, candidates }), candidates };
}
