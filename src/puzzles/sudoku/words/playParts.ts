// Sentences about a game of sudoku that are put together in the same way in both languages.
import type { Score } from "../engine/play/game";
import type { RatedKind } from "../device/history";
import type { View } from "../engine/play/runner";
import type { Words } from "../../../common/words";
import { clockText } from "../../../common/words/clock";
import type { NameCell } from "../../../common/words/parts";
import { kindWords, playWords, stepWords, sudokuWords } from "./index";

const MOST_CELLS_NAMED = 8;

export const finishText = (words: Words, { time, hints }: Score): string => {
  const sudokuPlay = playWords(words);
  return sudokuPlay.finished(clockText(time), hints);
};

export function kindAndLevel(words: Words, { level, ...kind }: RatedKind): [string, string] {
  return [
    kindWords(words).title(kind),
    level ? sudokuWords(words).levels[level] : playWords(words).history.unrated,
  ];
}

/** As much of the hint as has been asked for, or nothing where there is none. */
export function hintText(words: Words, { state, hint, isEarlier }: View, nameCell: NameCell): string {
  if (!hint) return "";
  const { sentences } = words;
  const sudoku = sudokuWords(words);
  const sudokuPlay = playWords(words);
  const sudokuSteps = stepWords(words);
  const { advice, stage } = hint;
  const earlier = isEarlier && sudokuPlay.earlier;
  if (advice.kind !== "step") {
    const { cells } = advice;
    const names =
      cells.slice(0, MOST_CELLS_NAMED).map(nameCell).join(", ") +
      (cells.length > MOST_CELLS_NAMED ? "…" : "");
    const tell = advice.kind === "wrong-digits" ? sudoku.wrongEntries : sudokuPlay.lostDigits;
    return sentences([earlier, tell(names, cells.length)]);
  }
  const { step } = advice;
  const name = sudokuSteps.name(step);
  if (stage === "reason")
    return sentences([earlier, sudoku.reasoning(name, sudokuSteps.reason(step, nameCell, state.shape))]);
  const technique = stage === "technique" && sudoku.technique(name, step.rating.toFixed(1));
  return sentences([earlier, sudokuSteps.where(step, nameCell, state.shape), technique]);
}
