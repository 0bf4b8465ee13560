import { seededRandom } from "../../../../src/common/random";
import { PAPER_LEVELS, paperPuzzle } from "../../../../src/puzzles/minesweeper/engine/generate/paper";
import { minesweeperPrintable } from "../../../../src/puzzles/minesweeper/print/printable";
import { LANGUAGES } from "../../../../src/common/words";

/** Every way to place mines that meets the numbers, by trying both in each cell. */
function answersTo(numbers: readonly (number | null)[]): number[][] {
  const side = Math.sqrt(numbers.length);
  const around = (cell: number) =>
    [...numbers.keys()].filter(
      (near) =>
        Math.abs((near % side) - (cell % side)) < 2 &&
        Math.abs(Math.floor(near / side) - Math.floor(cell / side)) < 2,
    );
  const clues = numbers.flatMap((need, cell) =>
    need === null ? [] : { need, cells: around(cell).filter((near) => numbers[near] === null) },
  );
  const from = (placed: number[]): number[][] => {
    const fits = clues.every(
      ({ need, cells }) =>
        cells.filter((cell) => placed[cell] === 1).length <= need &&
        cells.filter((cell) => placed[cell] !== 0).length >= need,
    );
    if (!fits) return [];
    if (placed.length === numbers.length) return [placed];
    return (numbers[placed.length] === null ? [0, 1] : [0]).flatMap((mine) => from([...placed, mine]));
  };
  return from([]);
}

test.each(PAPER_LEVELS)("a puzzle for paper that is %s has one answer", (level) => {
  for (const [seed, side] of [6, 6, 7, 8].entries()) {
    const { numbers, mined } = paperPuzzle(side, level, seededRandom(seed));
    expect(answersTo(numbers)).toEqual([mined]);
  }
});

test("so has the worked example", () => {
  const { puzzle, solution } = minesweeperPrintable.instructions(LANGUAGES.en, []).example;
  expect(answersTo(puzzle.numbers)).toEqual([solution]);
});
