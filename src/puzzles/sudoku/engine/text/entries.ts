// What a reader has found, in order. A solution, a state of play or a second picture beside a puzzle is left out.
import type { PuzzleError } from "../../../../common/errors";
import type { Puzzle } from "../puzzle";
import { hasRules } from "../rules";
import { noDigits, noPuzzle, wrongSize } from "./faults";

/** A puzzle, or why something that was meant for one is not. `line` is its first, from 1. */
export type Entry = {
  readonly line: number;
  /** In a workbook, its first cell, such as `Sheet1!B3`. */
  readonly address?: string;
} & (
  | { readonly puzzle: Puzzle; readonly error?: undefined }
  | { readonly error: PuzzleError; readonly puzzle?: undefined }
);

/** "state" is a grid that its file calls a state of play. */
export type TextForm = "line" | "grid" | "state";

interface Found {
  readonly line: number;
  readonly puzzle: Puzzle;
  readonly form: TextForm;
}

export class Entries {
  last?: Found;
  /** A full grid waits, because the puzzle that it solves may come next. */
  private waiting?: Found;

  constructor(private readonly emit: (entry: Entry) => void) {}

  add(entry: Entry, form: TextForm): void {
    const { line, puzzle } = entry;
    const found = puzzle && { line, puzzle, form };
    if (found && this.last && repeats(found, this.last)) return;
    if (found && this.waiting && repeats(this.waiting, found)) this.waiting = undefined;
    this.flush();
    this.last = found ?? this.last;
    if (puzzle && isFull(puzzle)) this.waiting = found;
    else this.emit(entry);
  }

  flush(): void {
    if (this.waiting) this.emit({ line: this.waiting.line, puzzle: this.waiting.puzzle });
    this.waiting = undefined;
  }
}

export const isFull = ({ givens }: Puzzle): boolean => !(givens as number[]).includes(0);

function repeats({ puzzle, form }: Found, { puzzle: original, form: originalForm }: Found): boolean {
  const { givens } = original;
  if (puzzle.givens.length !== givens.length || hasRules(puzzle)) return false;
  for (let cell = 0; cell < givens.length; cell++) {
    if (givens[cell] !== 0 && givens[cell] !== puzzle.givens[cell]) return false;
  }
  if (form === "state" || (isFull(puzzle) && !isFull(original))) return true;
  if (puzzle.candidates) return form === "grid" && (originalForm === "line" || !original.candidates);
  return form !== originalForm && String(puzzle.givens) === String(givens);
}

/** Whether the entry is only a line of words, in a list that has no titles. */
export const isWords = ({ error }: Entry): boolean =>
  error?.code === "wrong-size" && error.details.found === 0;

/** Fewer cells than this beside a single puzzle are a note on it. */
const SHORTEST_REMNANT = 5;

/** The puzzle of a text that should hold one, perhaps twice. */
export function onlyPuzzle(entries: readonly Entry[], isEmpty: boolean): Puzzle {
  const puzzles = new Map(
    entries.flatMap(({ puzzle }) => (puzzle ? [[JSON.stringify(puzzle), puzzle]] : [])),
  );
  if (puzzles.size > 1) throw wrongSize("puzzles", puzzles.size);
  const [puzzle] = puzzles.values();
  const faults = entries.flatMap(({ error }) => error ?? []);
  const fault = faults.find(({ details }) => details.unit !== "cells" || +details.found >= SHORTEST_REMNANT);
  if (fault || !puzzle) throw fault ?? faults[0] ?? (isEmpty ? noDigits() : noPuzzle());
  return puzzle;
}
