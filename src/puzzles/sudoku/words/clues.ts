// A puzzle's clues, in a few words each.
import type { Words } from "../../../common/words";
import { type Rule, cellsOfRule } from "../engine/rules";
import type { Shape } from "../engine/shape";
import { playWords, ruleWords } from "./index";

export function clueName(words: Words, rule: Rule): string {
  const { name } = ruleWords(words)[rule.kind];
  return "sum" in rule ? playWords(words).board.sum(name, rule.sum) : name;
}

export const rulesAt = ({ rules }: Shape, cell: number): Rule[] =>
  rules.filter((rule) => cellsOfRule(rule).includes(cell));

/** The clues that a cell is part of, each with the cell's place in it. */
export const cluesAt = (words: Words, shape: Shape, cell: number): string[] =>
  rulesAt(shape, cell).map((rule) => {
    const [cells, name] = [cellsOfRule(rule), clueName(words, rule)];
    return cells.length > 1 ? playWords(words).board.clue(name, cells.indexOf(cell) + 1, cells.length) : name;
  });
