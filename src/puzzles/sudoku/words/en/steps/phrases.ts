import type { Shape } from "../../../engine/shape";
import type { Inference, Mark, Step } from "../../../engine/tutor/step";
import { type NameCell, all, any } from "../../../../../common/words/parts";
import {
  type Denial,
  groupKinds,
  groupMarks,
  type WordedMove,
  movesOf,
  numberWithin,
  unitParts,
} from "../../stepParts";
import { sudokuRules } from "../rules";
import { sudokuShapes } from "../shapes";

export { all, any };
/** Unlike a list, even two clauses take a comma. */
export const clauses = (items: readonly string[]): string =>
  all(items.map((item, index) => (index === items.length - 2 ? `${item},` : item)));

/** The pieces from which the reasoning of one step is put together. */
export interface Phrases {
  nameCell: NameCell;
  unit(...units: number[]): string;
  allOf(cells: readonly number[]): string;
  anyOf(cells: readonly number[]): string;
  group(cells: readonly number[]): string;
  is(mark: Mark): string;
  tellChain(chain: Inference[]): string;
  /** The kinds of group in which a digit cannot repeat. */
  groups: string;
  /** What the step places or removes, as a sentence. */
  outcome: string;
}

export function phrasesFor(step: Step, nameCell: NameCell, shape: Shape): Phrases {
  const unitName = (index: number): string => {
    const { kind, rule, first, last } = unitParts(index, nameCell, shape);
    if (rule) return `the ${sudokuRules[rule.kind].clue ?? sudokuShapes.units.extra} ${first}–${last}`;
    return kind === "region" ? `the region of ${first}` : `${kind} ${first}–${last}`;
  };
  const unit = (...units: number[]): string => all(units.map(unitName));
  const allOf = (cells: readonly number[]): string => all(cells.map(nameCell));
  const anyOf = (cells: readonly number[]): string => any(cells.map(nameCell));
  const group = (cells: readonly number[]): string => cells.map(nameCell).join("/");
  const is = ({ cell, digit }: Mark): string => `${nameCell(cell)} is ${digit}`;
  const isNot = ({ cell, digit, source }: Denial): string =>
    `${nameCell(cell)} is not ${digit}${source === undefined ? "" : ` (because of ${nameCell(source)})`}`;
  const says = (inference: Inference): string => (inference.holds ? is(inference) : isNot(inference));

  function tellMove({ denials, forced }: WordedMove): string {
    const grounds = all(denials.map(isNot));
    if (!forced) return grounds;
    if (forced.step) {
      const removed = groupMarks(forced.step.eliminations).map(
        ({ digits, cells }) => `${all(digits)} from ${allOf(cells)}`,
      );
      return `${grounds && `${grounds}, so `}inner step ${numberWithin(step, forced.step)} removes ${clauses(removed)}`;
    }
    const why = forced.unit === undefined ? "its last candidate" : `the last place in ${unit(forced.unit)}`;
    return `${grounds && `${grounds}, so `}${is(forced)} (${why})`;
  }

  function tellChain(chain: Inference[]): string {
    const moves = movesOf(chain).map(
      (move, index) => `${index === 0 ? ". Then" : "; then"} ${tellMove(move)}`,
    );
    return `${says(chain[0])}${moves.join("")}.`;
  }

  const [placed] = step.placements;
  const removals = groupMarks(step.eliminations).map(
    ({ digits, cells }) => `${all(digits)} from ${allOf(cells)}`,
  );
  const outcome = placed ? `So ${is(placed)}.` : `So remove ${clauses(removals)}.`;
  return {
    nameCell,
    unit,
    allOf,
    anyOf,
    group,
    is,
    tellChain,
    groups: any(groupKinds(shape).map((kind) => sudokuShapes.units[kind])),
    outcome,
  };
}
