// The ways in which the cells of one condition can be filled.

import type { Condition } from "../../rules/constraint";
import { narrow } from "../../rules/narrow";
import type { CandidateGrid } from "../board";
import { bitOf, isSingle, sizeOf } from "../masks";

/** For each of a condition's cells, its digit or its candidates. */
export const masksOn = ({ digits, candidates }: CandidateGrid, { cells }: Condition): number[] =>
  cells.map((cell) => (digits[cell] === 0 ? candidates[cell] : bitOf(digits[cell])));

function narrowed(board: CandidateGrid, condition: Condition, masks: number[]): number[] {
  return narrow(condition, masks, board.shape.size) ? masks : masks.fill(0);
}

/** For each cell, what the condition allows beside the digits that it already holds, whatever the candidates. */
export function usableByDigits(board: CandidateGrid, condition: Condition): number[] {
  const { digits, geometry } = board;
  const masks = condition.cells.map((cell) =>
    digits[cell] === 0 ? geometry.allDigits : bitOf(digits[cell]),
  );
  return narrowed(board, condition, masks);
}

export const usableByCandidates = (board: CandidateGrid, condition: Condition): number[] =>
  narrowed(board, condition, masksOn(board, condition));

/** As `usableByCandidates`, with each candidate tried by itself, so the others of its cell play no part. */
export function usableOneByOne(board: CandidateGrid, condition: Condition): number[] {
  const masks = masksOn(board, condition);
  return condition.cells.map((cell, at) => {
    let usable = 0;
    for (let rest = masks[at]; rest !== 0; rest &= rest - 1) {
      const tried = masks.map((mask, other) => (condition.cells[other] === cell ? rest & -rest : mask));
      if (narrow(condition, tried, board.shape.size)) usable |= rest & -rest;
    }
    return usable;
  });
}

/** A search that takes more is beyond what a hint could ask of anyone. */
const MOST_TRIES = 60;

/**
 * A way to fill the cells from `masks` in which those that see each other differ, or undefined if there is none.
 * Where it gives up, it gives an empty list.
 */
export function findWay(board: CandidateGrid, condition: Condition, start: number[]): number[] | undefined {
  const { cells } = condition;
  const { geometry } = board;
  let tries = 0;

  function settle(masks: number[]): boolean {
    for (let changed = true; changed;) {
      changed = false;
      if (!narrow(condition, masks, geometry.size)) return false;
      for (let at = 0; at < cells.length; at++) {
        for (let other = 0; other < cells.length && isSingle(masks[at]); other++) {
          const isSame = cells[other] === cells[at];
          const lost = masks[other] & (isSame ? ~masks[at] : masks[at]);
          if (lost === 0 || !(isSame || geometry.sees(cells[at], cells[other]))) continue;
          if ((masks[other] ^= lost) === 0) return false;
          changed = true;
        }
      }
    }
    return true;
  }

  function fill(masks: number[]): number[] | undefined {
    if (++tries > MOST_TRIES) return [];
    if (!settle(masks)) return undefined;
    let next = -1;
    masks.forEach((mask, at) => {
      if (!isSingle(mask) && (next < 0 || sizeOf(mask) < sizeOf(masks[next]))) next = at;
    });
    if (next < 0) return masks;
    for (let rest = masks[next]; rest !== 0; rest &= rest - 1) {
      const way = fill(masks.map((mask, at) => (at === next ? rest & -rest : mask)));
      if (way) return way;
    }
    return undefined;
  }
  return fill([...start]);
}

/** For each cell, the digits that it takes in some way. One way vouches for a digit in every cell. */
export function usableInWays(board: CandidateGrid, condition: Condition): number[] {
  const masks = masksOn(board, condition);
  const usable = masks.map(() => 0);
  masks.forEach((own, at) => {
    for (let rest = own & ~usable[at]; rest !== 0; rest &= rest - 1) {
      const tried = masks.map((mask, other) => (other === at ? rest & -rest : mask));
      const way = findWay(board, condition, tried);
      if (way) usable[at] |= rest & -rest;
      way?.forEach((digit, other) => (usable[other] |= digit));
    }
  });
  return usable;
}
