import type { Shape } from "../../../engine/shape";
import type { Inference, Mark, Step } from "../../../engine/tutor/step";
import type { NameCell } from "../../../../../common/words/parts";
import {
  type Denial,
  groupKinds,
  groupMarks,
  type WordedMove,
  movesOf,
  numberWithin,
  unitParts,
} from "../../stepParts";
import type { Phrases as English } from "../../en/steps/phrases";
import { sudokuRules } from "../rules";
import { sudokuShapes } from "../shapes";

type Items = readonly (string | number)[];

export const all = (items: Items): string => items.join(items.length === 2 ? " と " : "、");
export const any = (items: Items): string => items.join(" か ");

export interface Phrases extends English {
  notSeeing(digit: number): string;
}

export function phrasesFor(step: Step, nameCell: NameCell, shape: Shape): Phrases {
  const unitName = (index: number): string => {
    const { kind, rule, first, last } = unitParts(index, nameCell, shape);
    if (rule) return `${first}～${last} の${sudokuRules[rule.kind].clue ?? sudokuShapes.units.extra}`;
    return kind === "region" ? `${first} を含む領域` : `${first}～${last} の${sudokuShapes.units[kind]}`;
  };
  const unit = (...units: number[]): string => units.map(unitName).join(units.length === 2 ? "と " : "、");
  const allOf = (cells: readonly number[]): string => all(cells.map(nameCell));
  const anyOf = (cells: readonly number[]): string => any(cells.map(nameCell));
  const group = (cells: readonly number[]): string => cells.map(nameCell).join("/");
  const is = ({ cell, digit }: Mark): string => `${nameCell(cell)} は ${digit}`;
  const falls = ({ cell, digit, source }: Denial): string =>
    `${nameCell(cell)} の ${digit}${source === undefined ? " " : `（${nameCell(source)} による）`}`;
  const groups = groupKinds(shape)
    .map((kind) => sudokuShapes.units[kind])
    .join("・");
  const notSeeing = (digit: number): string =>
    shape.groups.length > 0
      ? `そのどれからも影響を受けるマスに ${digit} は入りません。`
      : `そのどれとも${groups}のいずれかを共有するマスに ${digit} は入りません。`;

  function tellMove({ denials, forced }: WordedMove): string {
    const grounds = denials.map(falls).join("と ");
    if (!forced) return `${grounds}が消えます。`;
    if (forced.step) {
      const removed = groupMarks(forced.step.eliminations).map(
        ({ digits, cells }) => `${allOf(cells)} の ${all(digits)} `,
      );
      const number = numberWithin(step, forced.step);
      return `${grounds && `${grounds}が消えて、`}内側の手順 ${number} により ${removed.join("と ")}が消えます。`;
    }
    const why = forced.unit === undefined ? "最後の候補" : `${unit(forced.unit)}で最後の場所`;
    return `${grounds && `${grounds}が消えて、`}${is(forced)} になります（${why}）。`;
  }

  function tellChain(chain: Inference[]): string {
    const [{ cell, digit, holds }] = chain;
    const moves = movesOf(chain).map(tellMove).join("");
    return `${nameCell(cell)} が ${digit} ${holds ? "だ" : "でない"}と仮定します。${moves && `すると、${moves}`}`;
  }

  const [placed] = step.placements;
  const removals = groupMarks(step.eliminations).map(
    ({ digits, cells }) => `${allOf(cells)} から ${all(digits)} を`,
  );
  const outcome = placed ? `よって、${is(placed)} です。` : `よって、${removals.join("、")}除外できます。`;
  return { nameCell, unit, allOf, anyOf, group, is, tellChain, groups, notSeeing, outcome };
}
