import { quoteCell } from "../../../../common/cells";
import { PuzzleError } from "../../../../common/errors";
import { requireShortText } from "../parsing/faults";
import { ERROR_VALUE } from "../parsing/paste";
import { LINE_END } from "../parsing/text";
import type { Puzzle } from "../puzzle";
import type { Entry } from "./entries";
import { LARGEST_FILE, PuzzleReader } from "./reader";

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

function scanLines(lines: readonly string[]): Entry[] {
  const reader = new PuzzleReader();
  for (const line of lines) reader.push(line);
  return reader.end();
}

/** Whether the entry is only a line of words, in a list that has no titles. */
export const isWords = ({ error }: Entry): boolean =>
  error?.code === "wrong-size" && error.details.found === 0;

/** Every puzzle in a file or a paste. It throws the first fault, with `details.line`; `scanPuzzles` goes on instead. */
export function readPuzzles(text: string): Puzzle[] {
  const entries = scanPuzzles(text);
  const puzzles = entries.flatMap(({ puzzle }) => puzzle ?? []);
  const fault = entries.find((entry) => entry.error && (puzzles.length === 0 || !isWords(entry)));
  if (!fault?.error) return puzzles;
  const { code, message, cells, details } = fault.error;
  throw new PuzzleError(code, `Line ${fault.line}: ${message}`, {
    cells,
    details: { ...details, line: fault.line },
  });
}

/**
 * As `scanPuzzles`, for text that a spreadsheet has put down a column, a line to a cell. It took rows of digits for
 * numbers, which lost the zeros in front, and rules such as `+---+` for formulas, which show an error.
 */
export function scanColumn(values: readonly unknown[]): Entry[] {
  const isDigits = (value: unknown): boolean => typeof value === "number" && /^\d{1,9}$/.test(String(value));
  const widest = values.reduce<number>(
    (most, value) => (isDigits(value) ? Math.max(most, String(value).length) : most),
    0,
  );
  const width = [4, 6, 9].find((size) => size >= widest) ?? 0;
  const blanksAreZeros = !values.some(
    (value) => typeof value === "string" && /^[\d.]{4,9}$/.test(value) && value.includes("."),
  );
  return scanLines(
    values.map((value) => {
      if (typeof value === "string") return ERROR_VALUE.test(value) ? "---" : value;
      if (typeof value !== "number") return value === true || value === false ? quoteCell(value) : "";
      if (value >= 1e15) return value.toExponential();
      return isDigits(value) && blanksAreZeros
        ? String(value).padStart(width, "0")
        : String(value).replace(/^0\./, ".");
    }),
  );
}
