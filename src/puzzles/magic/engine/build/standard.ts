import { requireInteger } from "../../../../common/errors";
import { requirePossible } from "../kinds";
import { listOf, type Square } from "../square";

/** Four million cells: some tens of megabytes. */
export const MAX_ORDER = 2048;

/** The square that `magic(order)` gives in Octave and MATLAB. */
export function magic(order: number): Square {
  requireInteger("order", order, 1, MAX_ORDER);
  requirePossible(order, "standard");
  if (order % 2 === 1) return siamese(order);
  return order % 4 === 0 ? crossedBlocks(order) : strachey(order);
}

/** Order 1,000 has a million cells, so a construction fills a whole row at a time, without dividing. */
function fillRows(order: number, fill: (numbers: number[], row: number) => void): Square {
  // A row that starts with fractions is stored as bare doubles, which the garbage collector need not scan.
  const template = new Array<number>(order).fill(0.5);
  return listOf(order, (row) => {
    const numbers = template.slice();
    fill(numbers, row);
    return numbers;
  });
}

/** The walk up and to the right from the middle of the top row. Along a row, two digits in base n go up by 1 and 2. */
function siamese(order: number): Square {
  return fillRows(order, (numbers, row) => {
    let high = (row + ((order + 1) >> 1)) % order;
    let low = (row + 1) % order;
    for (let column = 0; column < order; column++) {
      numbers[column] = order * high + low + 1;
      high = high + 1 < order ? high + 1 : 0;
      low = low + 2 < order ? low + 2 : low + 2 - order;
    }
  });
}

/** Counts through the cells, but backwards on the diagonals of each 4×4 block. */
function crossedBlocks(order: number): Square {
  const size = order * order;
  return fillRows(order, (numbers, row) => {
    // Whether the row's outer two cells of each block count backwards, or its inner two.
    const way = ((row + 1) & 2) === 0 ? -1 : 1;
    let outer = way < 0 ? size - row * order : row * order + 1;
    let inner = size + 1 - outer;
    for (let column = 0; column < order; column += 4, outer += 4 * way, inner -= 4 * way) {
      numbers[column] = outer;
      numbers[column + 1] = inner - way;
      numbers[column + 2] = inner - 2 * way;
      numbers[column + 3] = outer + 3 * way;
    }
  });
}

/** Four copies of an odd square, with some columns exchanged between the upper and the lower two. */
function strachey(order: number): Square {
  const half = order >> 1;
  const quarter = siamese(half);
  const size = half * half;
  const width = half >> 1;
  return fillRows(order, (numbers, row) => {
    const lower = row >= half;
    const source = quarter[row % half];
    const first = row % half === width ? 1 : 0;
    for (let column = 0; column < half; column++) {
      const leftExchanged = column >= first && column < first + width;
      const rightExchanged = column > half - width;
      numbers[column] = source[column] + (lower !== leftExchanged ? 3 * size : 0);
      numbers[half + column] = source[column] + (lower !== rightExchanged ? size : 2 * size);
    }
  });
}
