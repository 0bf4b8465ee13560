import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { DecodeStream } from "encoding-sniffer";
import { LINE_END } from "../../puzzles/sudoku/engine/parsing/text";
import type { Entry } from "../../puzzles/sudoku/engine/text/entries";
import { LARGEST_FILE, PuzzleReader } from "../../puzzles/sudoku/engine/text/reader";

export const STANDARD_INPUT = "-";

export const filesOrInput = (files: string[]): string[] => (files.length > 0 ? files : [STANDARD_INPUT]);

/** Where a fault is, as in `puzzles.txt, line 3`. */
export const placeOf = (file: string, line: number): string =>
  file === STANDARD_INPUT ? `line ${line}` : `${file}, line ${line}`;

/** A file's text as it arrives: UTF-8, or what its byte order mark says. */
export function textOf(file: string): AsyncIterable<string> {
  const bytes = file === STANDARD_INPUT ? process.stdin : createReadStream(file);
  // The loop that reads the text gets the error.
  return pipeline(bytes, new DecodeStream({ defaultEncoding: "utf-8", maxBytes: 3 }), () => undefined);
}

/** A file's puzzles and faults, a batch at a time, so that a file of any length takes little memory. */
export async function* entriesOf(file: string): AsyncGenerator<Entry[]> {
  const reader = new PuzzleReader();
  let rest = "";
  for await (const chunk of textOf(file)) {
    const text = rest + chunk;
    // A carriage return at the end may be half of a line end.
    const held = text.endsWith("\r") ? "\r" : "";
    const lines = text.slice(0, text.length - held.length).split(LINE_END);
    rest = lines.pop() + held;
    if (rest.length > LARGEST_FILE) throw new Error("This is not a text file of puzzles: a line has no end.");
    for (const line of lines) reader.push(line);
    yield reader.take();
  }
  reader.push(rest.replace("\r", ""));
  yield reader.end();
}

const CAUSES: Record<string, string> = {
  ENOENT: "There is no such file or folder.",
  EISDIR: "It is a folder, not a file.",
  EACCES: "Permission is denied.",
  ENOSPC: "The disk is full.",
};

export const causeOf = (error: unknown): string =>
  CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? (error as Error).message;
