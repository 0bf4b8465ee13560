// Unique rectangles as players number them, types 1 to 6, and the hidden rectangle.

import type { CandidateGrid } from "../board";
import { type Escaped, escapesBy } from "../escapes";
import { bitOf, digitsOf, maskOf, sizeOf } from "../masks";
import type { OnStep } from "../rung";
import { makeStep } from "../step";
import { loopStep } from "../uniqueLoops";

export const HIDDEN_RECTANGLE = 4.7;

/** Clockwise or the reverse, from a corner that has nothing but the pair. */
type Corners = [number, number, number, number];

/** A rectangle is visited once for each corner that has nothing but the pair. */
function forEachRectangle(board: CandidateGrid, visit: (corners: Corners, pair: number) => void): void {
  const { size, cells, units, rowOf, columnOf, boxOf } = board.geometry;
  for (const start of cells) {
    if (!board.isBivalue(start)) continue;
    const pair = board.candidates[start];
    const holdsPair = (cell: number): boolean => cell !== start && (board.candidates[cell] & pair) === pair;
    for (const across of units[rowOf[start]].filter(holdsPair)) {
      for (const down of units[size + columnOf[start]].filter(holdsPair)) {
        const opposite = across + down - start;
        const corners: Corners = [start, across, opposite, down];
        const [a, b, c, d] = corners.map((cell) => boxOf[cell]);
        const isInTwoBoxes = a !== c && ((a === b && c === d) || (a === d && b === c));
        if (isInTwoBoxes && holdsPair(opposite)) visit(corners, pair);
      }
    }
  }
}

export function listUniqueRectangles(board: CandidateGrid, visit: OnStep): void {
  forEachRectangle(board, (corners, pair) => {
    const exits = corners
      .map((cell) => ({ cell, extras: board.candidates[cell] & ~pair }))
      .filter(({ extras }) => extras !== 0)
      .sort((a, b) => a.cell - b.cell);
    for (const escaped of [...escapesBy(board, exits, true), ...byXWing(board, corners, pair)]) {
      visit(loopStep(board, corners, pair, asPlayersPutIt(board, escaped)));
    }
  });
}

/** One extra digit is type 2 along a side and type 5 otherwise, and a naked set clears every unit that holds it. */
function asPlayersPutIt(board: CandidateGrid, escaped: Escaped): Escaped {
  const { geometry } = board;
  const { escape, eliminations } = escaped;
  if (escape.type === 2 && geometry.sharedUnits(escape.cells).length === 0) {
    return { escape: { ...escape, type: 5 }, eliminations };
  }
  if (escape.type !== 3) return escaped;
  const set = [...escape.cells, ...escape.partners];
  const alsoIn = geometry.sharedUnits(set).find((unit) => unit !== escape.unit);
  if (alsoIn === undefined) return escaped;
  const others = geometry.units[alsoIn].filter((cell) => !geometry.isIn(escape.unit, cell));
  const more = board.marksIn(others, maskOf(escape.digits));
  return more.length > 0
    ? { escape: { ...escape, alsoIn }, eliminations: [...eliminations, ...more] }
    : escaped;
}

/** Type 6: two opposite corners have only the pair, and a digit is confined to the rectangle in parallel lines. */
function byXWing(board: CandidateGrid, [start, across, opposite, down]: Corners, pair: number): Escaped[] {
  if (!board.isBivalue(opposite) || board.isBivalue(across) || board.isBivalue(down)) return [];
  const { size, rowOf, columnOf } = board.geometry;
  const cells = [across, down].sort((a, b) => a - b);
  const sides = [cells.map((cell) => rowOf[cell]), [start, opposite].map((cell) => size + columnOf[cell])];
  return digitsOf(pair).flatMap((digit): Escaped[] => {
    const units = sides.find((lines) => lines.every((line) => sizeOf(board.placesOf(line, digit)) === 2));
    return units
      ? [{ escape: { type: 6, units, cells, digit }, eliminations: board.marksIn(cells, bitOf(digit)) }]
      : [];
  });
}

export function listHiddenRectangles(board: CandidateGrid, visit: OnStep): void {
  const { size, rowOf, columnOf } = board.geometry;
  forEachRectangle(board, (corners, pair) => {
    const [corner, across, opposite, down] = corners;
    // With two plain corners on one side it is a unique rectangle of type 1 or 4.
    if (board.isBivalue(across) || board.isBivalue(down)) return;
    const units = [rowOf[opposite], size + columnOf[opposite]];
    for (const digit of digitsOf(pair)) {
      if (units.some((unit) => sizeOf(board.placesOf(unit, digit)) !== 2)) continue;
      const cells = [...corners].sort((a, b) => a - b);
      visit(
        makeStep({
          technique: "hidden-rectangle",
          rating: HIDDEN_RECTANGLE,
          eliminations: board.marksIn([opposite], pair & ~bitOf(digit)),
          focus: { units: board.geometry.boxesOf(cells) },
          units,
          cells,
          candidates: board.marksIn(cells, pair),
          links: [across, down].map((cell) => ({
            from: { cell: opposite, digit },
            to: { cell, digit },
            strong: true,
          })),
          proof: { kind: "hidden-rectangle", digits: digitsOf(pair), digit, corner, opposite },
        }),
      );
    }
  });
}
