// A counted position in which no cell is certainly safe, and what would follow from knowing a little more.
import { neighboursOf } from "../board";
import type { Budget } from "../count/budget";
import { join, partsOf, type Tally } from "../count/tally";
import type { Clue, VisibleBoard } from "../position";
import { settle, type Findings, type Settled } from "../settle";

export interface Supposition {
  /** The chance that it is true. */
  readonly chance: number;
  /** The cells that it settles at once, itself included. The tally counts the others. */
  readonly settled: Settled;
  readonly tally: Tally;
}

export const INLAND = -1;

export class Outlook {
  /** For each unknown cell, its part of the tally, and a number for its box. Both are `INLAND` off the frontier. */
  readonly partOf: number[];
  readonly boxOf: number[];
  private readonly stepsForRecount: number;
  private readonly around: number[][] = [];

  /** In `risks`, the position's unknown cells are those that have neither 0 nor 1. */
  constructor(
    readonly position: VisibleBoard,
    readonly tally: Tally,
    readonly risks: readonly number[],
  ) {
    this.partOf = new Array<number>(risks.length).fill(INLAND);
    this.boxOf = new Array<number>(risks.length).fill(INLAND);
    tally.parts.forEach(({ region }, part) => {
      for (const { cells } of region.boxes) {
        for (const cell of cells) {
          this.partOf[cell] = part;
          this.boxOf[cell] = cells[0];
        }
      }
    });
    this.stepsForRecount = tally.parts.reduce((steps, part) => steps + part.size, position.unknown.length);
  }

  /** The unknown cells that touch `cell`. */
  unknownAround(cell: number): number[] {
    const { risks } = this;
    return (this.around[cell] ??= neighboursOf(this.position)[cell].filter(
      (other) => risks[other] > 0 && risks[other] < 1,
    ));
  }

  /** Counts again, with the `given` cells and one more clue. Undefined when that cannot be so. */
  suppose(given: Findings, budget: Budget, clue?: Clue): Supposition | undefined {
    const { position, partOf } = this;
    const { parts, arithmetic, minefields } = this.tally;
    const touched = parts.map(() => false);
    for (const cells of [given.safe, given.mined, clue?.cells ?? []]) {
      for (const cell of cells) if (partOf[cell] !== INLAND) touched[partOf[cell]] = true;
    }
    const clues = clue ? [clue] : [];
    parts.forEach((part, index) => touched[index] && clues.push(...part.region.clues));
    budget.spend(this.stepsForRecount);
    const settled = settle(clues, given);
    if (!settled) return undefined;
    const recounted = partsOf(settled.clues, arithmetic, budget);
    parts.forEach((part, index) => touched[index] || recounted.push(part));
    const cells = position.unknown.length - settled.safe.length - settled.mined.length;
    const tally = join(recounted, cells, position.mines - settled.mined.length, arithmetic, budget);
    return tally && { chance: arithmetic.ratio(tally.minefields, minefields), settled, tally };
  }

  /** Each number that `cell` could show, the likely ones first. */
  *numbersAt(cell: number, budget: Budget): Generator<Supposition> {
    const cells = this.unknownAround(cell);
    const expected = cells.reduce((sum, other) => sum + this.risks[other], 0);
    const needs = Array.from({ length: cells.length + 1 }, (_, need) => need);
    needs.sort((a, b) => Math.abs(a - expected) - Math.abs(b - expected));
    for (const need of needs) {
      const supposition = this.suppose({ safe: [cell], mined: [] }, budget, { cell, need, cells });
      if (supposition) yield supposition;
    }
  }
}

/** Whether a chance is the whole of another that contains it, allowing for rounding. */
export function isAllOf(part: number, whole: number): boolean {
  return part > whole * (1 - 1e-9);
}
