// Sue de Coq: cells where a box and a line cross, with partners in the line and in the box, that between them
// have only as many digits to use as there are cells. So every one of those digits is used.

import type { CandidateGrid } from "../board";
import { digitsOf, sizeOf } from "../masks";
import type { OnStep } from "../rung";
import { makeStep, type Step } from "../step";
import { Shortlist } from "./shortlist";

export const SUE_DE_COQ = 6.2;

/** In the crossing, and among the partners on each side. */
const MOST_CELLS = 4;

interface Group {
  cells: number[];
  digits: number;
}

function groupsAmong(board: CandidateGrid, pool: number[]): Group[] {
  const groups: Group[] = [{ cells: [], digits: 0 }];
  for (const cell of pool) {
    for (const { cells, digits } of groups.filter((group) => group.cells.length < MOST_CELLS)) {
      groups.push({ cells: [...cells, cell], digits: digits | board.candidates[cell] });
    }
  }
  return groups.slice(1);
}

/** How many of the crossing's digits some partners must take. */
const share = ({ cells, digits }: Group, core: Group): number => cells.length - sizeOf(digits & ~core.digits);

export function listSueDeCoqs(board: CandidateGrid, visit: OnStep): void {
  const { geometry } = board;
  // The digits that the two sides can do without are all needed by the crossing.
  const groupsIn = geometry.units.map((unit) =>
    groupsAmong(board, board.blanksAmong(unit)).filter(
      ({ cells, digits }) => sizeOf(digits) - cells.length < MOST_CELLS,
    ),
  );
  const shortlist = new Shortlist();
  for (const box of geometry.boxes) {
    for (const line of geometry.lines) {
      const crossing = board.blanksAmong(geometry.units[box]).filter((cell) => geometry.isIn(line, cell));
      for (const core of groupsAmong(board, crossing)) {
        const spare = sizeOf(core.digits) - core.cells.length;
        if (core.cells.length < 2 || spare < 2) continue;
        const [inLine, inBox] = [line, box].map((unit) =>
          groupsIn[unit].filter(
            (group) => share(group, core) > 0 && !group.cells.some((cell) => core.cells.includes(cell)),
          ),
        );
        for (const one of inLine) {
          for (const other of inBox) {
            if (
              (one.digits & other.digits & core.digits) !== 0 ||
              share(one, core) + share(other, core) !== spare
            )
              continue;
            if (one.cells.some((cell) => other.cells.includes(cell))) continue;
            const step = toStep(board, core, [line, box], [one, other]);
            shortlist.offer(step.eliminations, step.cells.length, () => step);
          }
        }
      }
    }
  }
  shortlist.forEach(visit);
}

function toStep(board: CandidateGrid, core: Group, units: number[], partners: Group[]): Step {
  const groups = [core, ...partners].map((group) => group.cells);
  const cells = groups.flat();
  const usedIn = partners.map(({ digits }, side) => digits | (core.digits & ~partners[1 - side].digits));
  const others = board.geometry.cells.filter((cell) => !cells.includes(cell));
  const lostBy = (cell: number): number =>
    units.reduce((lost, unit, side) => (board.geometry.isIn(unit, cell) ? lost | usedIn[side] : lost), 0);
  return makeStep({
    technique: "sue-de-coq",
    rating: SUE_DE_COQ,
    eliminations: others.flatMap((cell) => board.marksIn([cell], lostBy(cell))),
    focus: { units },
    units,
    cells,
    candidates: board.marksIn(cells),
    groups: groups.map((group) => board.marksIn(group)),
    proof: {
      kind: "sue-de-coq",
      core: { cells: core.cells, digits: digitsOf(core.digits) },
      sides: partners.map((group, side) => ({
        unit: units[side],
        cells: group.cells,
        digits: digitsOf(group.digits),
        used: digitsOf(usedIn[side]),
      })),
    },
  });
}
