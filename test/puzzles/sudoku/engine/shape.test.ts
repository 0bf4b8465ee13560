import { type Puzzle, unitsOf } from "../../../../src/puzzles/sudoku/engine";
import { conflictIn } from "../../../../src/puzzles/sudoku/engine/conflicts";
import { PEERS, UNITS } from "../../../../src/puzzles/sudoku/engine/grid";
import { shapeOf } from "../../../../src/puzzles/sudoku/engine/shape";
import { sudokuShapes as en } from "../../../../src/puzzles/sudoku/words/en/shapes";
import { sudokuShapes as ja } from "../../../../src/puzzles/sudoku/words/ja/shapes";
import { dataLines, testWithShared } from "../../../support/shared";

const blank = (size: number) => new Array<number>(size * size).fill(0);
const cage = (sum: number, ...cells: number[]) => ({ sum, cells });

test("a classic grid keeps its units and peers", () => {
  expect(unitsOf(new Uint8Array(81))).toEqual(UNITS);
  expect(shapeOf({ givens: blank(9) }).peers).toEqual(PEERS);
});

test("boxes are wider than they are tall, and diagonals come last", () => {
  const units = unitsOf({ givens: blank(6), diagonals: true });
  expect(units[13]).toEqual([3, 4, 5, 9, 10, 11]);
  expect(units.slice(18)).toEqual([
    [0, 7, 14, 21, 28, 35],
    [5, 10, 15, 20, 25, 30],
  ]);
});

testWithShared("every published variant is accepted, and its solution breaks no rule", () => {
  for (const line of ["variants", "hard-killers"].flatMap((file) => dataLines(`sudoku/${file}.jsonl`))) {
    const { puzzle, solution } = JSON.parse(line);
    expect(conflictIn(shapeOf(puzzle), solution)).toBeUndefined();
  }
});

test.each<[keyof typeof en.faults, Partial<Puzzle>, number[] | undefined]>([
  ["size", { givens: blank(3) }, undefined],
  ["needs-regions", { givens: blank(5) }, []],
  ["no-region", { regions: [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, -1, 4] }, [14, 15]],
  ["region-size", { regions: [0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3] }, [3, 4, 5, 6, 7]],
  ["two-cages", { cages: [cage(3, 0, 1), cage(4, 1, 2)] }, [1]],
  ["cage-size", { cages: [cage(11, 0, 1, 2, 3, 4)] }, [0, 1, 2, 3, 4]],
  ["cage-sum", { cages: [cage(8, 0, 1)] }, [0, 1]],
  ["cage-total", { cages: [cage(3, 4, 5), cage(6, 6, 7)] }, [4, 5, 6, 7]],
])("%s is named by its cells, in both languages", (fault, parts, cells) => {
  const refuse = () => shapeOf({ givens: blank(4), ...parts });
  expect(refuse).toThrow(expect.objectContaining({ cells, details: expect.objectContaining({ fault }) }));
  try {
    refuse();
  } catch ({ details }: any) {
    for (const words of [en, ja]) expect(words.faults[fault](["B3"], details)).not.toMatch(/undefined/);
  }
});

test.each<any>([
  { givens: null },
  { diagonals: "yes" },
  { regions: [0] },
  { cages: [null] },
  { cages: [cage(3, 0, 16)] },
  { candidates: [] },
  { candidates: blank(4).map(() => [5]) },
])("%j is refused", (parts) => {
  expect(() => shapeOf({ givens: blank(4), ...parts })).toThrow(
    expect.objectContaining({ code: "bad-argument" }),
  );
});

test("a conflict names the rule that it breaks", () => {
  const shape = shapeOf({ givens: blank(4), diagonals: true, cages: [cage(7, 1, 2, 6)] });
  const conflict = (digits: object) => conflictIn(shape, Object.assign(blank(4), digits));
  expect(conflict({ 0: 1, 15: 1 })).toMatchObject({ cells: [0, 15], details: { unit: "diagonal" } });
  expect(conflict({ 1: 1, 6: 1 })).toMatchObject({ cells: [1, 6], details: { unit: "cage" } });
  expect(conflict({ 1: 3, 6: 4 })).toMatchObject({ cells: [1, 2, 6], details: { fault: "cage-digits" } });
});
