// What a player knows, in the form that the logic works on.
import { PuzzleError, requireInteger } from "../../../common/errors";
import { MAX_SIDE, neighboursOf, type Size } from "./board";

/** The number at `cell` says that exactly `need` of the covered `cells` are mines. */
export interface Clue {
  readonly cell: number;
  readonly need: number;
  readonly cells: readonly number[];
}

export interface VisibleBoard extends Size {
  /** The covered cells that are not yet known to be safe or mined. */
  readonly unknown: readonly number[];
  /** How many of them are mines. */
  readonly mines: number;
  readonly clues: readonly Clue[];
}

const COVERED = "#".charCodeAt(0);
const ZERO = "0".charCodeAt(0);

/** Reads a view: one string for each row, with "#" for a covered cell and "0" to "8" for an opened one. */
export function readView(view: readonly string[], mines: number): VisibleBoard {
  const size = sizeOf(view);
  requireInteger("mines", mines, 0, size.width * size.height);
  const text = view.join("");
  const stray = text.search(/[^#0-8]/);
  if (stray >= 0) {
    throw new PuzzleError("bad-cell", `Cell ${stray} is neither "#" nor a number from 0 to 8`, {
      cells: [stray],
      details: { found: text[stray] },
    });
  }
  const neighbours = neighboursOf(size);
  const unknown: number[] = [];
  const clues: Clue[] = [];
  for (let cell = 0; cell < text.length; cell++) {
    if (text.charCodeAt(cell) === COVERED) {
      unknown.push(cell);
      continue;
    }
    const need = text.charCodeAt(cell) - ZERO;
    const cells: number[] = [];
    for (const other of neighbours[cell]) if (text.charCodeAt(other) === COVERED) cells.push(other);
    if (need > cells.length) {
      throw new PuzzleError("conflict", `The ${need} in cell ${cell} has too few covered neighbours`, {
        cells: [cell],
      });
    }
    if (cells.length > 0) clues.push({ cell, need, cells });
  }
  return { width: size.width, height: size.height, unknown, mines, clues };
}

export function noMinefieldFits(): PuzzleError {
  return new PuzzleError("conflict", "No minefield fits both the numbers and the total of mines");
}

function sizeOf(view: readonly string[]): Size {
  if (Array.isArray(view) && view.length > MAX_SIDE) throw tooLarge();
  if (!Array.isArray(view) || [...view].some((row) => typeof row !== "string")) {
    throw new PuzzleError("bad-argument", "view must be an array with one string for each row", {
      details: { argument: "view" },
    });
  }
  if (view.every((row) => row === "")) throw new PuzzleError("empty", "The view has no cells");
  const width = view[0].length;
  if (width > MAX_SIDE) throw tooLarge();
  const row = view.findIndex((text) => text.length !== width);
  if (row >= 0) {
    throw new PuzzleError("wrong-size", `Row ${row} has ${view[row].length} cells, and row 0 has ${width}`, {
      details: { row, found: view[row].length, expected: width },
    });
  }
  return { width, height: view.length };
}

function tooLarge(): PuzzleError {
  return new PuzzleError("too-large", `A view has at most ${MAX_SIDE} rows and ${MAX_SIDE} columns`, {
    details: { max: MAX_SIDE },
  });
}
