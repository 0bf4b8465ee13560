// The words of study are apart from `Words`, so that they are not in the script that Excel waits for.
import type { Shape } from "../engine/shape";
import { innerSteps } from "../engine/tutor/nested/tree";
import type { Step } from "../engine/tutor/step";
import { sudokuStudy as en } from "./en/study";
import type { Words } from "../../../common/words";
import { translated } from "../../../common/words/translated";
import { sudokuStudy as ja } from "./ja/study";
import type { NameCell } from "../../../common/words/parts";
import { groupMarks } from "./stepParts";
import { stepWords } from "./index";

export const studyWords = /* @__PURE__ */ translated(en, ja);

/** What a step does, in the signs that players use in every language: "B3=5", or "C4/C5≠1/7". */
export function resultText(
  { placements, eliminations }: Pick<Step, "placements" | "eliminations">,
  nameCell: NameCell,
): string {
  return [
    ...placements.map(({ cell, digit }) => `${nameCell(cell)}=${digit}`),
    ...groupMarks(eliminations).map(
      ({ cells, digits }) => `${cells.map(nameCell).join("/")}≠${digits.join("/")}`,
    ),
  ].join(", ");
}

/** For a sheet or a page, where nothing opens: the reasoning, and what each step one level inside it does. */
export function reasonInFull(words: Words, step: Step, nameCell: NameCell, shape: Shape): string {
  const inner = innerSteps(step).map((each, index) => innerStepTitle(words, each.step, index, nameCell));
  return words.sentences([
    stepWords(words).reason(step, nameCell, shape),
    inner.length > 0 && studyWords(words).proof.inBrief(inner),
  ]);
}

export const innerStepTitle = (words: Words, step: Step, index: number, nameCell: NameCell): string =>
  studyWords(words).proof.inner(index + 1, stepWords(words).name(step), resultText(step, nameCell));

/** The hardest step of a path, and then its techniques from the hardest down, with how often each is used. */
export function pathOverview(words: Words, steps: readonly Step[]): [hardest: string, techniques: string] {
  const text = studyWords(words).path;
  const byRating = [...steps].sort((one, other) => other.rating - one.rating);
  const [hardest] = byRating;
  const times = new Map<string, number>();
  for (const name of byRating.map(stepWords(words).name)) times.set(name, (times.get(name) ?? 0) + 1);
  return [
    text.hardest(steps.indexOf(hardest) + 1, stepWords(words).name(hardest), hardest.rating.toFixed(1)),
    text.techniques([...times].map(([name, count]) => text.tally(name, count))),
  ];
}
