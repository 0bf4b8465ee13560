// A puzzle's rules, whatever their kinds: checked, brought down to constraints, and drawn.

import { quoteCell } from "../../../../common/cells";
import { PuzzleError } from "../../../../common/errors";
import { boxRegions } from "../units";
import { type Constraint, MOST_UNITS, MOST_UNITS_OF_A_CELL } from "./constraint";
import type { Decoration } from "./decoration";
import { type Rule, RULE_KINDS } from "./kinds";
import { type Cage, cages } from "./kinds/cages";
import { diagonals } from "./kinds/diagonals";
import { regions } from "./kinds/regions";
import type { RuleContext, RuleKind } from "./ruleKind";

export type { Cage, Rule };

/** What a puzzle has beyond its size and its digits. */
export interface PuzzleRules {
  /** A jigsaw: each cell's region, from 0. Without it there are boxes, which only some sizes have. */
  regions?: number[];
  diagonals?: boolean;
  /** They need not cover the grid. */
  cages?: Cage[];
  /** Thermometers, anti-knight and the like. */
  rules?: Rule[];
}

/** The kinds that have a field of their own in a puzzle. */
export const FIELD_KINDS = { regions, diagonals, cages };

/** The most entries of `Puzzle.rules`, and the most cells in one. A 16×16 has 480 edges to mark. */
const MOST_RULES = 1000;
const MOST_CELLS = 512;

const BY_NAME = new Map(RULE_KINDS.map((each) => [each.kind, each as unknown as RuleKind<Rule>]));

export function unknownRule(name: string): PuzzleError {
  const rule = name.slice(0, 60);
  return new PuzzleError("bad-shape", `The rule ${rule} is not known`, {
    details: { fault: "unknown-rule", rule },
  });
}

/** Throws `bad-shape`, with the name, unless there is such a kind. */
export function kindNamed(name: string): RuleKind<Rule> {
  const kind = BY_NAME.get(name);
  if (!kind) throw unknownRule(name);
  return kind;
}

/** Whether a value is a rule of a known kind, as it is stored. Only `requireRules` knows whether it suits a grid. */
export const isRule = (value: unknown): value is Rule =>
  BY_NAME.get(Object(value).kind)?.schema(value) ?? false;

/** The rules of a puzzle alone, to put with other digits. */
export const rulesOf = ({ regions, diagonals, cages, rules }: PuzzleRules): PuzzleRules => ({
  regions,
  diagonals,
  cages,
  rules,
});

/** With further rules. Regions and cages take the place of any that it has. */
export function withFurtherRules<Own extends PuzzleRules>(own: Own, further: PuzzleRules): Own {
  const { regions = own.regions, diagonals = own.diagonals, cages = own.cages, rules = [] } = further;
  const all = new Map([...(own.rules ?? []), ...rules].map((rule) => [JSON.stringify(rule), rule]));
  return { ...own, regions, diagonals, cages, rules: all.size > 0 ? [...all.values()] : undefined };
}

/** Whether there is any rule beyond rows, columns and boxes. */
export const hasRules = ({ regions, diagonals, cages, rules }: PuzzleRules): boolean =>
  Boolean(regions || diagonals || cages?.length || rules?.length);

/** Whether any rule is of this puzzle's own making, unlike anti-knight or a windoku's windows. */
export const hasOwnClues = ({ cages, rules = [] }: PuzzleRules): boolean =>
  Boolean(cages?.length) || rules.some(({ kind }) => !kindNamed(kind).preset);

export const cellsOfRule = (rule: Rule): readonly number[] => ("cells" in rule ? rule.cells : []);

