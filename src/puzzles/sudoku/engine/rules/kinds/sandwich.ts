import { centreOf, type Point, towards } from "../decoration";
import { sumOf, takeOutside } from "../inventing";
import { type RuleKind, withSum, type WithSum } from "../ruleKind";

/** The rows, then the columns. */
const linesOf = (size: number): number[][] =>
  Array.from({ length: 2 * size }, (_, line) =>
    Array.from({ length: size }, (_, at) => (line < size ? line * size + at : at * size + line - size)),
  );

const beforeFirst = (cells: number[], size: number): Point =>
  towards(centreOf(cells[0], size), centreOf(cells[1], size), -1);

/** In a whole row or column, the digits between 1 and the largest add up to the sum. */
export const sandwich: RuleKind<WithSum<"sandwich">> = {
  ...withSum("sandwich"),
  fits({ cells }, size) {
    const step = cells[1] - cells[0];
    const isEven = cells.length === size && cells.every((cell, at) => cell === cells[0] + at * step);
    return isEven && (Math.abs(step) === size || (Math.abs(step) === 1 && Math.min(...cells) % size === 0));
  },
  constraints: ({ cells, sum }) => [{ type: "sandwich", cells, total: sum }],
  draw: ({ cells, sum }, { size }) => [
    { type: "label", at: beforeFirst(cells, size), text: `${sum}`, height: 0.5 },
  ],
  invent(solution, _, taken) {
    const size = Math.sqrt(solution.length);
    return linesOf(size)
      .filter((cells) => takeOutside(taken, beforeFirst(cells, size)))
      .map((cells) => {
        const digits = cells.map((cell) => solution[cell]);
        const ends = [digits.indexOf(1), digits.indexOf(size)];
        return {
          kind: "sandwich",
          cells,
          sum: sumOf(digits.slice(Math.min(...ends) + 1, Math.max(...ends))),
        };
      });
  },
};
