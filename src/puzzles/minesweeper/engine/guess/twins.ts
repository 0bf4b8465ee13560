// Fifty-fifties, present and future. Two minefields are twins when they differ by a swap of mines that no number,
// opened now or later, can see. A player loses one of each pair whatever they do, so that risk is no reason to
// avoid a cell.
import { neighboursOf } from "../board";
import { ifAffordable, type Budget } from "../count/budget";
import type { Clue } from "../position";
import type { Outlook } from "./outlook";

/** The mines are in all of `ones` and none of `others`, or the other way round. */
interface Swap {
  readonly ones: number[];
  readonly others: number[];
  /** The unknown cells whose numbers would tell the two apart. The minefields are twins when all of these are mines. */
  readonly witnesses: number[];
}

const MOST_WITNESSES = 3;
/** By the size of a swap so far, the most cells of a clue along which it may grow. Long swaps are plain chains. */
const WIDEST_CLUE = [0, 8, 4, 4, ...new Array<number>(20).fill(2)];
const NEGLIGIBLE = 0.003;

export interface Twins {
  /** For each cell, the largest share of minefields lost to one swap that it is in: risk that no play can avoid. */
  readonly unavoidable: number[];
  /** For each cell, the share of minefields lost to all the swaps that it is in or witnesses. */
  readonly atStake: number[];
}

/** Weighs as many swaps as the budget allows. */
export function twinsOf(outlook: Outlook, budget: Budget): Twins {
  const { risks } = outlook;
  const unavoidable = risks.map(() => 0);
  const atStake = risks.map(() => 0);
  ifAffordable(() => {
    for (const { ones, others, witnesses } of swapsIn(outlook)) {
      if (witnesses.reduce((chance, cell) => chance * risks[cell], risks[ones[0]]) < NEGLIGIBLE) continue;
      const lost = outlook.suppose({ safe: others, mined: [...ones, ...witnesses] }, budget)?.chance ?? 0;
      for (const cell of [...ones, ...others]) unavoidable[cell] = Math.max(unavoidable[cell], lost);
      for (const cell of [...ones, ...others, ...witnesses]) atStake[cell] += lost;
    }
  });
  return { unavoidable, atStake };
}

function swapsIn(outlook: Outlook): Swap[] {
  const { position } = outlook;
  const cluesAt: Clue[][] = [];
  for (const clue of position.clues) for (const cell of clue.cells) (cluesAt[cell] ??= []).push(clue);
  const neighbours = neighboursOf(position);
  const swaps: Swap[] = [];

  function consider(ones: number[], others: number[]): void {
    const witnesses: number[] = [];
    for (const member of [...ones, ...others]) {
      for (const cell of outlook.unknownAround(member)) {
        if (ones.includes(cell) || others.includes(cell) || witnesses.includes(cell)) continue;
        if (imbalance(neighbours[cell], ones, others) !== 0 && witnesses.push(cell) > MOST_WITNESSES) return;
      }
    }
    swaps.push({ ones, others, witnesses });
  }

  /** Adds cells until every clue sees as many of the ones as of the others. `ones[0]` stays the lowest cell. */
  function grow(ones: number[], others: number[]): void {
    const members = [...ones, ...others];
    let narrowest: Clue | undefined;
    for (const member of members) {
      for (const clue of cluesAt[member] ?? []) {
        if (narrowest && clue.cells.length >= narrowest.cells.length) continue;
        if (imbalance(clue.cells, ones, others) !== 0) narrowest = clue;
      }
    }
    if (!narrowest) return ones.length === others.length ? consider(ones, others) : undefined;
    if (narrowest.cells.length > (WIDEST_CLUE[members.length] ?? 0)) return;
    const lacksOthers = imbalance(narrowest.cells, ones, others) > 0;
    for (const cell of narrowest.cells) {
      if (cell < ones[0] || members.includes(cell)) continue;
      if (lacksOthers) grow(ones, [...others, cell]);
      else grow([...ones, cell], others);
    }
  }

  for (const cell of position.unknown) {
    if (cluesAt[cell]) grow([cell], []);
    else if (outlook.unknownAround(cell).length < 8) {
      // Off the frontier, only a pair beside an edge or a known mine has few enough witnesses.
      for (const other of outlook.unknownAround(cell)) {
        if (!cluesAt[other] && (other === cell + 1 || other === cell + position.width))
          consider([cell], [other]);
      }
    }
  }
  return swaps;
}

function imbalance(seen: readonly number[], ones: number[], others: number[]): number {
  let difference = 0;
  for (const cell of ones) if (seen.includes(cell)) difference++;
  for (const cell of others) if (seen.includes(cell)) difference--;
  return difference;
}
