import { countWithDiagonals } from "../../../../src/puzzles/magic/engine/count/diagonals";
import { diagonalPairs } from "../../../../src/puzzles/magic/engine/count/orderFive";
import { range, sum } from "./reference";

const orderings = (numbers: number[]): number[][] =>
  numbers.length === 0
    ? [[]]
    : numbers.flatMap((first) =>
        orderings(numbers.filter((other) => other !== first)).map((rest) => [first, ...rest]),
      );

/** Row and column sums only. The cells come in an order that fills lines early; each is forced if a line ends there. */
function countByBacktracking(cells: number[]) {
  const turns = [1, 2, 3, 11, 21, 13, 23, 22, 5, 7, 9, 17, 15, 19, 10, 14];
  const lacking = range(10).map(
    (line) => 65 - sum(range(5).map((at) => cells[line < 5 ? 5 * line + at : 5 * at + line - 5])),
  );
  const linesOf = turns.map((cell) => [Math.floor(cell / 5), 5 + (cell % 5)]);
  const ending = linesOf.map((own, turn) =>
    own.filter(
      (line) =>
        !linesOf
          .slice(turn + 1)
          .flat()
          .includes(line),
    ),
  );
  const fill = (turn: number, used: number): number => {
    if (turn === turns.length) return lacking.every((rest) => rest === 0) ? 1 : 0;
    const row = linesOf[turn][0];
    const column = linesOf[turn][1];
    const forced = ending[turn].length > 0;
    const low = forced ? Math.max(1, lacking[ending[turn][0]]) : 1;
    const high = Math.min(25, forced ? lacking[ending[turn][0]] : lacking[row]);
    let count = 0;
    for (let number = low; number <= high; number++) {
      if (used & (1 << number)) continue;
      lacking[row] -= number;
      lacking[column] -= number;
      count += fill(turn + 1, used | (1 << number));
      lacking[row] += number;
      lacking[column] += number;
    }
    return count;
  };
  return fill(
    0,
    cells.reduce((used, number) => used | (1 << number), 0),
  );
}

test.each([1, 7, 13])("a pair of diagonals round %i has as many squares as backtracking finds", (centre) => {
  const pairs = diagonalPairs(centre);
  const [first, second] = pairs[pairs.length >> 1];
  let expected = 0;
  // Of a square's eight images, one has the first set on the diagonal and the smaller end of each at the top.
  const upright = (numbers: number[]) => orderings(numbers).filter((order) => order[0] < order[3]);
  for (const down of upright(first)) {
    for (const up of upright(second)) {
      const cells = new Array(25).fill(0);
      [0, 6, 18, 24].forEach((cell, at) => (cells[cell] = down[at]));
      [4, 8, 16, 20].forEach((cell, at) => (cells[cell] = up[at]));
      cells[12] = centre;
      expected += countByBacktracking(cells);
    }
  }
  expect(expected).toBeGreaterThan(0);
  expect(countWithDiagonals(centre, first, second)).toBe(expected);
});

test("the pairs of diagonals are all the disjoint sets with the right sum, once each", () => {
  const others = range(25, 1).filter((number) => number !== 4);
  let sets: number[][] = [[]];
  for (let size = 0; size < 4; size++) {
    sets = sets.flatMap((set) =>
      others.filter((next) => next > (set[size - 1] ?? 0)).map((next) => [...set, next]),
    );
  }
  const diagonals = sets.filter((set) => sum(set) === 61);
  const expected = diagonals.flatMap((a, at) =>
    diagonals.slice(at + 1).flatMap((b) => (new Set([...a, ...b]).size === 8 ? `${a},${b}` : [])),
  );
  expect(diagonalPairs(4).map(String).join(" ")).toBe(expected.join(" "));
});
