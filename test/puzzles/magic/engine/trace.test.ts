import { CELL_ORDERS, TracedSearch } from "../../../../src/puzzles/magic/engine/search/trace";
import { images, isNormalMagic, lines, range, toSquare } from "./reference";

/** The same search by plain recursion, counting each number that it puts down. */
function countTries(path: number[]) {
  const cells = Array(9).fill(0);
  const visit = (depth: number): number =>
    depth === 9
      ? 0
      : range(9, 1)
          .filter((number) => !cells.includes(number))
          .reduce((tries, number) => {
            cells[path[depth]] = number;
            const isWrong = lines(toSquare(cells)).some(
              (line) => !line.includes(0) && line[0] + line[1] + line[2] !== 15,
            );
            const below = isWrong ? 0 : visit(depth + 1);
            cells[path[depth]] = 0;
            return tries + 1 + below;
          }, 0);
  return visit(0);
}

test.each([
  ["diagonals", [0, 4, 8, 2, 6, 1, 3, 5, 7]],
  ["rows", range(9)],
] as const)("by %s it finds the eight squares of order 3, and counts every try", (by, path) => {
  const search = new TracedSearch(3, by);
  const found: string[] = [];
  for (search.advance(Infinity); search.trace.state === "found"; search.advance(Infinity))
    found.push(String(search.trace.cells));
  expect(found.sort()).toEqual(
    images(toSquare([8, 1, 6, 3, 5, 7, 4, 9, 2]))
      .map(String)
      .sort(),
  );
  expect(search.trace).toMatchObject({ state: "exhausted", found: 8, tries: countTries([...path]) });
});

test("a step is one try, and a full line with another sum is shown", () => {
  const search = new TracedSearch(3, "diagonals");
  search.advance(3);
  expect(search.trace).toMatchObject({
    cells: [1, 0, 0, 0, 2, 0, 0, 0, 3],
    cell: 8,
    wrongLine: [0, 4, 8],
    tries: 3,
  });
});

test("at order 4 the diagonals reach a square in under a third of the tries", () => {
  const [diagonals, rows] = CELL_ORDERS.map((by) => {
    const search = new TracedSearch(4, by);
    search.advance(Infinity);
    expect(isNormalMagic(toSquare([...search.trace.cells]))).toBe(true);
    return search.trace.tries;
  });
  expect(3 * diagonals).toBeLessThan(rows);
});
