// Simple colouring: the cells that a digit's strong links join take two colours, and one colour is wholly true.

import type { CandidateGrid } from "../board";
import { bitOf, sizeOf } from "../masks";
import type { OnStep } from "../rung";
import { type Link, makeStep, type Step } from "../step";

export const SIMPLE_COLOURING = 5.4;

interface Cluster {
  digit: number;
  colours: [number[], number[]];
  units: number[];
  links: Link[];
}

export function listColourings(board: CandidateGrid, visit: OnStep): void {
  const { size, cells } = board.geometry;
  for (let digit = 1; digit <= size; digit++) {
    const holders = cells.filter((cell) => board.has(cell, digit));
    const coloured = new Set<number>();
    for (const start of holders) {
      if (coloured.has(start)) continue;
      const cluster = clusterFrom(board, digit, start, coloured);
      const step = cluster.links.length > 1 && conclude(board, cluster, holders);
      if (step) visit(step);
    }
  }
}

function clusterFrom(board: CandidateGrid, digit: number, start: number, coloured: Set<number>): Cluster {
  const cluster: Cluster = { digit, colours: [[start], []], units: [], links: [] };
  const queue = [{ cell: start, colour: 0 }];
  coloured.add(start);
  for (const { cell, colour } of queue) {
    for (const unit of board.geometry.unitsOf[cell]) {
      if (sizeOf(board.placesOf(unit, digit)) !== 2) continue;
      const [other] = board.cellsFor(unit, digit).filter((each) => each !== cell);
      if (coloured.has(other)) continue;
      coloured.add(other);
      queue.push({ cell: other, colour: 1 - colour });
      cluster.colours[1 - colour].push(other);
      cluster.units.push(unit);
      cluster.links.push({ from: { cell, digit }, to: { cell: other, digit }, strong: true });
    }
  }
  return cluster;
}

function conclude(
  board: CandidateGrid,
  { digit, colours, units, links }: Cluster,
  holders: number[],
): Step | undefined {
  const seesAny = (cell: number, colour: number[]): boolean =>
    colour.some((other) => board.geometry.sees(cell, other));
  const cells = colours.flat();
  const wrong = colours.find((colour) => colour.some((cell) => seesAny(cell, colour)));
  const victims =
    wrong ??
    holders.filter((cell) => !cells.includes(cell) && colours.every((colour) => seesAny(cell, colour)));
  if (victims.length === 0) return undefined;
  const first = wrong?.find((cell) => seesAny(cell, wrong));
  const clash = first === undefined ? [] : [first, victims.filter((cell) => seesAny(cell, [first]))[0]];
  return makeStep({
    technique: "simple-colouring",
    rating: SIMPLE_COLOURING,
    eliminations: board.marksIn(victims, bitOf(digit)),
    focus: { units: [units[0]], digit },
    units,
    cells,
    candidates: board.marksIn(cells, bitOf(digit)),
    links,
    groups: colours.map((colour) => board.marksIn(colour, bitOf(digit))),
    proof: { kind: "colouring", digit, colours, clash },
  });
}
