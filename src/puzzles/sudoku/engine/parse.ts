// Errors, and the `details` from which to word them:
//
//   empty         none
//   too-large     found, limit: characters of text
//   wrong-size    found, expected, and the unit that they count:
//                   "cells"    in all; 0 where the text holds nothing like a puzzle
//                   "rows"
//                   "columns"  with `row`, the first row at fault, counted from 0
//                   "puzzles"  the text holds several
//   bad-cell      found: what the first of `cells` holds; a digit from 1 to 9 or a blank is expected
//   conflict      digit: that of the first of `cells`; unit: the "row", "column" or "box" where it stands again
//   digits-lost   found: the number that a spreadsheet made of the puzzle, or of one of its rows
//   bad-shape     fault: "unknown-rule"; rule: one that follows the cells, and that a classic grid would lose
//   bad-argument  argument, found: the input is neither text nor rows of cells
//
// `cells` lists every cell of the puzzle that is at fault. Where a puzzle was pasted into the first
// column of an array, wrong-size and digits-lost list the cells that hold the paste.
import { quoteCell } from "../../../common/cells";
import { PuzzleError } from "../../../common/errors";
import { linesOf } from "../../../common/files/lines";
import { conflictIn } from "./conflicts";
import type { Grid } from "./grid";
import type { Puzzle } from "./puzzle";
import { plainShape } from "./shape";
import { puzzleOfValues } from "./text/cells";
import { isEmptyCell, isPaste, readPaste } from "./text/column";
import { type Entry, onlyPuzzle } from "./text/entries";
import { noDigits, requireShortText, wrongSize } from "./text/faults";
import { PuzzleReader } from "./text/reader";

/** Reads a puzzle from text in any common layout, or from the values of 9 × 9 cells. */
export function parse(input: string | unknown[][]): Grid {
  const grid = readGrid(input);
  const conflict = conflictIn(plainShape(), grid);
  if (conflict) throw conflict;
  return grid;
}

/** Like `parse`, but digits may clash, as they do in a grid that is being played. */
export function readGrid(input: string | unknown[][]): Grid {
  const { givens } = typeof input === "string" ? readText(input) : readValues(input);
  const grid = Uint8Array.from(givens);
  if (grid.every((digit) => digit === 0)) throw noDigits();
  return grid;
}

/** A part of `writePuzzle`'s line. Only its pencil marks can go without changing the puzzle. */
const RULE_PART = /[.\d]{16}~(?!marks)([a-z][a-z-]{0,40})/;

/** The reader without its table of formats, which give other kinds of puzzle and need libraries. */
function readText(text: string): Puzzle {
  requireShortText(text.length);
  const rule = RULE_PART.exec(text)?.[1];
  if (rule) {
    throw new PuzzleError("bad-shape", `A classic grid cannot hold the rule ${rule}. Use readPuzzles`, {
      details: { fault: "unknown-rule", rule },
    });
  }
  const entries: Entry[] = [];
  const reader = new PuzzleReader((entry) => entries.push(entry));
  for (const line of linesOf(text)) reader.line(line);
  reader.end();
  const puzzle = onlyPuzzle(entries, text.trim() === "");
  if (puzzle.givens.length !== 81) throw wrongSize("cells", puzzle.givens.length);
  if (puzzle.regions) throw wrongSize("puzzles", 2);
  return puzzle;
}

function readValues(rows: unknown[][]): Puzzle {
  // Unlike `every`, `findIndex` visits the holes of a sparse array.
  if (!Array.isArray(rows) || rows.findIndex((row) => !Array.isArray(row)) >= 0) {
    throw new PuzzleError("bad-argument", "input must be text, or an array of rows that are arrays", {
      details: { argument: "input", found: quoteCell(rows) },
    });
  }
  const column = rows.map((row) => row[0]);
  const isPasted = rows.every((row) => row.length <= 9 && row.slice(1).every(isEmptyCell)) && isPaste(column);
  return (isPasted && readPaste(column, readText)) || puzzleOfValues(rows, 9);
}
