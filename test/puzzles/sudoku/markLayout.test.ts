import { Shape } from "../../../src/puzzles/sudoku/engine/shape";
import { CELL } from "../../../src/puzzles/sudoku/ui/board/geometry";
import { layOutMarks } from "../../../src/puzzles/sudoku/ui/board/markLayout";

const SLACK = 0.01;
/** Where the board writes a sum of two digits. */
const SUM = { left: 2, top: 1.5, right: 13, bottom: 10.5 };

const boxesOf = ({ points, width, height }) =>
  points.map(({ x, y }) => ({
    left: x - width / 2,
    right: x + width / 2,
    top: y - height / 2,
    bottom: y + height / 2,
  }));

const overlap = (one, other) =>
  Math.min(one.right, other.right) - Math.max(one.left, other.left) > SLACK &&
  Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK;

test.each([9, 16])("in a grid of %i, no mark touches another, a sum or the cell's edge", (size) => {
  const shape = new Shape(size, { cages: [{ sum: 12, cells: [0, 1] }] });
  const faults: number[][] = [];
  for (const cell of [0, 1, 2])
    for (let corners = 0; corners <= size; corners++)
      for (let centres = 0; centres <= size; centres++) {
        const marks = Object.values(layOutMarks(shape, cell, centres, corners)).flatMap(boxesOf);
        const boxes = cell === 0 ? [SUM, ...marks] : marks;
        const isSound =
          marks.length === corners + centres &&
          marks.every((box) => Object.values<number>(box).every((edge) => edge > 1 && edge < CELL - 1)) &&
          boxes.every((box, at) => !boxes.slice(0, at).some((other) => overlap(box, other)));
        if (!isSound) faults.push([cell, corners, centres]);
      }
  expect(faults).toEqual([]);
});
