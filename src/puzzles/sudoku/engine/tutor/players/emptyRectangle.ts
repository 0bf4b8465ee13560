// A box whose places for a digit lie on one row and one column, joined to a line where the digit has two places.

import type { CandidateGrid } from "../board";
import { bitOf, sizeOf } from "../masks";
import type { OnStep } from "../rung";
import { makeStep, type Step } from "../step";

export const EMPTY_RECTANGLE = 4.3;

export function listEmptyRectangles(board: CandidateGrid, visit: OnStep): void {
  const { geometry } = board;
  const { size, boxes, units, rowOf, columnOf } = geometry;
  for (let digit = 1; digit <= size; digit++) {
    const pairs = geometry.lines.filter((line) => sizeOf(board.placesOf(line, digit)) === 2);
    for (const box of boxes) {
      const places = board.cellsFor(box, digit);
      if (places.length < 2) continue;
      for (const centre of units[box]) {
        const cross = [rowOf[centre], size + columnOf[centre]];
        const arms = cross.map((line) => places.filter((cell) => !geometry.isIn(line, cell)));
        if (arms.some((arm) => arm.length === 0) || arms[0].some((cell) => arms[1].includes(cell))) continue;
        cross.forEach((line, at) => {
          for (const pair of pairs) {
            const step = join(board, digit, box, line, arms[at], pair);
            if (step) visit(step);
          }
        });
      }
    }
  }
}

/** `off` holds the box's places that are not on `line`, which must have one end of the pair. */
function join(
  board: CandidateGrid,
  digit: number,
  box: number,
  line: number,
  off: number[],
  pair: number,
): Step | undefined {
  const { geometry } = board;
  const ends = board.cellsFor(pair, digit);
  const near = ends.find((cell) => geometry.isIn(line, cell));
  const far = ends.find((cell) => !geometry.isIn(line, cell));
  if (near === undefined || far === undefined || ends.some((cell) => geometry.isIn(box, cell)))
    return undefined;
  const on = board.cellsFor(box, digit).filter((cell) => !off.includes(cell));
  const cells = [...off, ...on, near, far];
  const eliminations = board.marksSeeing([far, ...off], digit).filter(({ cell }) => !cells.includes(cell));
  if (eliminations.length === 0) return undefined;
  const stops = [off[0], on[0], near, far].map((cell) => ({ cell, digit }));
  return makeStep({
    technique: "empty-rectangle",
    rating: EMPTY_RECTANGLE,
    eliminations,
    focus: { units: [box, pair], digit },
    units: [box, pair],
    cells,
    candidates: board.marksIn(cells, bitOf(digit)),
    links: stops.slice(1).map((to, at) => ({ from: stops[at], to, strong: at !== 1 })),
    proof: {
      kind: "strong-links",
      digit,
      links: [
        { unit: box, from: off, to: on },
        { unit: pair, from: [near], to: [far] },
      ],
      closed: false,
    },
  });
}
