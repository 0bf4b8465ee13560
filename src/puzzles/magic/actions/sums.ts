// Live sums lie to the right of a square and below it, so that they fit wherever the square starts:
//
//    8   1   6  15
//    3   5   7  15
//    4   9   2  15
//   15  15  15  15  diagonal ↘
//               15  diagonal ↙
import { listOf } from "../engine/square";
import { type Area, addressOf, areaOf, bounding, isSameArea, partOf } from "../../../excel/address";
import { type Block, type CellInput, entryOf } from "../../../excel/operations";
import type { CellValue } from "../../../excel/queries";
import type { Words } from "../../../common/words";
import { magicWords } from "../words";

const MOST_SUM_ARGUMENTS = 255;

export function sumAreas(square: Area): [rows: Area, columns: Area, diagonals: Area] {
  const order = square.rows;
  return [
    partOf(square, 0, order, order, 1),
    partOf(square, order, 0, 1, order),
    partOf(square, order, order, 2, 2),
  ];
}

/** The sums alone. */
export function sumCells(square: Area): Area[] {
  const order = square.rows;
  return [partOf(square, 0, order, order + 2, 1), partOf(square, order, 0, 1, order)];
}

export function sumBlocks(words: Words, square: Area): Block[] {
  const order = square.rows;
  const [rows, columns, diagonals] = sumAreas(square);
  const { diagonal, antiDiagonal } = magicWords(words).sumLabels;
  return [
    { area: rows, rows: listOf(order, (row) => [sum([partOf(square, row, 0, 1, order)])]) },
    { area: columns, rows: [listOf(order, (column) => sum([partOf(square, 0, column, order, 1)]))] },
    {
      area: diagonals,
      rows: [
        [diagonalSum(square, 1), diagonal],
        [diagonalSum(square, -1), antiDiagonal],
      ],
    },
  ];
}

const sum = (areas: Area[]): CellInput => ({ formula: `=SUM(${areas.map(addressOf).join(",")})` });

/** The diagonal that moves one column right (1) or left (-1) with each row. */
function diagonalSum(square: Area, direction: 1 | -1): CellInput {
  const order = square.rows;
  const cellIn = (row: number): Area => partOf(square, row, direction === 1 ? row : order - 1 - row);
  if (order <= MOST_SUM_ARGUMENTS) return sum(listOf(order, cellIn));
  const all = addressOf(square);
  const top = addressOf(cellIn(0));
  const across = direction === 1 ? `COLUMN(${all})-COLUMN(${top})` : `COLUMN(${top})-COLUMN(${all})`;
  return { formula: `=SUMPRODUCT((ROW(${all})-ROW(${top})=${across})*${all})` };
}

/** The squares whose sum of the first diagonal is among `entries`, the cells of `area`. A copied sheet has no record of them. */
export function squaresWithSums(area: Area, entries: CellValue[][]): Area[] {
  return entries.flatMap((cells, row) =>
    cells.flatMap((entry, column) => {
      const addresses =
        typeof entry === "string" && entry.startsWith("=SUM") && entry.match(/[A-Z]{1,3}\d{1,7}/g);
      if (!addresses) return [];
      const square = bounding(addresses.map(areaOf));
      const isInPlace = isSameArea(partOf(square, square.rows, square.rows), partOf(area, row, column));
      return isInPlace && square.rows === square.columns && entry === entryOf(diagonalSum(square, 1))
        ? [square]
        : [];
    }),
  );
}

// Saved workbooks hold these, whatever the translations say later.
const LABELS: readonly CellValue[] = ["diagonal ↘", "diagonal ↙", "対角線 ↘", "対角線 ↙"];

/** Whether `entries`, the cells of `part`, are live sums of `square` just as they were written, in any language. */
export function areSumsOf(words: Words, square: Area, part: Area, entries: CellValue[][]): boolean {
  const rows = sumBlocks(words, square).find(({ area }) => isSameArea(area, part))?.rows;
  const isAsWritten = (cell: CellInput, entry: CellValue): boolean =>
    typeof cell === "string" ? LABELS.includes(entry) : entryOf(cell) === entry;
  return (
    rows?.every((cells, row) => cells.every((cell, column) => isAsWritten(cell, entries[row][column]))) ??
    false
  );
}
