// An almost locked set is n cells of a unit with n + 1 candidates: deny it one digit, and it needs all the others.
// Two sets are linked by a digit whose places in both all see each other, since only one of them can have it.

import type { CandidateGrid } from "../board";
import { type CellSet, cellsOf, common, isWithin, meet, peerSetsOf, seeingAll, setOf } from "../cellSet";
import { bitOf, digitsOf, findCombination, isSingle, lowestDigit, sizeOf } from "../masks";
import type { OnStep } from "../rung";
import { makeStep, type Mark, type Step, type Technique } from "../step";
import { weakLink } from "../wings";
import { Shortlist } from "./shortlist";

export const ALS_XZ = 7.5;
export const ALS_XY_WING = 8.0;

/** Above 9×9 the large sets are too many to pair up, for a program or a person. */
const largestSet = (size: number): number => (size > 9 ? 4 : size - 1);

interface Als {
  cells: number[];
  digits: number;
  members: CellSet;
  /** By digit: its places in the set, and its candidates elsewhere that see them all. */
  holders: CellSet[];
  seers: CellSet[];
  links: { to: Als; digits: number }[];
}

function setsOf(board: CandidateGrid): Als[] {
  const { geometry } = board;
  const peerSets = peerSetsOf(geometry);
  const holding = (cells: readonly number[], digit: number): number[] =>
    cells.filter((cell) => board.has(cell, digit));
  const everywhere = digitsOf(geometry.allDigits).map((digit) =>
    setOf(geometry, holding(geometry.cells, digit)),
  );
  const sets = new Map<string, Als>();
  geometry.units.forEach((unitCells, unit) => {
    const masks = unitCells.map((cell) => (isSingle(board.candidates[cell]) ? 0 : board.candidates[cell]));
    for (let count = 1; count < sizeOf(board.missing[unit]) && count <= largestSet(geometry.size); count++) {
      findCombination(masks, count, count + 1, (positions, digits) => {
        const cells = geometry.cellsAt(unit, positions);
        const als: Als = {
          cells,
          digits,
          members: setOf(geometry, cells),
          holders: [],
          seers: [],
          links: [],
        };
        for (const digit of digitsOf(digits)) {
          als.holders[digit] = setOf(geometry, holding(cells, digit));
          als.seers[digit] = seeingAll(peerSets, holding(cells, digit), everywhere[digit - 1]);
        }
        sets.set(cells.join(), als);
      });
    }
  });
  return linked([...sets.values()].sort((one, other) => one.cells.length - other.cells.length));
}

function linked(sets: Als[]): Als[] {
  sets.forEach((one, index) => {
    for (const other of sets.slice(0, index)) {
      let digits = 0;
      for (let rest = one.digits & other.digits; rest !== 0; rest &= rest - 1) {
        const digit = lowestDigit(rest);
        if (isWithin(other.holders[digit], one.seers[digit])) digits |= bitOf(digit);
      }
      if (digits === 0) continue;
      one.links.push({ to: other, digits });
      other.links.push({ to: one, digits });
    }
  });
  return sets;
}

const marksOf = (cells: CellSet, digit: number): Mark[] => cellsOf(cells).map((cell) => ({ cell, digit }));

/** The candidates among `digits` that see all their digit's places in both sets. */
function seeingBoth(one: Als, other: Als, digits: number): Mark[] {
  const marks: Mark[] = [];
  for (let rest = digits & one.digits & other.digits; rest !== 0; rest &= rest - 1) {
    const digit = lowestDigit(rest);
    if (meet(one.seers[digit], other.seers[digit]))
      marks.push(...marksOf(common(one.seers[digit], other.seers[digit]), digit));
  }
  return marks;
}

/** With two links each set takes one, so both are locked, and each linking digit is in one of them. */
function byDoubleLink(one: Als, other: Als, linking: number): Mark[] {
  const locked = digitsOf((one.digits | other.digits) & ~linking).flatMap((digit) => {
    const cells = [one, other].flatMap(({ seers }) => (seers[digit] ? cellsOf(seers[digit]) : []));
    const outside = cells.filter((cell) => !one.cells.includes(cell) && !other.cells.includes(cell));
    return [...new Set(outside)].map((cell) => ({ cell, digit }));
  });
  return [...seeingBoth(one, other, linking), ...locked];
}

export function listAlsXz(board: CandidateGrid, visit: OnStep): void {
  const shortlist = new Shortlist();
  for (const one of setsOf(board)) {
    for (const { to: other, digits } of one.links) {
      if (other.cells.length < Math.max(2, one.cells.length) || sizeOf(digits) > 2) continue;
      const eliminations = isSingle(digits)
        ? seeingBoth(one, other, ~digits)
        : byDoubleLink(one, other, digits);
      // Within one unit the two would be a naked set.
      if (eliminations.length === 0 || board.geometry.sharedUnits([...one.cells, ...other.cells]).length > 0)
        continue;
      shortlist.offer(eliminations, one.cells.length + other.cells.length, () =>
        toStep(board, "als-xz", [one, other], digitsOf(digits), eliminations),
      );
    }
  }
  shortlist.forEach(visit);
}

export function listAlsXyWings(board: CandidateGrid, visit: OnStep): void {
  const shortlist = new Shortlist();
  for (const pivot of setsOf(board)) {
    const arms = pivot.links
      .filter(({ to }) => !isWithin(to.members, pivot.members) && !isWithin(pivot.members, to.members))
      .flatMap(({ to, digits }) => digitsOf(digits).map((digit) => ({ als: to, digit })));
    arms.forEach((one, index) => {
      for (let before = 0; before < index; before++) {
        const other = arms[before];
        const shared = one.als.digits & other.als.digits & ~bitOf(one.digit) & ~bitOf(other.digit);
        if (shared === 0 || one.digit === other.digit || one.als === other.als) continue;
        const eliminations = seeingBoth(one.als, other.als, shared);
        if (eliminations.length === 0) continue;
        const sets = [one.als, pivot, other.als];
        shortlist.offer(
          eliminations,
          one.als.cells.length + pivot.cells.length + other.als.cells.length,
          () => toStep(board, "als-xy-wing", sets, [one.digit, other.digit], eliminations),
        );
      }
    });
  }
  shortlist.forEach(visit);
}

function toStep(
  board: CandidateGrid,
  technique: Technique,
  sets: Als[],
  linking: number[],
  eliminations: Mark[],
): Step {
  const cells = [...new Set(sets.flatMap((als) => als.cells))];
  return makeStep({
    technique,
    rating: sets.length === 2 ? ALS_XZ : ALS_XY_WING,
    eliminations,
    focus: { units: board.geometry.boxesOf(cells) },
    cells,
    candidates: board.marksIn(cells),
    links: linking.map((digit, at) => {
      const [from, to] = sets.slice(sets.length === 2 ? 0 : at).map(({ holders }) => holders[digit]);
      return weakLink(cellsOf(from)[0], cellsOf(to)[0], digit);
    }),
    groups: sets.map((als) => board.marksIn(als.cells)),
    proof: {
      kind: "almost-locked-sets",
      sets: sets.map((als) => ({ cells: als.cells, digits: digitsOf(als.digits) })),
      linking,
    },
  });
}
