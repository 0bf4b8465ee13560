// Live sums lie to the right of a square and below it, so that they fit wherever the square starts:
//
//    8   1   6  15
//    3   5   7  15
//    4   9   2  15
//   15  15  15  15  diagonal ↘
//               15  diagonal ↙
import { listOf } from "../../engines/magic/square";
import { type Area, addressOf, partOf } from "../../excel/address";
import type { Block, CellInput } from "../../excel/operations";
import type { Words } from "../../i18n";

const MOST_SUM_ARGUMENTS = 255;

export function sumAreas(square: Area): [rows: Area, columns: Area, diagonals: Area] {
  const order = square.rows;
  return [
    partOf(square, 0, order, order, 1),
    partOf(square, order, 0, 1, order),
    partOf(square, order, order, 2, 2),
  ];
}

/** The square and its sums, without the labels. */
export function withSums(square: Area): [most: Area, antiDiagonal: Area] {
  const order = square.rows;
  return [partOf(square, 0, 0, order + 1, order + 1), partOf(square, order + 1, order)];
}

/** The sums alone. */
export function sumCells(square: Area): Area[] {
  const order = square.rows;
  return [partOf(square, 0, order, order + 2, 1), partOf(square, order, 0, 1, order)];
}

export function sumBlocks(words: Words, square: Area): Block[] {
  const order = square.rows;
  const [rows, columns, diagonals] = sumAreas(square);
  const { diagonal, antiDiagonal } = words.magic.sumLabels;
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
