// The sudokus in a workbook: lines of text down a column, and grids of cells wherever they stand.
import { PuzzleError } from "../../../common/errors";
import {
  type WorkbookContents,
  type WorkbookSheet,
  addressIn,
  textsOf,
} from "../../../common/files/workbook";
import { gridsIn } from "./findGrids";
import type { Puzzle } from "./puzzle";
import { hasRules } from "./rules";
import { isLikePuzzle } from "./text/documents";
import { type Entry, isFull, isWords } from "./text/entries";
import { scanColumn, scanPuzzles } from "./text/read";
import { judged } from "./text/scan";

/** A1 of a sheet of ours begins so. Cages and regions are only drawn, so it also has them in writing. */
const [BOOK_RECORD, SHEET_RECORD] = ["Cell Puzzles", "Cell Puzzles sudoku "];
const ROW_AS_TEXT = /^(\d{9}|(?=.*\.\.)[\d.]{4,}|[\d.|, ]{17,40})$/;

/** As `scanPuzzles`. An entry's `line` is its row. Solutions and states of play are left out. */
export function scanWorkbook({ sheets }: WorkbookContents): Entry[] {
  const records = sheets.filter(({ hidden, rows }) => hidden && rows[0]?.[0] === BOOK_RECORD);
  const recorded = records.flatMap((sheet) => inColumns(sheet, textsOf(sheet)));
  const found = recorded.length > 0 ? recorded : sheets.flatMap(scanSheet);
  const unsolved = found.flatMap(({ puzzle }) => (puzzle && !isFull(puzzle) ? puzzle : []));
  // Solutions stand in the order of their puzzles, so each search begins where the last one ended.
  let next = 0;
  const isSolution = ({ givens }: Puzzle): boolean => {
    for (let tries = 0; tries < Math.min(unsolved.length, MOST_COMPARED); tries++) {
      const at = (next + tries) % unsolved.length;
      if (!isSolvedBy(unsolved[at], givens)) continue;
      next = at + 1;
      return true;
    }
    return false;
  };
  // The puzzle that a full grid solves may be the one that cannot be read.
  const hasFaults = found.some(({ error }) => error);
  const entries = found.filter(
    ({ puzzle }) => !(puzzle && isFull(puzzle) && (hasFaults || isSolution(puzzle))),
  );
  if (entries.some(({ error }) => error?.details.fault !== "stray-digits")) return entries;
  // Any table of small numbers has stray digits, so the first of them is enough.
  const error = new PuzzleError("empty", "The workbook has no puzzle", { details: { fault: "no-grid" } });
  return [...entries.slice(0, 1), { line: 1, address: "", error }];
}

const MOST_COMPARED = 2000;

const isSolvedBy = ({ givens }: Puzzle, digits: ArrayLike<number>): boolean =>
  givens.length === digits.length &&
  (givens as number[]).every((digit, cell) => !digit || digit === digits[cell]);

function scanSheet(sheet: WorkbookSheet): Entry[] {
  const texts = textsOf(sheet);
  const corner = texts[0]?.[0] ?? "";
  const [own] = corner.startsWith(SHEET_RECORD) ? scanPuzzles(corner.slice(SHEET_RECORD.length)) : [];
  if (own) texts[0][0] = "";
  const address = addressIn(sheet, 2, 1);
  const size = Math.sqrt(own?.puzzle?.givens.length ?? 0);
  const stands = (digit: number, cell: number): boolean =>
    !digit || Number(texts[2 + Math.floor(cell / size)]?.[1 + (cell % size)]) === digit;
  // The cells also hold the player's digits, and a killer's sums.
  if (own?.puzzle && (hasRules(own.puzzle) || Array.from(own.puzzle.givens).every(stands)))
    return [{ line: 3, address, puzzle: own.puzzle }];

  const lines = inColumns(sheet, texts);
  const grids = gridsIn(texts).flatMap(({ row, column, found }): Entry[] => {
    const place = { line: row + 1, address: addressIn(sheet, row, column) };
    if (!(found instanceof PuzzleError)) return [{ ...judged({ ...place, puzzle: found }), ...place }];
    // Small numbers beside a list are its ratings and the like.
    return lines.length > 0 && found.details.fault ? [] : [{ ...place, error: found }];
  });
  return [...lines, ...grids];
}

const isOfLine = ({ code, details }: PuzzleError): boolean =>
  ["digits-lost", "bad-format", "bad-shape"].includes(code) || String(details.clashing).includes("..");

function inColumns(sheet: WorkbookSheet, texts: string[][]): Entry[] {
  const isSign = (text: string): boolean =>
    text.length > 3 &&
    (ROW_AS_TEXT.test(text) || /^\d\.\d+e\+[67]\d|^\d\.\d+e\+80$/.test(text) || isLikePuzzle(text));
  return [...(texts[0] ?? []).keys()].flatMap((column) => {
    if (!texts.some((cells) => isSign(cells[column]))) return [];
    const values = texts.map((cells, row) => {
      const value = sheet.rows[row][column];
      // Several lines in one cell are one puzzle's rows, and a lone digit belongs to a grid of cells.
      if (typeof value !== "number" || `${value}` !== cells[column])
        return cells[column].replace(/\s*\n\s*/g, "/");
      return value > 16 || cells.every((cell, at) => at === column || cell === "") ? value : "";
    });
    const entries = scanColumn(values).filter((entry) => !isWords(entry));
    // Ids of nine digits are like rows too, so without a puzzle only clear faults count.
    const isList = entries.some(
      ({ puzzle, error }) =>
        puzzle ?? (error.details.unit === "cells" ? +error.details.found > 40 : isOfLine(error)),
    );
    return isList
      ? entries.map((entry) => ({ ...entry, address: addressIn(sheet, entry.line - 1, column) }))
      : [];
  });
}
