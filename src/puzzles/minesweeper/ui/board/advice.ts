// The coach's advice, as it is drawn.
import type { Hint, Odds, Review } from "../../engine/coach";
import {
  type Highlights,
  highlightsOfHint,
  highlightsOfReview,
  percentOf,
  shownRisks,
} from "../../engine/highlights";
import type { Tile } from "../../engine/picture";
import type { Words } from "../../../../common/words";
import { describeHint, describeReview, type Explanation, type LessonStep } from "../../words/advice";
import type { NameCell } from "../../../../common/words/parts";
import type { Emphasis, TileLook } from "./TileRow";

/** It holds for one position. */
export interface Advice {
  readonly hint?: Hint;
  readonly odds?: Odds;
  readonly review?: Review;
}

export function lessonOf(
  { hint, review }: Advice,
  nameCell: NameCell,
  words: Words,
): Explanation | undefined {
  return review ? describeReview(review, nameCell, words) : hint && describeHint(hint, nameCell, words);
}

/** Those of the whole lesson, or of the one `step` that is pointed at. */
export function highlightsOf({ hint, review }: Advice, step?: LessonStep): Highlights {
  if (!step) return review ? highlightsOfReview(review) : hint ? highlightsOfHint(hint) : new Map();
  return new Map([
    ...step.numbers.map((cell) => [cell, "number"] as const),
    ...step.mines.map((cell) => [cell, "mine"] as const),
    ...step.safe.map((cell) => [cell, "safe"] as const),
  ]);
}

export function looksOf(
  tiles: readonly Tile[],
  emphases: ReadonlyMap<number, Emphasis>,
  odds?: Odds,
): TileLook[] {
  const risks = odds && shownRisks(odds);
  return tiles.map((tile, cell) => {
    const emphasis = emphases.get(cell);
    // A highlight has a sign of its own, so that it stands out from the odds.
    const risk = tile === "covered" && !emphasis ? risks?.[cell] : undefined;
    return { tile, emphasis, percent: risk === undefined ? undefined : percentOf(risk) };
  });
}
