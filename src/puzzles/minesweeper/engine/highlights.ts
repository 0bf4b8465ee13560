// Which cells the coach's advice points at. It is apart from the coach so that drawing needs none of the logic.
import type { Hint, Odds, Review } from "./coach";
import { numbersOf, type Reasoning, type Conclusion } from "./reasoning/conclusion";

/** The cell to open is "safe" or a "guess". The reasoning argues from each "number", and finds each "mine". */
export type Highlight = "safe" | "guess" | "number" | "mine";

export type Highlights = ReadonlyMap<number, Highlight>;

export function highlightsOfHint(hint: Hint): Highlights {
  if (hint.kind === "guess") return new Map([[hint.cell, "guess"]]);
  return new Map([...evidenceOf(hint), [hint.cell, "safe"]]);
}

export function highlightsOfReview({ best, blunder }: Review): Highlights {
  return new Map([...(blunder ? evidenceOf(blunder) : []), ...highlightsOfHint(best)]);
}

/** The numbers behind the mines that a count starts from are most of the board, so they are left out. */
export const highlightedNumbers = (step: Conclusion): number[] =>
  step.rule === "known" ? [] : numbersOf(step);

function evidenceOf({ steps }: Reasoning): [number, Highlight][] {
  return steps.flatMap((step) => [
    ...highlightedNumbers(step).map((cell): [number, Highlight] => [cell, "number"]),
    ...step.mines.map((cell): [number, Highlight] => [cell, "mine"]),
  ]);
}

/** For each cell, the risk to write in it if it is covered. The far cells have none: theirs is told once. */
export function shownRisks({ risks, far }: Odds): (number | undefined)[] {
  const shown: (number | undefined)[] = [...risks];
  for (const cell of far) shown[cell] = undefined;
  return shown;
}

/** To whole per cent, but only a certainty becomes 0 or 100. */
export function percentOf(risk: number): number {
  return risk === 0 || risk === 1 ? risk * 100 : Math.min(99, Math.max(1, Math.round(risk * 100)));
}