/** Throws unless each is of a known kind, and makes sense on a grid of this size. */
export function requireRules(rules: readonly Rule[], size: number): void {
  if (!Array.isArray(rules) || rules.findIndex((rule) => typeof rule?.kind !== "string") >= 0) {
    throw new PuzzleError("bad-argument", "rules must be an array of objects, each with a kind", {
      details: { argument: "rules", found: quoteCell(rules) },
    });
  }
  if (rules.length > MOST_RULES) throw tooManyRules(MOST_RULES);
  for (const rule of rules) {
    const kind = kindNamed(rule.kind);
    const all = isRule(rule) ? cellsOfRule(rule) : undefined;
    const cells = all?.filter((cell) => cell < size * size) ?? [];
    const isInGrid = cells.length === all?.length && cells.length <= MOST_CELLS;
    if (isInGrid && (kind.fits?.(rule, size) ?? true)) continue;
    const message = `This ${rule.kind} makes no sense on a ${size}×${size} grid: ${JSON.stringify(rule).slice(0, 200)}`;
    throw new PuzzleError("bad-shape", message, {
      cells,
      details: { fault: "bad-rule", rule: rule.kind, size },
    });
  }
}

export const tooManyRules = (most: number): PuzzleError =>
  new PuzzleError("bad-shape", `A puzzle can have at most ${most} such rules`, {
    details: { fault: "many-rules", most },
  });

const knownBoxes: { regions: number[]; constraints: Constraint[] }[] = [];

function boxesFor(size: number): (typeof knownBoxes)[number] {
  if (knownBoxes[size]) return knownBoxes[size];
  const boxOf = boxRegions(size);
  const groups = regions.constraints(boxOf, { size, regions: boxOf, rules: [] });
  return (knownBoxes[size] = {
    regions: boxOf,
    constraints: groups.map((each) => ({ ...each, unit: "box" })),
  });
}

const frameOf = (size: number, { regions, rules = [] }: PuzzleRules): RuleContext => ({
  size,
  regions: regions ?? boxesFor(size).regions,
  rules,
});

/** `rule` is the entry of `Puzzle.rules` that made it. It is there for words, and never for reasoning. */
export type Sourced<Kind extends Constraint = Constraint> = Kind & { rule?: Rule };

/** All that a valid puzzle asks beyond its rows and columns. The boxes or regions come first. */
export function constraintsOf(size: number, given: PuzzleRules): Sourced[] {
  const frame = frameOf(size, given);
  const all: Sourced[] = given.regions
    ? regions.constraints(given.regions, frame)
    : boxesFor(size).constraints.slice();
  if (given.diagonals) all.push(...diagonals.constraints(true, frame));
  if (given.cages) all.push(...cages.constraints(given.cages, frame));
  if (!given.rules?.length) return all;
  for (const rule of given.rules) {
    for (const made of kindNamed(rule.kind).constraints(rule, frame) as Sourced[]) {
      made.rule = rule;
      all.push(made);
    }
  }
  return withinRoom(all, size);
}

/** Makes plain groups of the units for which there is no room. The tutor has 32 bits for those that are no line. */
function withinRoom(constraints: Sourced[], size: number): Sourced[] {
  const counts = new Uint8Array(size * size).fill(2);
  let room = Math.min(32, MOST_UNITS - 2 * size);
  return constraints.map((each) => {
    if (each.type !== "all-different" || !each.unit) return each;
    if (room === 0 || each.cells.some((cell) => counts[cell] === MOST_UNITS_OF_A_CELL))
      return { ...each, unit: undefined };
    room--;
    for (const cell of each.cells) counts[cell]++;
    return each;
  });
}

/** Whether a hint may argue that two digits could swap, and so leave two solutions. */
export const allowsUniqueness = (given: PuzzleRules): boolean =>
  (!given.regions || regions.allowsUniqueness) &&
  (!given.diagonals || diagonals.allowsUniqueness) &&
  (!given.cages?.length || cages.allowsUniqueness) &&
  (given.rules ?? []).every(({ kind }) => kindNamed(kind).allowsUniqueness);

/** What to draw on the grid of a valid puzzle, the lowest first. For `rules` alone, leave the other fields out. */
export function decorationsOf(size: number, given: PuzzleRules): Decoration[] {
  const frame = frameOf(size, given);
  const all = [
    ...(given.diagonals ? diagonals.draw(true, frame) : []),
    ...(given.rules ?? []).flatMap((rule) => kindNamed(rule.kind).draw(rule, frame)),
    ...cages.draw(given.cages ?? [], frame),
  ];
  const layer = ({ type, onTop }: Decoration): number => (onTop ? 2 : type === "tint" ? 0 : 1);
  return all.sort((one, other) => layer(one) - layer(other));
}
