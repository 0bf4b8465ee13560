// The law of leftovers: n lines and n regions each hold every digit n times, so the cells that only the lines
// have hold the same digits as those that only the regions have.

import type { CandidateGrid } from "../board";
import { type Geometry, keptFor } from "../geometry";
import { bitOf } from "../masks";
import type { TechniqueSearch } from "../rung";
import { makeStep, type Mark, type Proof, type Step } from "../step";
import { runsOfLines } from "./areas";

export const LEFTOVERS = 3.1;

/** On each side. More are too many to compare by eye. */
const MOST_LEFTOVERS = 6;

type Leftovers = Omit<Extract<Proof, { kind: "leftovers" }>, "kind">;

/** Each run of lines with the regions that lie most within it, those with the fewest leftovers first. */
const leftoversOf = keptFor((geometry: Geometry): Leftovers[] => {
  const { size, units, boxes, boxOf, rowOf, columnOf } = geometry;
  const found: Leftovers[] = [];
  for (let count = 1; count < size; count++) {
    for (const lines of runsOfLines(geometry, count)) {
      const overlap = new Array<number>(units.length).fill(0);
      for (const line of lines) for (const cell of units[line]) overlap[boxOf[cell]]++;
      const regions = [...boxes].sort((a, b) => overlap[b] - overlap[a]).slice(0, count);
      const leftOver = regions.reduce((sum, region) => sum + size - overlap[region], 0);
      if (leftOver === 0 || leftOver > MOST_LEFTOVERS) continue;
      const lineOf = (cell: number): number =>
        geometry.isRow(lines[0]) ? rowOf[cell] : size + columnOf[cell];
      const cellsOf = (some: number[]): number[] => some.flatMap((unit) => units[unit]).sort((a, b) => a - b);
      found.push({
        lines,
        regions: regions.sort((a, b) => a - b),
        innies: cellsOf(lines).filter((cell) => !regions.includes(boxOf[cell])),
        outies: cellsOf(regions).filter((cell) => !lines.includes(lineOf(cell))),
      });
    }
  }
  return found.sort((one, other) => one.innies.length - other.innies.length);
});

/** The candidates of `side` for which `other` has no match: neither a candidate, nor a digit yet to be matched. */
function unmatched(board: CandidateGrid, side: number[], other: number[]): Mark[] {
  const timesIn = (cells: number[], digit: number): number =>
    cells.filter((cell) => board.digits[cell] === digit).length;
  let matched = 0;
  for (const cell of other) {
    const digit = board.digits[cell];
    if (digit === 0) matched |= board.candidates[cell];
    else if (timesIn(other, digit) > timesIn(side, digit)) matched |= bitOf(digit);
  }
  return board.marksIn(side, ~matched);
}

/** A digit that `other` has more often than `side`, and for which `side` has one place. */
function owed(board: CandidateGrid, side: number[], other: number[]): Mark[] {
  for (const digit of other.map((cell) => board.digits[cell])) {
    const isDigit = (cell: number): boolean => board.digits[cell] === digit;
    if (digit === 0 || other.filter(isDigit).length <= side.filter(isDigit).length) continue;
    const places = board.marksIn(side, bitOf(digit));
    if (places.length === 1) return places;
  }
  return [];
}

export const findLeftovers: TechniqueSearch = (board, accept) => {
  for (const leftovers of leftoversOf(board.geometry)) {
    const { innies, outies } = leftovers;
    const placements = [...owed(board, innies, outies), ...owed(board, outies, innies)].slice(0, 1);
    const eliminations =
      placements.length > 0 ? [] : [...unmatched(board, innies, outies), ...unmatched(board, outies, innies)];
    if (placements.length + eliminations.length === 0) continue;
    const step = toStep(leftovers, placements, eliminations);
    if (accept(step)) return step;
  }
  return undefined;
};

function toStep(
  { lines, regions, innies, outies }: Leftovers,
  placements: Mark[],
  eliminations: Mark[],
): Step {
  return makeStep({
    technique: "law-of-leftovers",
    rating: LEFTOVERS + (innies.length - 1) / 10,
    placements,
    eliminations,
    focus: { units: [...lines] },
    units: [...lines],
    cells: [...innies, ...outies],
    proof: {
      kind: "leftovers",
      lines: [...lines],
      regions: [...regions],
      innies: [...innies],
      outies: [...outies],
    },
  });
}
