// The limits and encodings that the parts of the general solver share. Digits count from 0 here, and a set of them is
// a mask. A cell set is a bit for each cell, in as many 32-bit words as the grid needs. A slot, `16 * unit + digit`,
// stands for a digit in a unit.
//
// As in ../solver, functions are made by factories that copy these constants: see ../solver/bits.ts.

export { MOST_UNITS } from "../rules/constraint";
export const MOST_CELLS = 256;
export const MOST_SUMS = 512;
export const MOST_WORDS = 8;

/** It marks the candidates of a placed cell, and stands for the places of a placed digit. */
export const FILLED = 1 << 16;
export const DIGITS = FILLED - 1;

/**
 * One sort of reasoning. It is told where its unread part of the trail begins, which is 0 after each guess. It gives
 * the cell, slot or sum at which it met a contradiction, or else -1. If it has removed a candidate it will be called
 * again, so it may leave work undone.
 */
export type SearchStage = (from: number) => number;
