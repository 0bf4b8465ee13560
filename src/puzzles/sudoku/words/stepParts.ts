// Arranges a step's evidence in the order in which every language tells it.

import type { Rule } from "../engine/rules";
import type { Shape, UnitKind } from "../engine/shape";
import { beginsStep, innerSteps } from "../engine/tutor/nested/tree";
import type { Inference, Mark, Proof, Step, StrongLink } from "../engine/tutor/step";
import type { NameCell } from "../../../common/words/parts";

export type ProofOf<Kind extends Proof["kind"]> = Extract<Proof, { kind: Kind }>;

const PLAYERS_PROOFS = [
  "finned-fish",
  "colouring",
  "remote-pair",
  "w-wing",
  "hidden-rectangle",
  "alternating",
  "almost-locked-sets",
  "sue-de-coq",
] as const;

export type PlayersProof = ProofOf<(typeof PLAYERS_PROOFS)[number]>;

export const isPlayersProof = (proof: Proof): proof is PlayersProof =>
  PLAYERS_PROOFS.some((kind) => kind === proof.kind);

export const digitsOfMarks = (marks: readonly Mark[]): number[] =>
  [...new Set(marks.map(({ digit }) => digit))].sort((a, b) => a - b);

/**
 * A unit is told by its first and last cells, because "row 3" of the grid need not be row 3 of the sheet.
 * A jigsaw's region has no corners, and is told by its first cell alone.
 */
export function unitParts(
  unit: number,
  nameCell: NameCell,
  { kinds, units, size, ruleOfUnit }: Shape,
): { kind: UnitKind; rule?: Rule; first: string; last: string } {
  return {
    kind: kinds[unit],
    rule: ruleOfUnit[unit],
    first: nameCell(units[unit][0]),
    last: nameCell(units[unit][size - 1]),
  };
}

/** The kinds of group in which a digit of this shape cannot repeat. */
export function groupKinds({ kinds, cages }: Shape): (UnitKind | "cage")[] {
  return [...new Set(kinds), ...(cages.length > 0 ? (["cage"] as const) : [])];
}

/** More of a cage's combinations than this are counted, not listed. */
export const MOST_COMBINATIONS = 12;

/** Some cells added and others taken away, as in "B3 + C3 − D4 = 7". */
export function equation(added: number[], taken: number[], result: number, nameCell: NameCell): string {
  if (added.length === 0 || (result < 0 && taken.length > 0))
    return equation(taken, added, -result, nameCell);
  return `${[added.map(nameCell).join(" + "), ...taken.map(nameCell)].join(" − ")} = ${result}`;
}

/** The marks' digits in rising order, with those that have the same cells taken together. */
export function groupMarks(marks: readonly Mark[]): { digits: number[]; cells: number[] }[] {
  const groups = new Map<string, { digits: number[]; cells: number[] }>();
  for (const digit of digitsOfMarks(marks)) {
    const cells = marks.filter((mark) => mark.digit === digit).map(({ cell }) => cell);
    const key = cells.sort((a, b) => a - b).join();
    groups.set(key, { digits: [...(groups.get(key)?.digits ?? []), digit], cells });
  }
  return [...groups.values()];
}

/** The pairs of ends that join one strong link to the next. */
export function jointsOf(links: readonly StrongLink[], closed: boolean): number[][][] {
  return links
    .slice(0, closed ? undefined : -1)
    .map(({ to }, index) => [to, links[(index + 1) % links.length].from]);
}

/** The number by which a proof refers to one of its inner steps. */
export const numberWithin = (outer: Step, inner: Step): number =>
  1 + innerSteps(outer).findIndex(({ step }) => step === inner);

export interface Denial extends Mark {
  /** The cell that rules it out, unless that is the cell itself or the one last forced. */
  source?: number;
}

/** Some candidates fall, and perhaps that forces a cell, or lets an inner step deny a candidate. */
export interface WordedMove {
  denials: Denial[];
  forced?: Inference;
}

/** What follows a chain's assumption: each forced cell with its grounds, then the denials that it ends in. */
export function movesOf(chain: readonly Inference[]): WordedMove[] {
  let latest = 0;
  const denialAt = (index: number): Denial => {
    const { cell, digit, causes, step } = chain[index];
    if (step) return { cell, digit };
    const source = chain[causes[0]].cell;
    return causes[0] === latest || source === cell ? { cell, digit } : { cell, digit, source };
  };
  const moves: WordedMove[] = [];
  const told = new Set([0]);
  chain.forEach((forced, index) => {
    if (forced.step) told.add(index);
    if (index === 0 || !(forced.holds || beginsStep(forced))) return;
    // An inner step names its own grounds, so only the new ones are told before it.
    const grounds = forced.causes.filter((cause) => (forced.step ? !told.has(cause) : cause > 0));
    for (const cause of grounds) told.add(cause);
    moves.push({ denials: grounds.map(denialAt), forced });
    if (forced.holds) latest = index;
  });
  const used = new Set(chain.flatMap(({ causes }) => causes));
  chain.forEach(({ holds, step }, index) => {
    if (index > 0 && !holds && !step && !used.has(index)) moves.push({ denials: [denialAt(index)] });
  });
  return moves;
}

/** The pairs of cells between which a loop confines a digit. */
export function pairsOf(loop: readonly Inference[]): { cells: number[]; digit: number }[] {
  return loop.slice(0, -1).flatMap(({ cell, digit, holds }, index) => {
    const next = loop[index + 1].cell;
    return holds && next !== cell ? [{ cells: [cell, next], digit }] : [];
  });
}
