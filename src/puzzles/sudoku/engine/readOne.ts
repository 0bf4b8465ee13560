// Reads input that should hold a single puzzle, of any kind. Errors are those of `parse` and of `scanPuzzles`.
import { quoteCell } from "../../../common/cells";
import { PuzzleError } from "../../../common/errors";
import { readLink } from "../../../game/links";
import { readDigit } from "./entries";
import { readGrid } from "./parse";
import { requireShortText, wrongSize } from "./parsing/faults";
import { readPaste } from "./parsing/paste";
import type { Puzzle } from "./puzzle";
import type { Entry } from "./text/entries";
import { isWords, scanColumn, scanPuzzles } from "./text/read";
import { LARGEST_SIZE, SMALLEST_SIZE } from "./units";

/** From text, a shared link, or from the values of some cells. The digits of a classic puzzle, or of a square of cells, may clash. */
export function readOne(input: string | unknown[][]): Puzzle {
  if (typeof input === "string") {
    const text = readLink(input, "sudoku") ?? input;
    requireShortText(text.length);
    return onlyPuzzle(scanPuzzles(text), () => readGrid(text)) as Puzzle;
  }
  const size = input.length;
  const isSquare = size >= SMALLEST_SIZE && size <= LARGEST_SIZE && input.every((row) => row.length === size);
  if (isSquare && size !== 9) return readSquare(input.flat(), size);
  if (input.some((row) => row.length !== 1)) return { givens: Array.from(readGrid(input)) };
  return onlyPuzzle(scanColumn(input.flat()), () => readGrid(input)) as Puzzle;
}

/** The puzzle that was pasted down a column, a line to a cell, or undefined if the cells hold nothing like one. */
export function readColumn(lines: readonly unknown[]): Puzzle | undefined {
  return onlyPuzzle(scanColumn(lines), () => readPaste(lines.map((line) => [line])));
}

/** The reader of classic puzzles lets digits clash, and says more exactly what is wrong with one. */
function onlyPuzzle(entries: Entry[], readClassic: () => Uint8Array | undefined): Puzzle | undefined {
  const found = entries.filter((entry) => !isWords(entry));
  const puzzles = found.flatMap(({ puzzle }) => puzzle ?? []);
  if (puzzles.length > 1) throw wrongSize("puzzles", puzzles.length);
  if (puzzles.length === 1 && found.length === 1) return puzzles[0];

  const fault = found.find(({ error }) => error)?.error;
  const isOfAnotherKind =
    fault && (["bad-shape", "bad-format"].includes(fault.code) || (fault.details.size ?? 9) !== 9);
  if (fault && (isOfAnotherKind || isVariantClash(fault.details)))
    throw new PuzzleError(fault.code, fault.message, fault);
  const grid = readClassic();
  return grid && { givens: Array.from(grid) };
}

const isVariantClash = ({ unit, fault }: PuzzleError["details"]): boolean =>
  fault === "cage-digits" || fault === "broken-rule" || ["region", "diagonal", "cage"].includes(String(unit));

function readSquare(values: unknown[], size: number): Puzzle {
  const givens = values.map((value) => readDigit(value, size));
  if (givens.every((digit) => digit !== undefined)) return { givens };
  const cells = [...givens.keys()].filter((cell) => givens[cell] === undefined);
  const found = quoteCell(values[cells[0]]);
  throw new PuzzleError(
    "bad-cell",
    `Cell ${cells[0]} holds "${found}", not a number from 1 to ${size} or a blank`,
    {
      cells,
      details: { found, size },
    },
  );
}
