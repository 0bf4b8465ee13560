import fc from "fast-check";
import { seededRandom } from "../../../../src/common/random";
import { layMines } from "../../../../src/puzzles/minesweeper/engine/minefield";
import { MOST_CALLS, OpeningSearch } from "../../../../src/puzzles/minesweeper/engine/opening";

const size = { width: 10, height: 10, mines: 15 };

function run(setup) {
  const search = new OpeningSearch(setup);
  const calls: string[] = [];
  while (search.state.status === "searching") {
    search.step();
    const { event, stack, depth } = search.state;
    if (event === "call") calls.push(`${stack[depth].row} ${stack[depth].column} ${depth}`);
  }
  return { ...search.state, calls };
}

test("it makes the calls of plain recursion, and opens the same cells", () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(99), (seed, start) => {
      const minefield = layMines(size, start, seededRandom(seed));
      const calls: string[] = [];
      const isOpen = Array(100).fill(false);
      const isOn = (row, column) => row >= 0 && row < 10 && column >= 0 && column < 10;
      const open = (row, column, depth) => {
        calls.push(`${row} ${column} ${depth}`);
        if (!isOn(row, column) || isOpen[10 * row + column]) return;
        isOpen[10 * row + column] = true;
        const around = [0, 1, 2, 3, 5, 6, 7, 8].map((at) => [
          row - 1 + Math.floor(at / 3),
          column - 1 + (at % 3),
        ]);
        if (around.some(([r, c]) => isOn(r, c) && minefield[10 * r + c] === "*")) return;
        for (const [r, c] of around) open(r, c, depth + 1);
      };
      open(Math.floor(start / 10), start % 10, 0);
      expect(run({ size, minefield, start })).toMatchObject({
        event: "done",
        calls,
        isOpen,
        tries: calls.length,
      });
    }),
    { numRuns: 40 },
  );
});

test("without the check for an open cell, the stack overflows", () => {
  const { event, stack } = run({ size, minefield: `${".".repeat(99)}*`, start: 44, withoutCheck: true });
  expect([event, stack.length]).toEqual(["overflow", MOST_CALLS]);
});
