// What every language needs in order to tell a step in the terms of a modern rule.

import { groupBy } from "../../../common/groupBy";
import { cellsOfRule, type Rule } from "../engine/rules";
import type { Shape } from "../engine/shape";
import { bitOf } from "../engine/tutor/masks";
import type { CellGroup, Mark, Step } from "../engine/tutor/step";
import { relatedIn, ruledOutBy } from "../engine/tutor/variants/related";
import type { ProofOf } from "./stepParts";

/** The ends of the clue that a step is about, or for a rule without clues, nothing. */
export function endsOf(rule: Rule): { first: number; last: number; isPair: boolean } | undefined {
  const cells = cellsOfRule(rule);
  return cells.length > 1
    ? { first: cells[0], last: cells[cells.length - 1], isPair: cells.length === 2 }
    : undefined;
}

export interface DigitsOfCells extends CellGroup {
  /** Whether they are best told by their first and last. */
  isRun: boolean;
  /** Whether these are the digits that the cells cannot hold. */
  areBarred?: boolean;
}

/** Cells that have the same digits go together. */
function alike(each: readonly { cell: number; digits: number[] }[]): DigitsOfCells[] {
  return [...groupBy(each, ({ digits }) => String(digits)).values()].map((group) => {
    const [{ digits }] = group;
    const isRun = digits.length > 3 && digits[digits.length - 1] - digits[0] === digits.length - 1;
    return { cells: group.map(({ cell }) => cell), digits, isRun };
  });
}

/** What is left to the cells that lose a candidate, or what the rule bars, where that is little. */
export function allowedIn({ allowed }: ProofOf<"rule">, { technique }: Step, size: number): DigitsOfCells[] {
  return alike(allowed.filter(({ digits }) => digits.length > 0)).map((group) => {
    const barred = Array.from({ length: size }, (_, at) => at + 1).filter(
      (digit) => !group.digits.includes(digit),
    );
    const isLittle = technique === "rule-limits" && !group.isRun && 2 * barred.length <= group.digits.length;
    return isLittle ? { ...group, digits: barred, areBarred: true } : group;
  });
}

const MOST_BLANKS_TOLD = 3;

/** The candidates from which a step reasons, if its clue has few enough blanks to tell them. */
export function groundsIn({ technique, candidates, eliminations }: Step): DigitsOfCells[] {
  const blanks = groupBy([...candidates, ...eliminations], ({ cell }) => cell);
  if (technique === "rule-limits" || blanks.size > MOST_BLANKS_TOLD) return [];
  const others = [...blanks].filter(([cell]) => eliminations.some((mark) => mark.cell !== cell));
  return alike(
    others.map(([cell, marks]) => ({ cell, digits: marks.map(({ digit }) => digit).sort((a, b) => a - b) })),
  );
}

/** The kinds of rule by which one mark of a step rules out another, where no unit or cage would. */
export function rulesBehind(step: Step, shape: Shape): Rule["kind"][] {
  if (shape.rules.length === 0) return [];
  const { unitsOfCell, cageOf, groups } = shape;
  const kinds = new Set<Rule["kind"] | undefined>();
  for (const [one, other] of rivalsIn(step, shape)) {
    if (one.cell === other.cell) continue;
    const shareUnit = unitsOfCell[one.cell].some(
      (unit) => unitsOfCell[other.cell].includes(unit) && !shape.ruleOfUnit[unit],
    );
    const isSame = one.digit === other.digit;
    if (isSame && (shareUnit || (cageOf[one.cell] >= 0 && cageOf[one.cell] === cageOf[other.cell]))) continue;
    const unit = unitsOfCell[one.cell].find((each) => unitsOfCell[other.cell].includes(each)) ?? -1;
    const group = groups.find(({ cells }) => cells.includes(one.cell) && cells.includes(other.cell));
    const bySight = isSame ? (shape.ruleOfUnit[unit] ?? group?.rule) : undefined;
    const link = relatedIn(shape)[one.cell].find(
      (each) => each.cell === other.cell && ruledOutBy(each, one.digit) & bitOf(other.digit),
    );
    const isDirect = step.links.length > 0 || step.proof.kind === "rule-places";
    kinds.add((bySight ?? (isDirect ? link?.condition.rule : undefined))?.kind);
  }
  if ("rule" in step.proof) kinds.delete(step.proof.rule.kind);
  return [...kinds].filter((kind) => kind !== undefined);
}

/** The pairs of marks of which the step may say that they cannot both be true. */
function rivalsIn(
  { proof, placements, eliminations, candidates, cells, links }: Step,
  shape: Shape,
): Mark[][] {
  const each = (some: Mark[], others: Mark[]): Mark[][] =>
    some.flatMap((one) => others.map((other) => [one, other]));
  const marksOn = (some: readonly number[]): Mark[] => some.map((cell) => ({ cell, digit: 1 }));
  if (proof.kind === "hidden-single") {
    const seesPlainly = (cell: number): boolean =>
      cells.some((blocker) =>
        shape.unitsOfCell[blocker].slice(0, 3).some((unit) => shape.units[unit].includes(cell)),
      );
    return each(marksOn(cells), marksOn(shape.units[proof.unit].filter((cell) => !seesPlainly(cell))));
  }
  if (proof.kind === "naked-single") return each(marksOn(cells), marksOn([placements[0].cell]));
  if (proof.kind === "rule") return [];
  const weak = links.filter(({ strong }) => !strong).map(({ from, to }) => [from, to]);
  if (proof.kind === "contradiction" || proof.kind === "cases" || proof.kind === "chain") return weak;
  // A pattern that draws no links may rest on any two of its own candidates.
  const within = links.length === 0 && proof.kind !== "rule-places" ? each(candidates, candidates) : [];
  return [...weak, ...each(candidates, eliminations), ...within];
}
