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

function toNextSquare(search: TracedSearch) {
  do search.step();
  while (search.state.status === "searching");
  return search.state.status === "paused";
}

test.each([
  ["diagonals", [0, 4, 8, 2, 6, 1, 3, 5, 7]],
  ["rows", range(9)],
] as const)("by %s it finds the eight squares of order 3, and counts every try", (by, path) => {
  const search = new TracedSearch({ order: 3, by });
  const found: string[] = [];
  while (toNextSquare(search)) found.push(String(search.state.cells));
  expect(found.sort()).toEqual(
    images(toSquare([8, 1, 6, 3, 5, 7, 4, 9, 2]))
      .map(String)
      .sort(),
  );
  expect(search.state).toMatchObject({ event: "exhausted", found: 8, tries: countTries([...path]) });
});

test("a try and its check are a step each, and a full line with another sum is shown", () => {
  const search = new TracedSearch({ order: 3, by: "diagonals" });
  for (let step = 0; step < 6; step++) search.step();
  expect(search.state).toMatchObject({
    cells: [1, 0, 0, 0, 2, 0, 0, 0, 3],
    depth: 2,
    wrongLine: [0, 4, 8],
    tries: 3,
  });
});

test("at order 4 the diagonals reach a square in under a third of the tries", () => {
  const tries = CELL_ORDERS.map((by) => {
    const search = new TracedSearch({ order: 4, by });
    toNextSquare(search);
    expect(isNormalMagic(toSquare(search.state.cells))).toBe(true);
    return search.state.tries;
  });
  expect(tries).toEqual([492_185, 1_762_756]);
});
