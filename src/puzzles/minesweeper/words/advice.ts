// The coach's advice in words, for the sheet, the drawn board and the library.
import type { Hint, Odds, Review } from "../engine/coach";
import { highlightedNumbers, percentOf } from "../engine/highlights";
import type { Reasoning } from "../engine/reasoning/conclusion";
import type { Words } from "../../../common/words";
import type { NameCell } from "../../../common/words/parts";
import { stepWords } from "./index";

/** What the coach concludes, and why, a step at a time. */
export interface Explanation {
  readonly headline: string;
  readonly steps: readonly LessonStep[];
}

/** One step in words, with the numbers that it argues from and the cells that it decides. */
export interface LessonStep {
  readonly text: string;
  readonly numbers: readonly number[];
  readonly mines: readonly number[];
  readonly safe: readonly number[];
}

export function describeHint(hint: Hint, nameCell: NameCell, words: Words): Explanation {
  const text = stepWords(words);
  const name = nameCell(hint.cell);
  if (hint.kind === "safe") return { headline: text.isSafe(name), steps: stepsOf(hint, nameCell, words) };
  const verdict = hint.exact ? text.noSafeCell : text.tooLargeToCount;
  const guess = text.bestGuess(name, chance(hint.risk, hint.exact, words));
  return { headline: words.sentences([verdict, guess]), steps: [] };
}

/** After a loss: why the cell opened was a mine, if that could be known, and what could have been played. */
export function describeReview(review: Review, nameCell: NameCell, words: Words): Explanation {
  const { risk, exact, best, blunder } = review;
  const text = stepWords(words);
  const name = nameCell(best.cell);
  const yours = chance(risk, exact, words);
  const verdict =
    best.kind === "safe"
      ? [text.wasSafe(name)]
      : [
          exact ? text.noSafeMove : text.unsureOfSafeMove,
          risk <= best.risk
            ? text.goodGuess(yours)
            : text.betterGuess(yours, name, chance(best.risk, exact, words)),
        ];
  const whyMine = blunder ? stepsOf(blunder, nameCell, words) : [];
  const whySafe = best.kind === "safe" ? stepsOf(best, nameCell, words) : [];
  // Where the safe move rests on the very mine that was hit, its steps tell both.
  const isToldTwice = whyMine.every(({ text }) => whySafe.some((step) => step.text === text));
  return {
    headline: words.sentences([blunder && text.wasCertain(nameCell(blunder.cell)), ...verdict]),
    steps: isToldTwice ? whySafe : [...whyMine, ...whySafe],
  };
}

export function describeOdds({ risks, exact, far }: Odds, words: Words): string {
  const text = stepWords(words);
  return words.sentences([
    exact ? text.exactOdds : text.estimatedOdds,
    far.length > 0 && text.farOdds(far.length, chance(risks[far[0]], exact, words)),
  ]);
}

export function chance(risk: number, exact: boolean, words: Words): string {
  const percent = `${percentOf(risk)}%`;
  return exact || risk === 0 || risk === 1 ? percent : stepWords(words).estimated(percent);
}

function stepsOf({ steps }: Reasoning, nameCell: NameCell, words: Words): LessonStep[] {
  return steps.map((step, index) => ({
    text: stepWords(words).step(step, nameCell, steps[index - 1]),
    numbers: highlightedNumbers(step),
    mines: step.mines,
    safe: step.safe,
  }));
}
