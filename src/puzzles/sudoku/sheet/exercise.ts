import { type Puzzle, sizeOfPuzzle } from "../engine/puzzle";
import { boxRegions, unitsFor } from "../engine/units";
import { type Area, cellOf } from "../../../print/layout/area";
import type { WorkbookExercise, CheckRule } from "../../../print/layout/exercise";
import { breachesOf } from "./breaches";

/** The rules of a sudoku that stands in `grid`. Nothing here knows its solution. */
export function sudokuExercise(puzzle: Puzzle, grid: Area): Omit<WorkbookExercise, "verdict" | "words"> {
  const size = sizeOfPuzzle(puzzle);
  const areas = Array.from(puzzle.givens, (_, cell) => cellOf(grid, cell));
  const areasOf = (cells: readonly number[]): Area[] =>
    [...cells].sort((a, b) => a - b).map((cell) => areas[cell]);
  const units = unitsFor(size, puzzle.regions ?? boxRegions(size), puzzle.diagonals ?? false);
  const rules: CheckRule[] = units.map((unit) => ({ kind: "each-once", cells: areasOf(unit) }));
  for (const { sum, cells } of puzzle.cages ?? []) {
    if (sum > 0) rules.push({ kind: "sum", cells: areasOf(cells), sum });
    const isWithinUnit = units.some((unit) => cells.every((cell) => unit.includes(cell)));
    if (!isWithinUnit) rules.push({ kind: "different", cells: areasOf(cells) });
  }
  for (const { cells, formula } of breachesOf(size, puzzle))
    rules.push({ kind: "formula", cells: cells.map((cell) => areas[cell]), formula: `NOT(${formula})` });
  return {
    blanks: areas.filter((_, cell) => !puzzle.givens[cell]),
    accepts: { kind: "whole", min: 1, max: size },
    rules,
  };
}
