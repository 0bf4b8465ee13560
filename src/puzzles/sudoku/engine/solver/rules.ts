import * as bits from "./bits";
import { keptByTriads, turnedLeft, turnedRight } from "./tables";

export interface Propagator {
  /** Puts a slot's digit into `cells`, which may be none. Gives 0 unless two of them share a row. */
  place(slot: number, cells: number): number;
  /** Applies singles and locked candidates until nothing changes. Gives false on a contradiction. */
  propagate(): boolean;
}

const enum Found {
  Nothing = 0,
  Singles = 1,
  Contradiction = 2,
}

export function createRules(board: Int32Array): Propagator {
  const { PLACED, UNSOLVED, PAIRS, FIRST_COLUMN, STALE } = bits;
  const KEPT = keptByTriads();
  const LEFT = turnedLeft();
  const RIGHT = turnedRight();

  function place(slot: number, cells: number): number {
    // Adding to the low eight bits of each row carries into its ninth if any is set.
    const lastOfRows = (((cells & 0o377_377_377) + 0o377_377_377) | cells) & 0o400_400_400;
    const firstOfRows = lastOfRows >> 8;
    board[slot] = (board[slot] & ~((lastOfRows << 1) - firstOfRows)) | cells;
    board[PLACED + slot] |= cells;
    return cells & (cells - firstOfRows);
  }

  /** What is left of a digit's cells in a band after locked candidates: nothing, if it cannot fit. */
  function lockRows(mask: number): number {
    const triads = (mask | (mask >> 1) | (mask >> 2)) & 0o111_111_111;
    // The product lays the three rows over each other, each one bit further on, in the top nine bits.
    return mask & KEPT[Math.imul(triads, 0x808080) >>> 23];
  }

  /** Stores a slot's candidates, and gives those that are alone in their row: the hidden singles. */
  function store(slot: number, mask: number): number {
    // No row is empty, so subtracting clears the lowest bit of each. What is left carries out of its row.
    const beyondFirst = mask & (mask - FIRST_COLUMN);
    const carries = (beyondFirst + 0o776_776_776) & 0o1_001_001_000;
    const open = mask & (carries - (carries >> 9));
    board[slot] = open;
    return (board[PLACED + slot] = mask ^ open);
  }

  /** Goes round the digits, working on each that has lost candidates, until nine in a row have not. */
  function lockCandidates(): boolean {
    let unsolved0 = board[UNSOLVED];
    let unsolved1 = board[UNSOLVED + 1];
    let unsolved2 = board[UNSOLVED + 2];
    let unchecked = 9;
    for (let slot = 0; unchecked > 0; slot = slot === 24 ? 0 : slot + 3) {
      const open0 = board[slot];
      const open1 = board[slot + 1];
      const open2 = board[slot + 2];
      unchecked--;
      if (((open0 & ~unsolved0) | (open1 & ~unsolved1) | (open2 & ~unsolved2)) === 0) continue;
      unchecked = 9;

      let mask0 = lockRows((open0 & unsolved0) | board[PLACED + slot]);
      let mask1 = lockRows((open1 & unsolved1) | board[PLACED + slot + 1]);
      let mask2 = lockRows((open2 & unsolved2) | board[PLACED + slot + 2]);

      // A band keeps a column of a box if the other two bands can share the box's other two columns.
      const columns0 = (mask0 | (mask0 >> 9) | (mask0 >> 18)) & 0o777;
      const columns1 = (mask1 | (mask1 >> 9) | (mask1 >> 18)) & 0o777;
      const columns2 = (mask2 | (mask2 >> 9) | (mask2 >> 18)) & 0o777;
      mask0 &= (LEFT[columns1] & RIGHT[columns2]) | (RIGHT[columns1] & LEFT[columns2]);
      mask1 &= (LEFT[columns0] & RIGHT[columns2]) | (RIGHT[columns0] & LEFT[columns2]);
      mask2 &= (LEFT[columns0] & RIGHT[columns1]) | (RIGHT[columns0] & LEFT[columns1]);

      const kept0 = lockRows(mask0);
      const kept1 = lockRows(mask1);
      const kept2 = lockRows(mask2);
      if (kept0 === 0 || kept1 === 0 || kept2 === 0) break;
      unsolved0 &= ~store(slot, kept0);
      unsolved1 &= ~store(slot + 1, kept1);
      unsolved2 &= ~store(slot + 2, kept2);
      // What the rows took last may lock more columns. Negating sets STALE without a branch.
      board[slot] |= -((mask0 ^ kept0) | (mask1 ^ kept1) | (mask2 ^ kept2)) & STALE;
    }
    board[UNSOLVED] = unsolved0;
    board[UNSOLVED + 1] = unsolved1;
    board[UNSOLVED + 2] = unsolved2;
    return unchecked === 0;
  }

  /** Counts the candidates of all a band's cells at once, three digits at a time. */
  function placeNakedSingles(band: number): Found {
    let once = 0;
    let twice = 0;
    let thrice = 0;
    for (let slot = band; slot < 27; slot += 9) {
      const first = board[slot];
      const second = board[slot + 3];
      const third = board[slot + 6];
      const one = first | second | third;
      const two = (first & second) | (third & (first | second));
      thrice |= (first & second & third) | (twice & one) | (once & two);
      twice |= two | (once & one);
      once |= one;
    }
    const unsolved = board[UNSOLVED + band];
    board[PAIRS + band] = twice & ~thrice;
    if (unsolved === twice) return Found.Nothing;
    if (unsolved !== once) return Found.Contradiction;
    board[UNSOLVED + band] = twice;
    let clashes = 0;
    for (let slot = band; slot < 27; slot += 3) clashes |= place(slot, board[slot] & ~twice);
    return clashes === 0 ? Found.Singles : Found.Contradiction;
  }

  function propagate(): boolean {
    while (lockCandidates()) {
      const found = placeNakedSingles(0) | placeNakedSingles(1) | placeNakedSingles(2);
      if (found !== Found.Singles) return found === Found.Nothing;
    }
    return false;
  }

  return { place, propagate };
}
