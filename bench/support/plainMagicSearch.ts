import { cellOrder } from "../../src/puzzles/magic/engine";
import { linesOfSquare, normalSum, toRows, type Square } from "../../src/puzzles/magic/engine/square";

/** The article's search: every unused number in each cell, in `cellOrder`, and a check when a line is full. */
export function plainSearch(order: number): Square[] {
  const size = order * order;
  const sum = normalSum(order);
  const turnOf = cellOrder(order).flat();
  const cellAt = turnOf.map((_, turn) => turnOf.indexOf(turn));
  const filledAt = turnOf.map((_, turn) =>
    linesOfSquare(order).filter((line) => Math.max(...line.map((cell) => turnOf[cell])) === turn),
  );
  const cells = new Int32Array(size);
  const used = new Uint8Array(size + 1);
  const squares: Square[] = [];

  const fullLinesAreRight = (turn: number): boolean => {
    for (const line of filledAt[turn]) {
      let total = 0;
      for (const cell of line) total += cells[cell];
      if (total !== sum) return false;
    }
    return true;
  };
  const fill = (turn: number): void => {
    if (turn === size) return void squares.push(toRows(order, cells));
    for (let number = 1; number <= size; number++) {
      if (used[number]) continue;
      cells[cellAt[turn]] = number;
      if (!fullLinesAreRight(turn)) continue;
      used[number] = 1;
      fill(turn + 1);
      used[number] = 0;
    }
  };
  fill(0);
  return squares;
}
