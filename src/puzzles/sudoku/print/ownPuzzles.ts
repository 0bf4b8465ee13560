// A person's own puzzles for a book, and what to say when they cannot be used.
import type { ErrorFacts } from "../../../common/errors";
import type { Puzzle } from "../engine/puzzle";
import type { Words } from "../../../common/words";
import { bookFormWords } from "../../../print/words";
import { describeError, positionIn } from "../words/errors";
import { describeBookError } from "../../../print/book/messages";

export interface OwnPuzzles {
  readonly puzzles: readonly Puzzle[];
  /** A file's name, or an address. */
  readonly source: string;
}

/** `nameLine` names a line of the source, counted from 1. */
export function describeOwnError(
  words: Words,
  error: ErrorFacts,
  source: string,
  nameLine = (line: number): string => bookFormWords(words).line(line, source),
): string {
  const text = bookFormWords(words);
  const { fault, line, address } = error.details;
  const place = (): string => (address ? `${source}, ${address}` : nameLine(Number(line)));
  if (fault === "no-puzzles") return text.noneIn(source);
  const ofBook = describeBookError(words, error, place);
  if (ofBook) return ofBook;
  const cause = describeError(words, error, positionIn(words, error));
  return text.at(line ? place() : source, cause);
}
