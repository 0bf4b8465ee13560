// For a position too large to count: counts small windows of it, each with the clues inside it alone.
// What some of the clues prove, all of them prove, so a 0 or a 1 found here is still certain.
import { coordinatesOf } from "../board";
import { noMinefieldFits, type Clue, type VisibleBoard } from "../position";
import { arithmeticFor } from "./arithmetic";
import { Budget, ifAffordable } from "./budget";
import { partsOf } from "./tally";

const TILE = 4;
/** How far round a tile its clues are taken from. The narrower margin serves where the wider is too dear. */
const MARGINS = [3, 1];
const STEPS_FOR_WINDOW = 60_000;
/** Keeps an estimate from looking like a certainty. */
const LEAST_DOUBT = 0.001;

/** Writes an estimate for each unknown cell into `risks`. */
export function estimateRisks(position: VisibleBoard, risks: number[]): void {
  const { unknown, mines, clues } = position;
  if (mines < 0 || mines > unknown.length) throw noMinefieldFits();
  const density = doubtful(mines / unknown.length);
  for (const cell of unknown) risks[cell] = density;
  for (let top = 0; top < position.height; top += TILE) {
    for (let left = 0; left < position.width; left += TILE) {
      const within = (cell: number, margin: number): boolean => {
        const { row, column } = coordinatesOf(position, cell);
        return Math.max(top - row, row - top - TILE + 1, left - column, column - left - TILE + 1) <= margin;
      };
      for (const margin of MARGINS) {
        const nearby = clues.filter((clue) => within(clue.cell, margin));
        const found = ifAffordable(() => risksAmong(nearby, density));
        found?.forEach((risk, cell) => {
          if (within(cell, 0)) risks[cell] = risk;
        });
        if (found) break;
      }
    }
  }
  const frontier = new Set(clues.flatMap((clue) => clue.cells));
  const inland = unknown.filter((cell) => !frontier.has(cell));
  const minesInland = [...frontier].reduce((left, cell) => left - risks[cell], mines);
  for (const cell of inland) risks[cell] = doubtful(minesInland / inland.length);
}

/** The risks if each cell were a mine with the chance `density`, whatever the total. */
function risksAmong(clues: Clue[], density: number): Map<number, number> {
  // Logarithms, since the odds of a very sparse or dense board underflow when raised to a power.
  const arithmetic = arithmeticFor(Infinity);
  const odds = arithmetic.of(density / (1 - density));
  const found = new Map<number, number>();
  for (const part of partsOf(clues, arithmetic, new Budget(STEPS_FOR_WINDOW))) {
    if (part.ways.length === 0) throw noMinefieldFits();
    let weight = arithmetic.one;
    const risks = part.risks(part.ways.map(() => (weight = arithmetic.times(weight, odds))));
    part.region.boxes.forEach(({ cells }, box) => cells.forEach((cell) => found.set(cell, risks[box])));
  }
  return found;
}

function doubtful(risk: number): number {
  return Math.min(Math.max(risk, LEAST_DOUBT), 1 - LEAST_DOUBT);
}
