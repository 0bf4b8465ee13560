// Joins the regions, and the inland cells that touch no clue, through the total of mines.
import type { Clue, VisibleBoard } from "../position";
import { arithmeticFor, type Arithmetic } from "./arithmetic";
import type { Budget } from "./budget";
import { Fillings, riskOf } from "./fillings";
import { regionsOf } from "./regions";

export interface Tally {
  readonly arithmetic: Arithmetic;
  /** The number of minefields, in that arithmetic. */
  readonly minefields: number;
  readonly parts: readonly Fillings[];
  /** For each part and each of its boxes, the chance of a mine in one cell. */
  readonly risks: readonly (readonly number[])[];
  readonly inland: number;
  readonly inlandRisk: number;
}

/** Undefined when no minefield fits. */
export function tallyOf({ clues, unknown, mines }: VisibleBoard, budget: Budget): Tally | undefined {
  const arithmetic = arithmeticFor(unknown.length);
  return join(partsOf(clues, arithmetic, budget), unknown.length, mines, arithmetic, budget);
}

export function partsOf(clues: readonly Clue[], arithmetic: Arithmetic, budget: Budget): Fillings[] {
  return regionsOf(clues).map((region) => new Fillings(region, arithmetic, budget));
}

/** Tallies a board of `cells` unknown cells that holds the `parts`. Undefined when no minefield fits. */
export function join(
  parts: readonly Fillings[],
  cells: number,
  mines: number,
  arithmetic: Arithmetic,
  budget: Budget,
): Tally | undefined {
  let inland = cells;
  let spare = mines;
  // before[i][k]: the ways to fill the parts before part i with k mines more than their fewest.
  const before = [arithmetic.zeros(1)];
  before[0][0] = arithmetic.one;
  for (const { ways, fewest, region } of parts) {
    if (ways.length === 0) return undefined;
    for (const box of region.boxes) inland -= box.cells.length;
    spare -= fewest;
    const last = before[before.length - 1];
    budget.spend((last.length * (ways.length + 2)) >> 2);
    const next = arithmetic.zeros(last.length + ways.length - 1);
    for (let extra = 0; extra < ways.length; extra++) {
      arithmetic.addScaled(next, extra, last, 0, last.length, ways[extra]);
    }
    before.push(next);
  }

  const frontier = before[parts.length];
  // after[k]: the ways to fill all that follows, when what went before took k mines more than its fewest.
  let after = arithmetic.zeros(frontier.length);
  let mined = arithmetic.zero;
  let safe = arithmetic.zero;
  for (let extra = Math.max(spare - inland, 0); extra < frontier.length && extra <= spare; extra++) {
    const left = spare - extra;
    after[extra] = arithmetic.choose(inland, left);
    const minefields = arithmetic.times(frontier[extra], after[extra]);
    mined = arithmetic.plus(mined, arithmetic.times(minefields, arithmetic.of(left)));
    safe = arithmetic.plus(safe, arithmetic.times(minefields, arithmetic.of(inland - left)));
  }
  const minefields = arithmetic.dot(frontier, 0, after, 0, frontier.length);
  if (minefields === arithmetic.zero) return undefined;

  const risks = new Array<number[]>(parts.length);
  for (let index = parts.length - 1; index >= 0; index--) {
    const { ways } = parts[index];
    const { length } = before[index];
    const outside = arithmetic.zeros(ways.length);
    const earlier = arithmetic.zeros(length);
    for (let extra = 0; extra < ways.length; extra++) {
      outside[extra] = arithmetic.dot(before[index], 0, after, extra, length);
      arithmetic.addScaled(earlier, 0, after, extra, length, ways[extra]);
    }
    risks[index] = parts[index].risks(outside);
    after = earlier;
  }
  return { arithmetic, minefields, parts, risks, inland, inlandRisk: riskOf(arithmetic, mined, safe) };
}

/** Writes the risk of each unknown cell into `risks`, which has an entry for every cell of the board. */
export function spreadRisks(tally: Tally, unknown: readonly number[], risks: number[]): void {
  for (const cell of unknown) risks[cell] = tally.inlandRisk;
  tally.parts.forEach(({ region }, part) => {
    region.boxes.forEach(({ cells }, box) => {
      for (const cell of cells) risks[cell] = tally.risks[part][box];
    });
  });
}
