// A1 ties the cells to the stored game. Undo takes its revision back along with the picture, and Excel itself
// rewrites its reference when rows or columns move the board. So one cell tells whether the rest can be trusted.
import type { Size } from "../../engine/board";
import { addressOf } from "../../../../excel/address";
import type { CellContent } from "../../../../excel/exchange";
import { boardOf } from "../../sheet/places";
import { HIDDEN } from "../../../../print/layout/layout";

const STAMP_FORMULA = /^=ROWS\((.*)\)\+N\("Cell Puzzles (\d+)x(\d+) (\d+)"\)$/;

export function stampFor(size: Size, revision: number): CellContent {
  const label = `Cell Puzzles ${size.width}x${size.height} ${revision}`;
  return { value: `=ROWS(${addressOf(boardOf(size))})+N("${label}")`, format: HIDDEN };
}

export const isStamp = ({ value }: CellContent): boolean => STAMP_FORMULA.test(String(value));

export interface Stamp {
  readonly text: CellContent["value"];
  /** Whether the board that was drawn is still where it was drawn. */
  readonly isInPlace: boolean;
  readonly size?: Size;
  readonly revision?: number;
}

export function readStamp({ value, format }: CellContent): Stamp {
  const [, address, width, height, revision] = STAMP_FORMULA.exec(String(value)) ?? [];
  // Typing over A1 or clearing it leaves its format; a row or column inserted before it brings another cell.
  if (address === undefined) return { text: value, isInPlace: format === HIDDEN };
  const size = { width: Number(width), height: Number(height) };
  return { text: value, isInPlace: address === addressOf(boardOf(size)), size, revision: Number(revision) };
}
