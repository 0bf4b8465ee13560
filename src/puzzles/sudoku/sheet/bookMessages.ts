// What every entrance says about a book that it made, or could not make.
import type { ErrorFacts } from "../../../common/errors";
import type { Contents } from "../engine/book/contents";
import type { Level } from "../engine/tutor/levels";
import type { Words } from "../../../common/words";
import { bookWords } from "../../../print/words";
import type { BookPages } from "./book";
import type { Book } from "./bookSettings";
import { sudokuWords } from "../words";

const MOST_REPEATS_NAMED = 5;

export function repeatsNote(words: Words, { repeats }: Contents): string | false {
  const named = repeats.slice(0, MOST_REPEATS_NAMED);
  return repeats.length > 0 && bookWords(words).repeats(named, repeats.length - named.length);
}

/** `apart` says where the answers are when they are not at the back, and `firstCell` where they start on a sheet. */
export function bookSummary(
  words: Words,
  book: Book,
  contents: Contents,
  pages: BookPages,
  apart: string,
  firstCell?: string,
): string {
  const text = bookWords(words);
  const first = pages.puzzles.length + 1;
  const last = pages.puzzles.length + (book.answers === "back" ? pages.answers.length : 0);
  return words.sentences([
    text.made(contents.puzzles.length, last, contents.code),
    { back: text.answersAtBack(first, last), separate: apart, none: text.noAnswers }[book.answers],
    firstCell && text.answersFrom(firstCell),
    repeatsNote(words, contents),
  ]);
}

/** Undefined for an error that is not about a book. `namePuzzle` names one of the person's own, counted from 1. */
export function describeBookError(
  words: Words,
  { code, details }: ErrorFacts,
  namePuzzle = bookWords(words).errors.inPuzzle,
): string | undefined {
  const text = bookWords(words).errors;
  const levelName = (level: string | number): string => sudokuWords(words).levels[level as Level];
  const [found, most] = [Number(details.found), Number(details.most)];
  if (details.puzzle) {
    const where = namePuzzle(Number(details.puzzle));
    if (code === "multiple-solutions") return text.severalSolutions(where);
    return code === "over-budget" ? text.unproved(where) : text.noSolution(where);
  }
  switch (details.fault) {
    case "no-puzzles":
      return text.noPuzzles;
    case "too-many-puzzles":
      return text.tooManyPuzzles(found, most);
    case "too-many-groups":
      return text.tooManyGroups(most);
    case "long-title":
      return text.longTitle(most);
    case "level":
      return text.noSuchLevel(
        Number(details.size),
        levelName(details.level),
        String(details.levels).split(", ").map(levelName),
      );
    case "run-out":
      return text.runOut(found, levelName(details.level));
    case "symmetry":
      return text.noSymmetry(levelName(details.level));
    case "no-glyph":
      return text.noGlyph(String(details.found));
    default:
      return undefined;
  }
}
