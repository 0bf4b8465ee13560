import { requireInteger } from "../../../../common/errors";
import { MAX_ORDER } from "../build/standard";
import { type Square, squareOf } from "../square";

const UNNUMBERED = -1;

/**
 * Numbers the cells from 0 in the order in which the search fills them: down the diagonal, down the
 * anti-diagonal, then row by row. Diagonal cells lie on the most lines, so a wrong choice there fails soonest.
 */
export function cellOrder(order: number): Square {
  requireInteger("order", order, 1, MAX_ORDER);
  const numbering = squareOf(order, () => UNNUMBERED);
  let next = 0;
  const visit = (row: number, column: number): void => {
    if (numbering[row][column] === UNNUMBERED) numbering[row][column] = next++;
  };
  for (let row = 0; row < order; row++) visit(row, row);
  for (let row = 0; row < order; row++) visit(row, order - 1 - row);
  for (let row = 0; row < order; row++) for (let column = 0; column < order; column++) visit(row, column);
  return numbering;
}
