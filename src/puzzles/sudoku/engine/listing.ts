// The contents of a puzzle file, small enough to keep and to pass between threads.
import { type ErrorFacts, factsOf } from "../../../common/errors";
import { LARGEST_FILE, unreadKind } from "../../../common/files/faults";
import { LINE_END } from "../../../common/files/lines";
import type { FileBytes } from "../../../common/files/kinds";
import { type FileContents, readFile } from "../../../common/files/open";
import { type PuzzleKind, kindOfPuzzle } from "./kinds";
import { lineOf } from "./solveLine";
import type { Entry } from "./text/entries";
import { requireShortText } from "./text/faults";
import { Scanner } from "./text/scan";
import { writePuzzle } from "./text/write";
import { scanWorkbook } from "./workbook";

/** A puzzle as one line, or a fault, and where it starts. */
export interface Listed extends Pick<Entry, "line" | "address"> {
  readonly puzzle?: string;
  /** Absent for a classic puzzle. */
  readonly kind?: PuzzleKind;
  readonly error?: ErrorFacts;
}

export function listed({ puzzle, error, ...place }: Entry): Listed {
  if (!puzzle) return { ...place, error: factsOf(error) };
  const isClassic = puzzle.givens.length === 81 && Object.keys(puzzle).length === 1;
  return isClassic
    ? { ...place, puzzle: lineOf(puzzle.givens) }
    : { ...place, puzzle: writePuzzle(puzzle), kind: kindOfPuzzle(puzzle) };
}

/** Pasted text, or a file. */
export type PuzzleSource = string | FileBytes;

export async function scanSource<Kept>(source: PuzzleSource, keep: (entry: Entry) => Kept): Promise<Kept[]> {
  return scanFile(typeof source === "string" ? { kind: "text", text: source } : await readFile(source), keep);
}

/** What `keep` makes of each puzzle and fault in a file. */
export function scanFile<Kept>(file: FileContents, keep: (entry: Entry) => Kept): Kept[] {
  if (file.kind === "picture") throw unreadKind("picture");
  if (file.kind === "workbook") return scanWorkbook(file.workbook).map(keep);
  requireShortText(file.text.length, LARGEST_FILE);
  const kept: Kept[] = [];
  const scanner = new Scanner((entry) => kept.push(keep(entry)));
  for (const line of file.text.split(LINE_END)) scanner.push(line);
  scanner.end();
  return kept;
}
