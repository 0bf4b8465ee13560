import { plainShape } from "../engine/shape";

/** The cells whose digit is also in their row, column or box. */
export function clashingCells(givens: readonly number[]): number[] {
  const { peers } = plainShape(Math.sqrt(givens.length));
  return givens.flatMap((digit, cell) =>
    digit > 0 && peers[cell].some((peer) => givens[peer] === digit) ? [cell] : [],
  );
}
