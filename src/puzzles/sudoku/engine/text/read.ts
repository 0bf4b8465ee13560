import { quoteCell } from "../../../../common/cells";
import { PuzzleError } from "../../../../common/errors";
import { LARGEST_FILE } from "../../../../common/files/faults";
import { LINE_END } from "../../../../common/files/lines";
import type { Puzzle } from "../puzzle";
import { linesOfColumn } from "./column";
import { type Entry, isWords } from "./entries";
import { requireShortText } from "./faults";
import { Scanner } from "./scan";

export { isWords };

/** Every puzzle in a file or a paste, and every fault, in order. There is always one or the other. */
export function scanPuzzles(text: string): Entry[] {
  if (typeof text !== "string") {
    throw new PuzzleError("bad-argument", "text must be a string", {
      details: { argument: "text", found: quoteCell(text) },
    });
  }
  requireShortText(text.length, LARGEST_FILE);
  return scanLines(text.split(LINE_END));
}

export function scanLines(lines: readonly string[], judge?: (entry: Entry) => Entry): Entry[] {
  const entries: Entry[] = [];
  const scanner = new Scanner((entry) => entries.push(entry), judge);
  for (const line of lines) scanner.push(line);
  scanner.end();
  return entries;
}

/** Every puzzle in a file or a paste. It throws the first fault, with `details.line`; `scanPuzzles` goes on instead. */
export function readPuzzles(text: string): Puzzle[] {
  const entries = scanPuzzles(text);
  const puzzles = entries.map(({ puzzle }) => puzzle).filter((puzzle) => puzzle !== undefined);
  const fault = entries.find((entry) => entry.error && (puzzles.length === 0 || !isWords(entry)));
  if (!fault?.error) return puzzles;
  const { code, message, cells, details } = fault.error;
  throw new PuzzleError(code, `Line ${fault.line}: ${message}`, {
    cells,
    details: { ...details, line: fault.line },
  });
}

/** As `scanPuzzles`, for text that a spreadsheet has put down a column, a line to a cell. */
export const scanColumn = (values: readonly unknown[]): Entry[] => scanLines(linesOfColumn(values));
