// Finds a few numbers that are enough to prove a cell safe, or a mine.
import { coordinatesOf } from "./board";
import { arithmeticFor } from "./count/arithmetic";
import { Budget, ifAffordable } from "./count/budget";
import { partsOf, tallyOf } from "./count/tally";
import type { Clue, VisibleBoard } from "./position";
import { type Findings, remainder, settle } from "./settle";

export interface Proof {
  readonly cell: number;
  /** The opened cells whose numbers prove it, in rising order. */
  readonly numbers: number[];
  /** Whether the proof also needs the total of mines. */
  readonly usesTotal: boolean;
}

const MOST_CELLS_TRIED = 60;
const PROVING_STEPS = 8_000_000;
const STEPS_FOR_TRIAL = 500_000;
const STEPS_FOR_CLUE = 20;

/**
 * The shortest proof found for any of `cells`, which are all safe or all mines. None of its numbers can be left out, unless the budget
 * ran out first: then it is still a proof, but a longer one.
 */
export function shortestProof(position: VisibleBoard, cells: readonly number[], isMine: boolean): Proof {
  const budget = new Budget(PROVING_STEPS);
  const everything = position.clues.map((clue) => clue.cell);
  let best: Proof = { cell: cells[0], numbers: everything, usesTotal: true };
  ifAffordable(() => {
    for (const usesTotal of [false, true]) {
      for (const cell of cells.slice(0, MOST_CELLS_TRIED)) {
        const opposite = isMine ? { safe: [cell], mined: [] } : { safe: [], mined: [cell] };
        const proves = (clues: Clue[]): boolean => isProof(position, clues, opposite, usesTotal, budget);
        for (const clues of narrow(nearestFirst(position, cell), proves)) {
          if (clues.length < best.numbers.length || (best.usesTotal && !usesTotal)) {
            best = { cell, numbers: clues.map((clue) => clue.cell).sort((a, b) => a - b), usesTotal };
          }
        }
      }
      if (!best.usesTotal) return;
    }
  });
  return best;
}

/** Yields ever smaller sets of the clues that pass `proves`, preferring those at the front. */
function* narrow(clues: Clue[], proves: (clues: Clue[]) => boolean): Generator<Clue[]> {
  if (proves([])) return yield [];
  let length = 1;
  for (; !proves(clues.slice(0, length)); length *= 2) if (length >= clues.length) return;
  let kept = clues.slice(0, length);
  yield kept;
  for (let stride = Math.max(length / 4, 1); stride >= 1; stride /= 2) {
    for (let end = kept.length; end > 0; end -= stride) {
      const fewer = [...kept.slice(0, Math.max(end - stride, 0)), ...kept.slice(end)];
      if (proves(fewer)) yield (kept = fewer);
    }
  }
}

/** Whether the `opposite` of a claim would contradict the clues. A trial too large to count proves nothing. */
function isProof(
  position: VisibleBoard,
  clues: Clue[],
  opposite: Findings,
  usesTotal: boolean,
  budget: Budget,
): boolean {
  budget.spend(STEPS_FOR_CLUE * clues.length + (usesTotal ? position.unknown.length : 0));
  const settled = settle(clues, opposite);
  if (!settled) return true;
  // Without the total, all that matters is whether any filling fits, so the plain arithmetic may overflow.
  const trial = new Budget(STEPS_FOR_TRIAL);
  const contradicts = ifAffordable(() =>
    usesTotal
      ? tallyOf(remainder(position, settled), trial) === undefined
      : partsOf(settled.clues, arithmeticFor(0), trial).some((part) => part.ways.length === 0),
  );
  budget.spend(trial.spent);
  return contradicts === true;
}

function nearestFirst(position: VisibleBoard, cell: number): Clue[] {
  const from = coordinatesOf(position, cell);
  const distance = (clue: Clue): number => {
    const { row, column } = coordinatesOf(position, clue.cell);
    return (row - from.row) ** 2 + (column - from.column) ** 2;
  };
  return [...position.clues].sort((a, b) => distance(a) - distance(b));
}
