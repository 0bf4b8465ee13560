// The rule of 45: whole units have a known total, so the cages in them give the sum of what is left over inside
// (innies), or of what sticks out (outies).

import type { Cage } from "../../puzzle";
import type { Shape } from "../../shape";
import { unitTotal } from "../../units";
import type { CandidateGrid } from "../board";
import { geometryOf, keptFor } from "../geometry";
import type { TechniqueSearch } from "../rung";
import { makeStep, type Step } from "../step";
import { groupsOfBoxes, runsOfLines } from "./areas";
import { usableInSum } from "./fillings";

/** A cage that lies partly in an area. */
interface Straddler {
  cage: Cage;
  inside: number[];
  outside: number[];
}

interface Area {
  units: number[];
  within: Cage[];
  straddlers: Straddler[];
  /** Its cells that no sum covers. */
  loose: number[];
}

function areaOf({ cages, cageOf, units: cellsOf, cellCount }: Shape, units: number[]): Area {
  const area: Area = { units, within: [], straddlers: [], loose: [] };
  const isInside = new Array<boolean>(cellCount).fill(false);
  const touched = new Set<Cage>();
  for (const unit of units) {
    for (const cell of cellsOf[unit]) {
      isInside[cell] = true;
      if (cageOf[cell] >= 0 && cages[cageOf[cell]].sum > 0) touched.add(cages[cageOf[cell]]);
      else area.loose.push(cell);
    }
  }
  for (const cage of touched) {
    const outside = cage.cells.filter((cell) => !isInside[cell]);
    if (outside.length === 0) area.within.push(cage);
    else area.straddlers.push({ cage, inside: cage.cells.filter((cell) => isInside[cell]), outside });
  }
  return area;
}

const MOST_BOXES = 4;

const singleAreas = keptFor((shape: Shape) =>
  geometryOf(shape).boxesThenLines.map((unit) => areaOf(shape, [unit])),
);

const wideAreas = keptFor((shape: Shape) => {
  const geometry = geometryOf(shape);
  const groups = groupsOfBoxes(geometry, MOST_BOXES);
  for (let count = 2; count <= shape.size; count++) groups.push(...runsOfLines(geometry, count));
  return groups.sort((one, other) => one.length - other.length).map((units) => areaOf(shape, units));
});

export interface Reach {
  /** Over several units, rather than one. */
  wide: boolean;
  /** The number of blanks in the sum. */
  fewest: number;
  most: number;
  /** Whether it sets innies against outies, rather than using only one sort. */
  mixed?: boolean;
  rating: number;
}

/** Given a straddling cage's blanks inside and outside, whether to count it whole and take off its outies. */
type Choice = (inside: number, outside: number) => boolean;

const BY_INNIES: Choice = (inside, outside) => outside === 0 && inside > 0;
const BY_OUTIES: Choice = (inside) => inside > 0;
const BY_FEWEST: Choice = (inside, outside) => outside < inside;

function blankCount({ digits }: CandidateGrid, cells: number[]): number {
  let count = 0;
  for (const cell of cells) if (digits[cell] === 0) count++;
  return count;
}

export function ruleOf45(reach: Reach): TechniqueSearch {
  const choices = reach.mixed ? [BY_FEWEST] : [BY_INNIES, BY_OUTIES];
  return (board, accept) => {
    for (const area of (reach.wide ? wideAreas : singleAreas)(board.shape)) {
      for (const choice of choices) {
        let [innies, outies] = [blankCount(board, area.loose), 0];
        for (const straddler of area.straddlers) {
          const inside = blankCount(board, straddler.inside);
          const outside = blankCount(board, straddler.outside);
          if (choice(inside, outside)) outies += outside;
          else innies += inside;
        }
        if (innies + outies < reach.fewest || innies + outies > reach.most) continue;
        if ((innies > 0 && outies > 0) !== Boolean(reach.mixed)) continue;
        const step = balance(board, area, choice, reach);
        if (step && accept(step)) return step;
      }
    }
    return undefined;
  };
}

/** The blanks of a balance: the first `added` of `cells`, less the others, come to `left`. */
export interface Balance {
  cells: number[];
  added: number;
  left: number;
  /** Gives its step on any board that has the same digits. */
  search: TechniqueSearch;
}

/** Each different balance of two to `most` blanks, whether or not it removes anything yet. */
export function balancesOf(board: CandidateGrid, most: number): Balance[] {
  const balances = new Map<string, Balance>();
  for (const area of [...singleAreas(board.shape), ...wideAreas(board.shape)]) {
    const wide = area.units.length > 1;
    for (const choice of [BY_INNIES, BY_OUTIES, BY_FEWEST]) {
      const { cages, cells, added, left } = accountOf(board, area, choice);
      const key = [...cells].sort().join();
      if (cages.length === 0 || cells.length < 2 || cells.length > most || balances.has(key)) continue;
      const search: TechniqueSearch = (other) =>
        balance(other, area, choice, { wide, rating: wide ? 4.8 : 4.6 });
      balances.set(key, { cells, added, left, search });
    }
  }
  return [...balances.values()];
}

interface Account extends Omit<Balance, "search"> {
  cages: Cage[];
  innies: number[];
  outies: number[];
  total: number;
  caged: number;
}

function accountOf(board: CandidateGrid, area: Area, choice: Choice): Account {
  const cages = [...area.within];
  const innies = [...area.loose];
  const outies: number[] = [];
  for (const { cage, inside, outside } of area.straddlers) {
    if (choice(blankCount(board, inside), blankCount(board, outside))) {
      cages.push(cage);
      outies.push(...outside);
    } else innies.push(...inside);
  }
  const entered = (cells: number[]): number => cells.reduce((sum, cell) => sum + board.digits[cell], 0);
  const total = area.units.length * unitTotal(board.shape.size);
  const caged = cages.reduce((sum, cage) => sum + cage.sum, 0);
  const left = total - caged - entered(innies) + entered(outies);
  const added = board.blanksAmong(innies.sort((a, b) => a - b));
  const cells = [...added, ...board.blanksAmong(outies.sort((a, b) => a - b))];
  return { cages, innies, outies, total, caged, left, cells, added: added.length };
}

function balance(
  board: CandidateGrid,
  area: Area,
  choice: Choice,
  { wide, rating }: Pick<Reach, "wide" | "rating">,
): Step | undefined {
  const { cages, innies, outies, total, caged, left, cells, added } = accountOf(board, area, choice);
  // With no cage to count, it would only restate what the units lack.
  if (cages.length === 0) return undefined;
  const usable = usableInSum(board, cells, added, left);
  if (cells.length > 1 && cells.every((cell, at) => usable[at] === board.candidates[cell])) return undefined;
  const candidates = cells.flatMap((cell, at) => board.marksIn([cell], usable[at]));
  return makeStep({
    technique: wide ? "rule-of-45-multiple" : "rule-of-45",
    rating,
    ...(cells.length === 1
      ? { placements: candidates }
      : { candidates, eliminations: cells.flatMap((cell, at) => board.marksIn([cell], ~usable[at])) }),
    focus: { units: [...area.units] },
    units: [...area.units],
    cells,
    proof: {
      kind: "rule-of-45",
      total,
      cages: cages.map((cage) => ({ sum: cage.sum, cells: [...cage.cells] })),
      caged,
      innies,
      outies,
      left,
    },
  });
}
