// Puzzles that stand on one line, alone or among an id, a rating, a link or a sentence.
import { BLANK_MARKS } from "../../../../common/cells";
import { digitsLost, wrongSize } from "./faults";
import { groupsOf, isMostlyMarks, splitFields } from "./line";

const OUTSIDE_WORDS = new RegExp(`[^\\dA-Za-z${[...BLANK_MARKS].join("").replace("-", "\\-")}]+`);
const SCIENTIFIC = /^\d([.,]\d{1,20})?e\+?(1[5-9]|[2-7]\d|80)$/i;
/** A rounded number, written out: past its first row and up to its 15th digit, then only zeros. */
const ROUNDED = /^[1-9]\d{8,13}[1-9]0{20,71}$/;

/** The cells of the one such puzzle in `lines`, or `undefined` if there is none. */
export function findOneLinePuzzle(lines: string[]): string[] | undefined {
  const distinct = distinctPuzzlesIn(lines);
  if (distinct.length === 2) {
    // Collections often give the solution beside the puzzle.
    const puzzle = distinct.find((cells, index) => isFilledBy(cells, distinct[1 - index]));
    if (puzzle) return puzzle;
  }
  if (distinct.length > 1) throw wrongSize("puzzles", distinct.length);
  return distinct[0];
}

export function distinctPuzzlesIn(lines: string[]): string[][] {
  return [...new Map(lines.flatMap(puzzlesIn).map((cells) => [cells.join(""), cells])).values()];
}

/** Throws if a spreadsheet has taken a line of 81 digits for a number. */
export function requireUnrounded(lines: string[]): void {
  const rounded = lines.flatMap((line) => line.split(/[\s;"]+|,(?!\d{1,20}e)/i)).find(isRounded);
  if (rounded) throw digitsLost(rounded);
}

function isRounded(word: string): boolean {
  return SCIENTIFIC.test(word) || (ROUNDED.test(word) && word.replaceAll("0", "").length > 2);
}

export function puzzlesIn(line: string): string[][] {
  if (line.length < 80) return [];
  // In a link, the first question mark is not a blank.
  const words = (line.includes("://") ? line.replace("?", " ") : line).split(OUTSIDE_WORDS);
  const groups = groupsOf(line);
  const unbroken = [...words, ...groups].filter((word) => word.length === 81).map((word) => [...word]);
  const puzzles = unbroken.filter((cells) => isMostlyMarks(cells) || hasOneOddMark(cells));
  if (puzzles.length > 0) return puzzles;

  // Uneven groups could be a short puzzle and a rating, or a short row and a long one.
  const characters = [...groups.join("")];
  if (characters.length === 81 && groups.every((group) => group.length === groups[0].length)) {
    return isMostlyMarks(characters) && new Set(characters).size > 1 ? [characters] : [];
  }
  const cells = splitFields(line) ?? groups;
  return cells.length === 81 && isMostlyMarks(cells) ? [cells] : [];
}

/** Digits among some mark that is not known for a blank: the error should name that mark. */
function hasOneOddMark(cells: string[]): boolean {
  const others = cells.filter((cell) => !/^\d$/.test(cell));
  return others.length < cells.length && new Set(others).size === 1;
}

function isFilledBy(puzzle: string[], solution: string[]): boolean {
  const isDigit = (cell: string): boolean => /^[1-9]$/.test(cell);
  return solution.every(isDigit) && puzzle.every((cell, index) => !isDigit(cell) || cell === solution[index]);
}
