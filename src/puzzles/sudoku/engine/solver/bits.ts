// A band is three rows of the grid. A mask is a set of its 27 cells:
//
//                  box 0      box 1      box 2
//               +----------+----------+----------+
//      row 0    |  0  1  2 |  3  4  5 |  6  7  8 |    The three cells where a row
//      row 1    |  9 10 11 | 12 13 14 | 15 16 17 |    crosses a box are a triad.
//      row 2    | 18 19 20 | 21 22 23 | 24 25 26 |
//               +----------+----------+----------+
//
// A board is an Int32Array of masks. A slot is 3 * (digit - 1) + band.
//
//      slot               the cells that are open to the digit, in the rows that still lack it
//      PLACED + slot      the cells that hold the digit
//      UNSOLVED + band    the cells that hold no digit
//      PAIRS + band       the cells with two candidates, as `propagate` left them
//
// Placing a digit does not touch the other eight. Their open masks then have bits outside UNSOLVED,
// and that is how `propagate` finds the digits that need work. STALE is such a bit, set on purpose.
//
// The solver's functions are made by factories, which copy the constants and tables that they use.
// V8 compiles a closure's constants into its code, but not a module's once they have become
// properties of `exports` (tsc) or variables (esbuild).

export const PLACED = 27;
export const UNSOLVED = 54;
export const PAIRS = 57;
export const BOARD_SIZE = 60;

export const ALL_CELLS = 0o777_777_777;
export const FIRST_COLUMN = 0o001_001_001;
export const STALE = 1 << 27;

export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

export function countBits(mask: number): number {
  const twos = mask - ((mask >> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
