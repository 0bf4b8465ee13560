import { PuzzleError } from "../../../../../common/errors";
import type { Puzzle } from "../../puzzle";
import { LARGEST_SIZE, SMALLEST_SIZE } from "../../units";

/** A program's way to write a puzzle on one line. */
export interface LineFormat {
  readonly pattern: RegExp;
  read(match: RegExpExecArray): Puzzle;
}

/** `format` is a proper name, the same in every language. */
export function damaged(format: string): PuzzleError {
  return new PuzzleError("bad-format", `This ${format} text is damaged or cut short`, {
    details: { format },
  });
}

/** `cells`, if they fill a grid of a size that we know. */
export function whole<Cell>(format: string, cells: Cell[], size: number): Cell[] {
  if (size < SMALLEST_SIZE || size > LARGEST_SIZE || cells.length !== size * size) throw damaged(format);
  return cells;
}

/** The cells that have the same key, in the order of their first cells. */
export function groupsBy(keys: readonly number[]): number[][] {
  return [...new Set(keys)].map((key) => keys.flatMap((own, cell) => (own === key ? [cell] : [])));
}

/** Each cell's region, numbered from 0 in the order of their first cells. */
export function regionsBy<Key>(keys: readonly Key[]): number[] {
  const distinct = [...new Set(keys)];
  return keys.map((key) => distinct.indexOf(key));
}

export const blanks = (count: number): number[] => new Array<number>(count).fill(0);
