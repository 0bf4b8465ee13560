import { createReadStream } from "node:fs";
import { PuzzleError } from "../errors";
import { requireSmallFile } from "../files/faults";
import { LINE_END } from "../files/lines";
import { describeFileError } from "../files/words";
import type { Words } from "../words";

export const STANDARD_INPUT = "-";

export const filesOrInput = (files: string[]): string[] => (files.length > 0 ? files : [STANDARD_INPUT]);

/** Where a fault is, as in `puzzles.txt, line 3` or `book.xlsx, Sheet1!B3`. */
export function placeOf(file: string, { line, address }: { line: number; address?: string }): string {
  const place = address ?? `line ${line}`;
  return [file !== STANDARD_INPUT && file, place].filter(Boolean).join(", ") || file;
}

export const streamOf = (file: string): AsyncIterable<Uint8Array> =>
  file === STANDARD_INPUT ? process.stdin : createReadStream(file);

/** A text's lines, a batch at a time, so that a text of any length takes little memory. */
export async function* batchesOf(chunks: AsyncIterable<string>): AsyncGenerator<string[]> {
  let rest = "";
  let endsInReturn = false;
  for await (const chunk of chunks) {
    // A carriage return at the end of the last chunk may have been half of a line end.
    const lines = chunk.slice(Number(endsInReturn && chunk.startsWith("\n"))).split(LINE_END);
    if (chunk !== "") endsInReturn = chunk.endsWith("\r");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    requireSmallFile(rest.length);
    yield lines;
  }
  yield [rest];
}

const CAUSES: Record<string, string> = {
  ENOENT: "There is no such file or folder.",
  EISDIR: "It is a folder, not a file.",
  EACCES: "Permission is denied.",
  ENOSPC: "The disk is full.",
};

export const causeOf = (error: unknown): string =>
  CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? (error as Error).message;

/** Why a file could not be read. */
export const whyUnread = (words: Words, error: unknown, kindsRead?: string): string =>
  (error instanceof PuzzleError && describeFileError(words, error, kindsRead)) || causeOf(error);
