import type { Grid } from "../grid";
import * as bits from "./bits";
import { createGuesses } from "./guesses";
import { createRules } from "./rules";

export interface Search {
  /** Starts from a puzzle's givens. Gives false if two in a row are the same; `count` finds other clashes. */
  load(grid: Grid): boolean;
  /** Takes a candidate from the loaded puzzle. */
  ban(cell: number, digit: number): void;
  /** Counts the loaded puzzle's solutions up to `limit`, and writes the first into `solution`. */
  count(limit: number, solution: Grid | undefined): number;
  /** How often the last count met a contradiction: its work, whatever the machine. */
  deadEnds(): number;
}

/**
 * The hardest proper puzzles meet a few hundred dead ends. Far more mean a sparse grid with a hidden
 * contradiction, which the search would find again under every guess made elsewhere. From then on
 * it guesses where the dead ends are.
 */
const PATIENCE = 1000;

/** A depth-first search that allocates nothing. */
export function createSearch(): Search {
  const { PLACED, UNSOLVED, BOARD_SIZE, ALL_CELLS, STALE, lowestBit } = bits;
  // The board in play comes first. After it lies one for each guess that may yet be taken back.
  const board = new Int32Array(BOARD_SIZE * 82);
  const doubles = new Float64Array(board.buffer);
  const givens = new Int32Array(30);
  const { place, propagate } = createRules(board);
  const { quickest, mostBlamed, blame, forget } = createGuesses(board);
  let deadEnds = 0;

  function load(grid: Grid): boolean {
    // Blanks are gathered as the digit 0, which saves a branch for each cell.
    for (let slot = 0; slot < 30; slot++) givens[slot] = 0;
    for (let bit = 0; bit < 27; bit++) {
      givens[3 * grid[bit]] |= 1 << bit;
      givens[3 * grid[27 + bit] + 1] |= 1 << bit;
      givens[3 * grid[54 + bit] + 2] |= 1 << bit;
    }
    for (let band = 0; band < 3; band++) board[UNSOLVED + band] = givens[band];
    let clashes = 0;
    for (let slot = 0; slot < 27; slot++) {
      board[slot] = ALL_CELLS | STALE;
      board[PLACED + slot] = 0;
      clashes |= place(slot, givens[3 + slot]);
    }
    return clashes === 0;
  }

  function ban(cell: number, digit: number): void {
    const slot = 3 * (digit - 1) + Math.floor(cell / 27);
    board[slot] &= ~(1 << (cell % 27));
    board[PLACED + slot] &= ~(1 << (cell % 27));
  }

  /** Faster than `copyWithin`, which calls into the runtime. No two masks look like a NaN, so no bit changes. */
  function copyBoard(from: number, to: number): void {
    const source = from >> 1;
    const target = to >> 1;
    for (let index = 0; index < BOARD_SIZE >> 1; index += 3) {
      doubles[target + index] = doubles[source + index];
      doubles[target + index + 1] = doubles[source + index + 1];
      doubles[target + index + 2] = doubles[source + index + 2];
    }
  }

  /** Tries a cell's lowest candidate, and saves the board without that candidate at `saved`. */
  function guess(where: number, saved: number): void {
    const band = where >> 5;
    const bit = where & 31;
    const cell = 1 << bit;
    let slots = 0;
    for (let slot = band; slot < 27; slot += 3) slots |= ((board[slot] >> bit) & 1) << slot;
    const first = lowestBit(slots);
    const others = slots & (slots - 1);
    copyBoard(0, saved);
    place(first, cell);
    board[UNSOLVED + band] ^= cell;
    if ((others & (others - 1)) === 0) {
      // Placing the only other candidate now saves a round of propagation later.
      place(saved + lowestBit(others), cell);
      board[saved + UNSOLVED + band] ^= cell;
    } else {
      board[saved + first] ^= cell | STALE;
    }
  }

  function write(solution: Grid): void {
    for (let digit = 1, slot = 0; digit <= 9; digit++) {
      for (let start = 0; start < 81; start += 27, slot++) {
        const cells = board[PLACED + slot];
        solution[start + 31 - Math.clz32(cells & 0o777)] = digit;
        solution[start + 31 - Math.clz32(cells & 0o777_777)] = digit;
        solution[start + 31 - Math.clz32(cells)] = digit;
      }
    }
  }

  function count(limit: number, solution: Grid | undefined): number {
    let found = 0;
    let top = 0;
    let lastSaved = 0;
    let patience = PATIENCE;
    deadEnds = 0;
    for (;;) {
      if (!propagate()) {
        deadEnds++;
        if (--patience === 0) forget();
        if (patience <= 0) blame(lastSaved);
      } else if ((board[UNSOLVED] | board[UNSOLVED + 1] | board[UNSOLVED + 2]) !== 0) {
        lastSaved = top += BOARD_SIZE;
        guess(patience > 0 ? quickest() : mostBlamed(), top);
        continue;
      } else {
        if (found === 0 && solution) write(solution);
        if (++found === limit) return found;
        patience = PATIENCE;
      }
      if (top === 0) return found;
      copyBoard(top, 0);
      lastSaved = top;
      top -= BOARD_SIZE;
    }
  }

  return { load, ban, count, deadEnds: () => deadEnds };
}
