// Where things stand on a sudoku sheet. The original macro fixed the 9×9's addresses, and workbooks rely on them.
import type { NameCell } from "../../../common/words/parts";
import { type Area, addressOf, areaOf, cellOf, listAddresses, partOf } from "../../../print/layout/area";
import type { PlaySheetAreas } from "./playSheet";

export const TITLE = areaOf("B1");
export const TIMING = areaOf("V3:X3");
export const VERDICT = areaOf("V4");
/** On a sheet that we laid out, V4 is merged into this, so that a long message wraps. */
export const VERDICT_BOX = areaOf("V4:X11");
/** All that an action looks at: the largest grid with its answer, or a drawn one that was pasted into B3. */
export const SURROUNDINGS = areaOf("A1:X45");

/** The places that depend on a sudoku's size. */
export interface SudokuFrame {
  readonly size: number;
  readonly grid: Area;
  readonly answer: Area;
  /** The cell above the answer, and the one to the right of its first row. */
  readonly heading: Area;
  readonly besideAnswer: Area;
  readonly nameCell: NameCell;
  areasOf(cells: readonly number[]): Area[];
  /** Addresses for a message, cut short where there are many. */
  list(cells: readonly number[]): string;
}

export function frameOf(size: number): SudokuFrame {
  const grid = partOf(areaOf("B3"), 0, 0, size, size);
  const answer = partOf(grid, size + 1, 0, size, size);
  const areasOf: SudokuFrame["areasOf"] = (cells) => cells.map((cell) => cellOf(grid, cell));
  return {
    size,
    grid,
    answer,
    heading: partOf(answer, -1, 0),
    besideAnswer: partOf(answer, 0, size),
    nameCell: (cell) => addressOf(cellOf(grid, cell)),
    areasOf,
    list: (cells) => listAddresses(areasOf(cells)),
  };
}

export const frameFor = (digits: ArrayLike<number>): SudokuFrame => frameOf(Math.sqrt(digits.length));

export const placesFor = (digits: ArrayLike<number>): PlaySheetAreas => ({
  title: TITLE,
  grid: frameFor(digits).grid,
  timing: TIMING,
  verdictBox: VERDICT_BOX,
});

export const LARGEST_GRID = frameOf(16).grid;

/** The single cells of `area`, row by row. */
export const singleCellsOf = (area: Area): Area[] =>
  Array.from({ length: area.rows * area.columns }, (_, cell) => cellOf(area, cell));

export const blankDigits = (size: number): number[] => new Array<number>(size * size).fill(0);

export function digitRowsOf(digits: ArrayLike<number>): (number | "")[][] {
  const size = Math.sqrt(digits.length);
  return Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, column) => digits[size * row + column] || ""),
  );
}

export const firstBlank = (digits: readonly number[]): Area =>
  cellOf(frameFor(digits).grid, Math.max(0, digits.indexOf(0)));

export const areSame = (one: ArrayLike<number>, other: ArrayLike<number>): boolean =>
  one.length === other.length && Array.from(one).every((digit, cell) => digit === other[cell]);
