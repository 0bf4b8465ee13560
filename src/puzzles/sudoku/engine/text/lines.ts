// The puzzles that stand on one line, in a program's format or as a character for each cell.
import { wrongSize } from "../parsing/faults";
import { groupsOf, isMostlyMarks } from "../parsing/line";
import { distinctPuzzlesIn, requireUnrounded } from "../parsing/oneLine";
import type { Puzzle } from "../puzzle";
import { puzzleOfCells } from "./cells";
import { regionsBy } from "./formats/format";
import { FORMATS } from "./formats";

/** Not 16, which is also a row of the largest grid. */
const OTHER_LENGTHS = [36, 64, 100, 144, 256];
/** Longer than any row, so a stretch of this length is meant for a whole puzzle. */
const LONGER_THAN_A_ROW = 20;

/** Throws where the line is meant for a puzzle and is not one. A solution beside a puzzle is among those it gives. */
export function puzzlesOnLine(line: string): Puzzle[] {
  if (line.length < LONGER_THAN_A_ROW && !/[:?e]/i.test(line)) return [];
  return plainFields(line) ?? anyPuzzlesOn(line);
}

/** A record with a plain puzzle, and perhaps its solution, among short fields such as an id or a rating. */
function plainFields(line: string): Puzzle[] | undefined {
  const long = line.split(/[\s,;"]+/).filter(({ length }) => length >= LONGER_THAN_A_ROW);
  const puzzles = long.map(plainPuzzle).filter((puzzle) => puzzle !== undefined);
  const isPlain =
    long.length > 0 && puzzles.length === long.length && !(long[1] && isRegionMap([...long[1]]));
  return isPlain ? puzzles : undefined;
}

function anyPuzzlesOn(line: string): Puzzle[] {
  for (const { pattern, read } of FORMATS) {
    const match = pattern.exec(line);
    if (match) return [read(match)];
  }
  const classic = distinctPuzzlesIn([line]);
  if (classic.length === 2 && isRegionMap(classic[1])) {
    return [{ ...puzzleOfCells(classic[0]), regions: regionsBy(classic[1]) }];
  }
  requireUnrounded(classic.length > 0 ? [classic[0].join("")] : [line]);
  if (classic.length > 0) return classic.map(puzzleOfCells);

  const stretches = groupsOf(line)
    .filter((group) => group.length >= LONGER_THAN_A_ROW && /[\dA-P]/.test(group))
    .map((group) => [...group])
    .filter((cells) => isMostlyMarks(cells) || cells.every((cell) => /[\dA-P.]/.test(cell)));
  const uneven = stretches.find(({ length }) => !OTHER_LENGTHS.includes(length));
  if (uneven) throw wrongSize("cells", uneven.length);
  return stretches.map(puzzleOfCells);
}

/** A jigsaw's second string names nine regions of nine cells. Unlike in a solution, most cells equal the next. */
function isRegionMap(cells: string[]): boolean {
  if (cells.filter((cell, index) => cell === cells[index + 1]).length <= 20) return false;
  return [...new Set(cells)].every((name) => cells.filter((cell) => cell === name).length === 9);
}

/** The puzzle of a line that is only 81 digits and dots, as nearly all are in a large file. */
export function plainPuzzle(line: string): Puzzle | undefined {
  // A line that ends in many zeros may be a number that a spreadsheet rounded.
  if (line.length !== 81 || line.endsWith("00000000000000000000")) return undefined;
  const givens = NO_GIVENS.slice();
  for (let cell = 0; cell < 81; cell++) {
    const digit = line.charCodeAt(cell) - ZERO;
    if (digit > 0 && digit <= 9) givens[cell] = digit;
    else if (digit !== 0 && digit !== DOT - ZERO) return undefined;
  }
  return { givens };
}

const ZERO = "0".charCodeAt(0);
const DOT = ".".charCodeAt(0);
const NO_GIVENS = Array.from({ length: 81 }, () => 0);
