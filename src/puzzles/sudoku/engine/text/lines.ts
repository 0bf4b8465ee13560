// The puzzles that stand on one line, alone or among an id, a rating, a link or a sentence.
import { fieldsOf } from "../../../../common/files/lines";
import type { Puzzle } from "../puzzle";
import { plainPuzzle, puzzleOfCells } from "./cells";
import { digitsLost, wrongSize } from "./faults";
import { type LineFormat, regionsBy } from "./formats/format";
import { stretchesOf, isMostlyMarks, isStretch } from "./rows";

const LENGTHS = [81, 36, 64, 100, 144, 256];
/** Longer than any row, so a stretch of this length is meant for a whole puzzle. */
const LONGER_THAN_A_ROW = 20;
/** Three rows of a 9×9, which some write on one line. */
const BAND = 27;
const OUTSIDE_WORDS = /[^\dA-Za-z._*?×・･·•∙⋅。□■◻☐○〇◯-]+/;
/** A 4×4 is as long as a row of a 16×16, but in a row no digit stands twice. */
const TINY = /^(?=.*([1-4]).*\1)[0-4._*?x-]{16}$/;
const SCIENTIFIC = /^\d([.,]\d{1,20})?e\+?(1[5-9]|[2-7]\d|80)$/i;
/** A rounded number, written out: past its first row and up to its 15th digit, then only zeros. */
const ROUNDED = /^[1-9]\d{8,13}[1-9]0{20,71}$/;

/** Throws where the line is meant for a puzzle and is not one. A solution beside a puzzle is among those it gives. */
export function puzzlesOnLine(line: string, formats: readonly LineFormat[]): Puzzle[] {
  if (line.length < 16 && !/[:?]|\de/i.test(line)) return [];
  const plain = plainRecord(line);
  if (plain) return [plain];
  for (const { pattern, read } of formats) {
    const match = pattern.exec(line);
    if (match) return [read(match)];
  }
  const groups = stretchesOf(line);
  const classic = line.length < 81 ? [] : classicOn(line, groups);
  if (/\de\+?\d\d|0{20}/i.test(line)) requireUnrounded(classic[0]?.join("") ?? line);
  if (classic.length === 2 && isRegionMap(classic[1]))
    return [{ ...puzzleOfCells(classic[0]), regions: regionsBy(classic[1]) }];

  if (classic.length === 0 && groups.length === 1 && groups[0].length === BAND) return [];
  const long = groups.filter((group) => group.length >= LONGER_THAN_A_ROW && isStretch(group));
  const tiny = groups.filter((group) => group.length === 16 && isMostlyMarks([...group]));
  const others = long.length > 0 || !tiny.some((group) => TINY.test(group)) ? long : tiny;
  const found = classic.length > 0 ? classic : others.map((group) => [...group]);
  // Beside a 9×9, a stretch that is no part of it is another one, cut short.
  const isStray = (group: string): boolean =>
    classic.length === 0 ||
    (/^[\d.]+$/.test(group) && !classic.some((cells) => cells.join("").includes(group)));
  const uneven = long.find((group) => !LENGTHS.includes(group.length) && isStray(group));
  const cut = uneven ?? groups.find((group) => found.length === 1 && isStartOf(found[0], group));
  if (cut) throw wrongSize("cells", cut.length);
  return found.map(puzzleOfCells);
}

/** A plain puzzle among short fields, such as an id and a rating, and perhaps its solution. */
function plainRecord(line: string): Puzzle | undefined {
  const [first = "", second, third] = line.match(/[^\s,;"]{20,}/g) ?? [];
  if (third || (second && !(second.length === 81 && isStartOf(second, first)))) return undefined;
  return /[.0]/.test(first) ? plainPuzzle(first) : undefined;
}

/** Whether `text` has blanks, and is the start or the whole of a puzzle that `solution` solves. */
function isStartOf(solution: ArrayLike<string>, text: string): boolean {
  for (let cell = 0; cell < solution.length; cell++) {
    const [digit, given = "."] = [solution[cell], text[cell]];
    if (digit < "1" || digit > "9" || (given !== digit && given !== "." && given !== "0")) return false;
  }
  return text.length > 3 && /[.0]/.test(text);
}

/** The cells of each different 9×9: unbroken, in even groups, or as 81 fields. */
function classicOn(line: string, groups: string[]): string[][] {
  // In a link, the first question mark is not a blank.
  const words = (line.includes("://") ? line.replace("?", " ") : line).split(OUTSIDE_WORDS);
  const unbroken = [...new Set([...words, ...groups].filter((word) => word.length === 81))]
    .map((word) => [...word])
    .filter((cells) => isMostlyMarks(cells) || hasOneOddMark(cells));
  if (unbroken.length > 0) return unbroken;
  if (/^[1-9 ]{81}$/.test(line) && line.includes("  ") && groups.length > 9) return [[...line]];
  // Uneven groups could be a short puzzle and a rating, or a short row and a long one.
  const isEven = groups.every(({ length }) => length * groups.length === 81) && new Set(groups).size > 1;
  const cells = isEven ? [...groups.join("")] : (fieldsOf({ text: line }, "\t;,", 81) ?? groups);
  return cells.length === 81 && isMostlyMarks(cells) && cells.some((cell) => /\d/.test(cell)) ? [cells] : [];
}

/** Digits among some mark that is not known for a blank: the error should name that mark. */
function hasOneOddMark(cells: string[]): boolean {
  const others = cells.filter((cell) => !/^\d$/.test(cell));
  return others.length < cells.length && new Set(others).size === 1;
}

function requireUnrounded(line: string): void {
  const isRounded = (word: string): boolean =>
    SCIENTIFIC.test(word) || (ROUNDED.test(word) && word.replaceAll("0", "").length > 2);
  const rounded = line.split(/[\s;"]+|,(?!\d{1,20}e)/i).find(isRounded);
  if (rounded) throw digitsLost(rounded);
}

/** A jigsaw's second string names nine regions of nine cells. Unlike in a solution, most cells equal the next. */
function isRegionMap(cells: string[]): boolean {
  if (cells.filter((cell, index) => cell === cells[index + 1]).length <= 20) return false;
  return [...new Set(cells)].every((name) => cells.filter((cell) => cell === name).length === 9);
}
