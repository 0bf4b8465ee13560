// A person's own puzzles for a book, and what to say when they cannot be used.
import { type ErrorFacts, PuzzleError } from "../../../common/errors";
import { LARGEST_FILE } from "../engine/parsing/faults";
import type { Puzzle } from "../engine/puzzle";
import type { Words } from "../../../common/words";
import { bookFormWords } from "../../../print/words";
import { describeError, positionIn } from "../words/errors";
import { describeBookError } from "../sheet/bookMessages";

export interface OwnPuzzles {
  readonly puzzles: readonly Puzzle[];
  /** A file's name, or an address. */
  readonly source: string;
}

export async function textOfFile(file: Blob): Promise<string> {
  if (file.size > LARGEST_FILE)
    throw new PuzzleError("too-large", "The file is too large", { details: { fault: "large-file" } });
  // Unlike `file.text()`, this honours the byte order mark of UTF-16.
  const reader = new FileReader();
  const text = await new Promise<string>((resolve, reject) => {
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
  if (text.includes("\0"))
    throw new PuzzleError("bad-argument", "The file is not text", { details: { fault: "not-text" } });
  return text;
}

/** `nameLine` names a line of the source, counted from 1. */
export function describeOwnError(
  words: Words,
  error: ErrorFacts,
  source: string,
  nameLine = (line: number): string => bookFormWords(words).line(line, source),
): string {
  const text = bookFormWords(words);
  const { fault, line } = error.details;
  if (fault === "large-file") return text.fileTooLarge(source, LARGEST_FILE / 1e6);
  if (fault === "not-text") return text.notText(source);
  if (fault === "no-puzzles") return text.noneIn(source);
  const ofBook = describeBookError(words, error, () => nameLine(Number(line)));
  if (ofBook) return ofBook;
  const cause = describeError(words, error, positionIn(words, error));
  return line ? text.at(nameLine(Number(line)), cause) : cause;
}
