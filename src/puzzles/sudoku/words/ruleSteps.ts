// What every language needs in order to tell a step in the terms of a modern rule.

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

/** What is left to the cells that lose a candidate, with those taken together that have the same digits. */
export function allowedIn(
  { allowed }: ProofOf<"rule">,
  { eliminations }: Step,
): (CellGroup & { isRun: boolean })[] {
  const groups = new Map<string, CellGroup & { isRun: boolean }>();
  for (const { cell, digits } of allowed) {
    if (digits.length === 0 || !eliminations.some((mark) => mark.cell === cell)) continue;
    const cells = [...(groups.get(String(digits))?.cells ?? []), cell];
    const isRun = digits.length > 3 && digits[digits.length - 1] - digits[0] === digits.length - 1;
    groups.set(String(digits), { cells, digits, isRun });
  }
  return [...groups.values()];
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
  const alike = (some: readonly number[]): Mark[] => some.map((cell) => ({ cell, digit: 1 }));
  if (proof.kind === "hidden-single") {
    const seesPlainly = (cell: number): boolean =>
      cells.some((blocker) =>
        shape.unitsOfCell[blocker].slice(0, 3).some((unit) => shape.units[unit].includes(cell)),
      );
    return each(alike(cells), alike(shape.units[proof.unit].filter((cell) => !seesPlainly(cell))));
  }
  if (proof.kind === "naked-single") return each(alike(cells), alike([placements[0].cell]));
  if (proof.kind === "rule") return [];
  const weak = links.filter(({ strong }) => !strong).map(({ from, to }) => [from, to]);
  if (proof.kind === "contradiction" || proof.kind === "cases" || proof.kind === "chain") return weak;
  // A pattern that draws no links may rest on any two of its own candidates.
  const within = links.length === 0 && proof.kind !== "rule-places" ? each(candidates, candidates) : [];
  return [...weak, ...each(candidates, eliminations), ...within];
}
