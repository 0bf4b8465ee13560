// The contents of a puzzle file, small enough to keep and to pass between threads.
import { type ErrorFacts, factsOf } from "../../../common/errors";
import { type Kind, kindOfPuzzle } from "./kinds";
import { requireShortText } from "./parsing/faults";
import { LINE_END } from "./parsing/text";
import { lineOf } from "./solveLine";
import type { Entry } from "./text/entries";
import { LARGEST_FILE, PuzzleReader } from "./text/reader";
import { writePuzzle } from "./text/write";

/** A puzzle as one line, or a fault, and the line of the text where it starts. */
export interface Listed {
  readonly line: number;
  readonly puzzle?: string;
  /** Absent for a classic puzzle. */
  readonly kind?: Required<Kind>;
  readonly error?: ErrorFacts;
}

function listed({ line, puzzle, error }: Entry): Listed {
  if (!puzzle) return { line, error: factsOf(error) };
  const isClassic = puzzle.givens.length === 81 && Object.keys(puzzle).length === 1;
  return isClassic
    ? { line, puzzle: lineOf(puzzle.givens) }
    : { line, puzzle: writePuzzle(puzzle), kind: kindOfPuzzle(puzzle) };
}

export function listPuzzles(text: string): Listed[] {
  requireShortText(text.length, LARGEST_FILE);
  const reader = new PuzzleReader();
  const entries: Listed[] = [];
  for (const line of text.split(LINE_END)) {
    reader.push(line);
    for (const entry of reader.take()) entries.push(listed(entry));
  }
  return entries.concat(reader.end().map(listed));
}
