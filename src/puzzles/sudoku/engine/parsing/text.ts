import { normalizeText } from "../../../../common/cells";
import type { Grid } from "../grid";
import { requireShortText, wrongSize } from "./faults";
import { pickRows } from "./layout";
import { groupsOf, isMostlyMarks, splitLine } from "./line";
import { findOneLinePuzzle, puzzlesIn, requireUnrounded } from "./oneLine";
import { readCells, readRows } from "./rows";

/** More lines than a puzzle and its notes can fill. They are not worth the time that splitting them takes. */
const MOST_LINES = 2000;
export const LINE_END = /\r\n|[\n\v\f\r\x85\u2028\u2029]/;
/** An error value such as #N/A is a bad cell, not a comment. */
const COMMENT = /(^| )(#(?![A-Z/0]{3,9}[!?]?([\t,;]|$))|\/\/)/;
const DATE = /^(\d{4}([-/.])\d\d?\2\d\d?|\d\d?([-/.])\d\d?\3\d{4})$/;
const ROW_NAME = /^ {0,9}(row ?|r)(?=\d\b)/i;
const INNERMOST_LIST = /[[{(][^[\]{}()]*[\]})]/g;

/** Reads the one puzzle that a text holds. */
export function readText(input: string): Grid {
  requireShortText(input.length);
  // Editors put one character for three dots. A wrong expansion would show in the count of cells.
  const text = normalizeText(input).replaceAll("…", "...").replaceAll("、", ",");
  if (text.trim() === "") return new Uint8Array(81);
  const lines = (listedRows(text) ?? text.split(LINE_END)).map(withoutComment).filter(Boolean);
  const spaced = spacedCells(lines);
  if (spaced) return readCells(spaced);

  const oneLine = findOneLinePuzzle(lines);
  if (!oneLine && lines.length > MOST_LINES) throw wrongSize("rows", lines.length);
  const rows = pickRows(
    lines
      .filter((line) => !isDate(line) && puzzlesIn(line).length === 0)
      .map((line) => splitLine(line.replace(ROW_NAME, "")))
      .filter((cells) => cells.length > 0),
  );
  const isGrid = rows.length === 9 && rows.every((row) => row.length === 9);
  if (isGrid && oneLine) return agreed(readRows(rows), readCells(oneLine));
  if (isGrid) return readRows(rows);
  requireUnrounded(oneLine ? [oneLine.join("")] : lines);
  return oneLine ? readCells(oneLine) : readOtherShape(rows, lines);
}

/** The rows of a list in a programming language, however it is spread over lines. */
function listedRows(text: string): string[] | undefined {
  const lists = (text.match(INNERMOST_LIST) ?? []).filter((list) => list.split(",").length >= 8);
  const rows = lists.map((list) => list.slice(1, -1).replace(/\s+/g, " ").trim().replace(/,$/, ""));
  // A list of rows in quotes is read as lines, and a note in brackets is no list at all.
  return rows.length > 1 || rows[0]?.split(",").length === 81 ? rows : undefined;
}

export function withoutComment(line: string): string {
  const start = line.search(COMMENT);
  return start < 0 ? line : line.slice(0, start);
}

/** Two dashes or dots could be blanks, so a date of nine characters is left to be read as a row. */
export function isDate(line: string): boolean {
  const text = line.trim();
  return DATE.test(text) && (text.length !== 9 || text.includes("/"));
}

/** The cells of a text that has spaces for blanks, if the lines' full width shows where they are. */
function spacedCells(lines: string[]): string[] | undefined {
  const width = 81 / lines.length;
  if ((width !== 9 && width !== 81) || !lines.some((line) => line.includes("  "))) return undefined;
  const hasGaps = lines.every((line) => /^(. ){8}.$/.test(line));
  const rows = hasGaps ? lines.map((line) => line.replace(/(.) /g, "$1")) : lines;
  return rows.every((row) => row.length === width && /^[1-9 ]+$/.test(row)) ? [...rows.join("")] : undefined;
}

/** Forums give a puzzle both drawn and on one line. */
function agreed(drawn: Grid, oneLine: Grid): Grid {
  if (drawn.some((digit, cell) => digit !== oneLine[cell])) throw wrongSize("puzzles", 2);
  return drawn;
}

/** A cell, a box's row or a band to a line. Anything else is refused in the terms that suit it best. */
function readOtherShape(rows: string[][], lines: string[]): Grid {
  if (rows.length >= 3) {
    return rows.every((row) => row.length * rows.length === 81) ? readCells(rows.flat()) : readRows(rows);
  }
  // A long stretch is the puzzle, and the rest its id or its rating.
  const stretches = lines.flatMap(groupsOf).map((group) => [...group]);
  const longest = stretches.filter(isMostlyMarks).reduce((most, { length }) => Math.max(most, length), 0);
  const total = rows.flat().length;
  throw wrongSize("cells", longest > 40 || total === 81 ? longest : total);
}
