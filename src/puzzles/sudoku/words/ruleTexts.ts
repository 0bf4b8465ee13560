// What is said of a puzzle's `rules` beside its grid.
import type { Words } from "../../../common/words";
import type { Rule, PuzzleRules } from "../engine/rules";
import type { Family } from "../engine/rules/families";
import { ruleWords } from "./index";
import { nameIn } from "./ruleParts";
import { setterWords } from "./setter";

export const ruleKindsOf = ({ rules = [] }: PuzzleRules): Rule["kind"][] => [
  ...new Set(rules.map(({ kind }) => kind)),
];

export const ruleSentences = (words: Words, size: number, kinds: readonly Rule["kind"][]): string[] =>
  kinds.map((kind) => ruleWords(words)[kind].sentence(size));

/** Empty for a puzzle without `rules`. With them, cages and diagonals are stated too. */
export function statedRules(words: Words, size: number, puzzle: PuzzleRules): string {
  if (!puzzle.rules?.length) return "";
  const text = ruleWords(words);
  return words.sentences([
    Boolean(puzzle.diagonals) && text.diagonals.sentence(size),
    Boolean(puzzle.cages?.length) && text.cages.sentence(size),
    ...ruleSentences(words, size, ruleKindsOf(puzzle)),
  ]);
}

/** Of a kind of rule, or of a group of kinds. */
export const familyName = (words: Words, family: Family): string =>
  setterWords(words).families[family] ?? nameIn(ruleWords(words), family);
