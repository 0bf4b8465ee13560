// What every entrance says about a book that it made, or could not make.
import type { ErrorFacts } from "../../common/errors";
import type { Words } from "../../common/words";
import { PAPERBACK_PAGES } from "../layout/paper";
import type { Level } from "../printable";
import { LEAST } from "../puzzles/design";
import { bookWords } from "../words";
import type { BookContents } from "./contents";
import type { Cover } from "./cover";
import type { BookPages } from "./pages";
import type { Book } from "./settings";

const MOST_REPEATS_NAMED = 5;

export function repeatsNote(words: Words, { repeats, reused }: BookContents): string {
  const text = bookWords(words);
  const named = repeats.slice(0, MOST_REPEATS_NAMED);
  return words.sentences([
    repeats.length > 0 && text.repeats(named, repeats.length - named.length),
    reused.length > 0 && text.reused(reused),
  ]);
}

/** What a printer of paperbacks would object to, or ask. */
export function printerRemarks(
  words: Words,
  book: Book,
  { count, leastDigit }: BookPages,
  cover?: Cover,
): string {
  const text = bookWords(words).remarks;
  if (book.pack !== "none") return "";
  const { least, most } = PAPERBACK_PAGES;
  const even = count + (count % 2);
  return words.sentences([
    even < least && text.tooThin(least),
    even > most && text.tooThick(most),
    leastDigit < LEAST.type && text.smallType(LEAST.type),
    cover && text.spine(cover.spine.toFixed(3), even, book.stock),
    cover && !cover.hasSpineText && text.noSpineText,
    cover?.wantedPixels !== undefined && text.smallPicture(cover.wantedPixels),
  ]);
}

/** `apart` says where the answers are when they are not at the back, and `firstCell` where they start on a sheet. */
export function bookSummary(
  words: Words,
  book: Book,
  contents: BookContents,
  pages: BookPages,
  apart: string,
  firstCell?: string,
): string {
  const text = bookWords(words);
  const { length } = contents.puzzles;
  return words.sentences([
    book.pack === "none" ? text.made(length, pages.count) : text.madeSet(length, pages.count, contents.code),
    {
      back: text.answersAtBack(pages.puzzles.length + 1, pages.count),
      separate: apart,
      none: text.noAnswers,
    }[book.answers],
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
  const { errors: text, levels } = bookWords(words);
  const levelName = (level: string | number): string => levels[level as Level];
  const [found, most] = [Number(details.found), Number(details.most)];
  if (details.number) {
    const where = namePuzzle(Number(details.number));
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
    case "no-such-kind":
      return text.noSuchKind(
        [details.variant, details.puzzle].filter(Boolean).join(" "),
        Number(details.size),
      );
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
    case "shapes":
      return text.shapesOnSheet;
    case "many-shapes":
      return text.manyShapes;
    case "not-a-book":
      return text.notABook(String(details.name));
    case "bad-picture":
      return text.badPicture(String(details.name));
    default:
      return undefined;
  }
}
