// Reads input that should hold a single puzzle, of any kind. Errors are those of `parse` and of `scanPuzzles`.
import { LINE_END } from "../../../common/files/lines";
import { readGrid } from "./parse";
import type { Puzzle } from "./puzzle";
import { puzzleOfValues } from "./text/cells";
import { isPaste, readPaste } from "./text/column";
import { type Entry, isWords, onlyPuzzle } from "./text/entries";
import { requireShortText } from "./text/faults";
import { scanColumn, scanLines } from "./text/read";
import { judged } from "./text/scan";
import { LARGEST_SIZE, SMALLEST_SIZE } from "./units";

/** From text, a shared link, or from the values of some cells. The digits of a classic puzzle, or of a square of cells, may clash. */
export function readOne(input: string | unknown[][]): Puzzle {
  if (typeof input === "string") return readText(input);
  const size = input.length;
  const isSquare = size >= SMALLEST_SIZE && size <= LARGEST_SIZE && input.every((row) => row.length === size);
  if (isSquare && size !== 9) return puzzleOfValues(input, size);
  const pasted = input.every((row) => row.length === 1) && readColumn(input.flat());
  return pasted || { givens: Array.from(readGrid(input)) };
}

/** The puzzle that was pasted down a column, a line to a cell, or undefined if the cells hold nothing like one. */
export function readColumn(values: readonly unknown[]): Puzzle | undefined {
  if (isPaste(values)) return readPaste(values, readText);
  // Short lines must be clearly a small puzzle, or clearly meant for one.
  const entries = scanColumn(values).filter((entry) => !isWords(entry));
  const isMeant = ({ puzzle, error }: Entry): unknown =>
    puzzle ?? (error.code === "bad-format" || (error.details.size ?? 9) !== 9);
  return entries.some(isMeant) ? onlyPuzzle(entries, false) : undefined;
}

function readText(text: string): Puzzle {
  requireShortText(text.length);
  return onlyPuzzle(scanLines(text.split(LINE_END), withClashes), false);
}

function withClashes(entry: Entry): Entry {
  const verdict = judged(entry);
  return verdict.error?.details.clashing ? entry : verdict;
}
