// The general solver's position is one Int32Array, so that a guess is taken back by one copy.
// Digits count from 0 here. A cell set is a bit for each cell, in as many 32-bit words as the grid needs.
//
//      cell                              the digits that the cell may take, and FILLED once it is placed
//      OPEN + 8 * digit + word           the cell set of the blanks that may take the digit
//      PLACES + 16 * unit + digit        how many of those are in the unit; far more once it is placed there
//
// As in ../solver, functions are made by factories that copy these constants: see ../solver/bits.ts.

import * as limits from "../rules/constraint";

export const MOST_CELLS = 256;
export const MOST_UNITS = limits.MOST_UNITS;
export const MOST_SUMS = 512;
export const MOST_WORDS = 8;

export const FILLED = 1 << 16;
export const DIGITS = FILLED - 1;

export const OPEN = MOST_CELLS;
export const PLACES = OPEN + 16 * MOST_WORDS;
export const POSITION_SIZE = PLACES + 16 * MOST_UNITS;
