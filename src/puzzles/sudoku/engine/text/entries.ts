// What a reader has found, in order. A solution, a state of play or a second picture beside a puzzle is left out.
import { PuzzleError } from "../../../../common/errors";
import { conflictIn } from "../conflicts";
import { boxOf, CELLS } from "../grid";
import { type Puzzle, requirePuzzle, sizeOfPuzzle } from "../puzzle";
import { shapeOf } from "../shape";

/** A puzzle, or why something that was meant for one is not. `line` is its first, from 1. */
export type Entry =
  | { readonly line: number; readonly puzzle: Puzzle; readonly error?: undefined }
  | { readonly line: number; readonly error: PuzzleError; readonly puzzle?: undefined };

/** "state" is a grid that its file calls a state of play. */
export type Form = "line" | "grid" | "state";

interface Found {
  readonly line: number;
  readonly puzzle: Puzzle;
  readonly form: Form;
}

export class Entries {
  hasPuzzle = false;
  private ready: Entry[] = [];
  private last?: Found;
  /** A full grid waits, because the puzzle that it solves may come next. */
  private waiting?: Found;

  addPuzzle(line: number, puzzle: Puzzle, form: Form): void {
    const found = { line, puzzle, form };
    if (this.last && repeats(found, this.last)) return;
    if (this.waiting && repeats(this.waiting, found)) this.waiting = undefined;
    this.flush();
    this.last = found;
    if (isFull(puzzle)) this.waiting = found;
    else this.admit(found);
  }

  addFault(line: number, error: unknown): void {
    if (!(error instanceof PuzzleError)) throw error;
    this.flush();
    this.ready.push({ line, error });
  }

  flush(): void {
    const { waiting } = this;
    this.waiting = undefined;
    if (waiting) this.admit(waiting);
  }

  take(): Entry[] {
    return this.ready.splice(0);
  }

  private admit({ line, puzzle }: Found): void {
    try {
      requireSound(puzzle);
      this.ready.push({ line, puzzle });
      this.hasPuzzle = true;
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      // Whoever names the cells needs the size.
      const details = { size: sizeOfPuzzle(puzzle), ...error.details };
      this.addFault(line, new PuzzleError(error.code, error.message, { cells: error.cells, details }));
    }
  }
}

const isFull = ({ givens }: Puzzle): boolean => !(givens as number[]).includes(0);
const hasOwnShape = ({ regions, diagonals, cages, rules }: Puzzle): boolean =>
  Boolean(regions || diagonals || cages || rules);

function repeats({ puzzle, form }: Found, { puzzle: original, form: originalForm }: Found): boolean {
  const { givens } = original;
  if (puzzle.givens.length !== givens.length || hasOwnShape(puzzle)) return false;
  for (let cell = 0; cell < givens.length; cell++) {
    if (givens[cell] !== 0 && givens[cell] !== puzzle.givens[cell]) return false;
  }
  if (form === "state" || (isFull(puzzle) && !isFull(original))) return true;
  if (puzzle.candidates) return form === "grid" && (originalForm === "line" || !original.candidates);
  return form !== originalForm && String(puzzle.givens) === String(givens);
}

function requireSound(puzzle: Puzzle): void {
  if (isSoundClassic(puzzle)) return;
  requirePuzzle(puzzle);
  const conflict = conflictIn(shapeOf(puzzle), puzzle.givens);
  if (conflict) throw conflict;
  const isEmpty =
    !puzzle.cages?.length && !puzzle.rules && !puzzle.candidates && !Array.from(puzzle.givens).some(Boolean);
  if (isEmpty) throw new PuzzleError("empty", "The puzzle has no digits");
}

/** For each cell, a bit for its row, its column and its box. */
const UNIT_BITS = Int32Array.from(
  CELLS,
  (cell) => (1 << Math.floor(cell / 9)) | (1 << (9 + (cell % 9))) | (1 << (18 + boxOf(cell))),
);
const unitsOfDigit = new Int32Array(10);

/** A quick yes for the common case, which a file may hold half a million of. */
function isSoundClassic(puzzle: Puzzle): boolean {
  const { givens } = puzzle;
  if (givens.length !== 81 || hasOwnShape(puzzle) || puzzle.candidates) return false;
  unitsOfDigit.fill(0);
  let hasDigit = false;
  for (let cell = 0; cell < 81; cell++) {
    const digit = givens[cell];
    if (digit === 0) continue;
    if (digit < 0 || digit > 9 || unitsOfDigit[digit] & UNIT_BITS[cell]) return false;
    unitsOfDigit[digit] |= UNIT_BITS[cell];
    hasDigit = true;
  }
  return hasDigit;
}
