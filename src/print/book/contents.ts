// Which puzzles a book holds, and in what order.
import { PuzzleError } from "../../common/errors";
import type { ReportProgress } from "../../common/progress";
import { LANGUAGES } from "../../common/words";
import type { PerPage } from "../layout/paginate";
import { PAPERS } from "../layout/paper";
import { type PrintKind, LEVELS, type Printables, type Rated, requireKind } from "../printable";
import { type WantedPuzzles, byRating, choosePuzzles, codeOf, dealt, totalOf } from "../puzzles/choose";
import { handoutHeading, nameLine } from "../puzzles/headings";
import { type PrintContext, puzzlesPerPage } from "../puzzles/tiles";
import { type Book, MOST_GROUPS, requireBookSize, requireSettings } from "./settings";

export interface BookContents {
  readonly puzzles: readonly Rated[];
  /** Five letters that stand for these puzzles in this order. */
  readonly code: string;
  /** Of the person's own puzzles, those that repeat an earlier one, perhaps in disguise. Both count from 1. */
  readonly repeats: readonly (readonly [later: number, earlier: number])[];
  /** Of the person's own puzzles, those that an earlier book has. */
  readonly reused: readonly number[];
}

/** It goes by the paper of a thin book, so that a book's thickness does not change it. */
export function perPageOf(printables: Printables, book: Book, kind: PrintKind): PerPage {
  if (book.perPage !== "auto") return book.perPage;
  const context: PrintContext = { printables, words: LANGUAGES.en, paper: PAPERS[book.paper], design: book };
  const isPack = book.pack !== "none";
  return puzzlesPerPage(context, kind, [
    ...(isPack ? [handoutHeading(context, "", "")] : []),
    ...(isPack || book.nameLine ? nameLine(context) : []),
  ]);
}

/** For each part, its levels from the easiest, counted in puzzles. It refuses, at once, what could be known to fail. */
export function requireBook(printables: Printables, book: Book): WantedPuzzles[][] {
  requireSettings(book);
  if (book.own) {
    requireBookSize(book.own.length);
    return [];
  }
  const parts = book.parts.map(({ kind, sections }) =>
    LEVELS.flatMap((level) => {
      const count = totalOf(sections.filter((section) => section.level === level));
      if (count === 0) return [];
      requireKind(printables, kind, level);
      return { kind, level, count: count * (book.pack === "none" ? 1 : perPageOf(printables, book, kind)) };
    }),
  );
  requireBookSize(totalOf(parts.flat()));
  if (book.pack !== "none" && parts.some((levels) => levels.length > MOST_GROUPS)) {
    const details = { fault: "too-many-groups", most: MOST_GROUPS };
    throw new PuzzleError("too-large", `Handouts have up to ${MOST_GROUPS} groups`, { details });
  }
  return parts;
}

// A preview is drawn again after each key of a title, and then the book is saved.
let latest: { key: string; groups: Rated[][] } | undefined;

/** The same settings and seed give the same puzzles, in any format and from any entrance. */
export function bookContentsOf(printables: Printables, book: Book, report?: ReportProgress): BookContents {
  const parts = requireBook(printables, book);
  if (book.own) return ownContents(printables, book.own, book.avoid, report);
  const { seed, avoid, pack } = book;
  const wanted = parts.flat();
  const key = JSON.stringify([wanted, seed, avoid]);
  if (latest?.key !== key) {
    latest = {
      key,
      groups: choosePuzzles(printables, wanted, {
        seed,
        avoid,
        report,
        identify: ({ fingerprint }) => fingerprint,
      }),
    };
  }
  const { groups } = latest;
  const groupOf = (section: WantedPuzzles): Rated[] => groups[wanted.indexOf(section)];
  const handouts = (section: WantedPuzzles): Rated[] => {
    const group = groupOf(section).map((rated) => ({ ...rated, level: section.level }));
    return pack === "days"
      ? group
      : dealt(group, group.length / perPageOf(printables, book, section.kind)).flat();
  };
  // Extra givens can bring a puzzle below its section, and a book must not call it harder than it is.
  const puzzles =
    pack === "none"
      ? parts.flatMap((part) => part.flatMap(groupOf).sort(byRating))
      : wanted.flatMap(handouts);
  return { puzzles, code: codeOf(puzzles), repeats: [], reused: [] };
}

/** They keep their order. An error's `details.number` says which is at fault, counting from 1. */
function ownContents(
  printables: Printables,
  own: readonly unknown[],
  avoid: Book["avoid"],
  report?: ReportProgress,
): BookContents {
  const [{ adopt }] = printables.filter(({ adopt }) => adopt);
  const firstWith = new Map<string, number>();
  const repeats: [number, number][] = [];
  const puzzles = own.map((puzzle, index) => {
    report?.(index, own.length);
    const rated = withPuzzleNumber(index + 1, () => adopt?.(puzzle) as Rated);
    const earlier = firstWith.get(rated.fingerprint);
    if (earlier) repeats.push([index + 1, earlier]);
    else firstWith.set(rated.fingerprint, index + 1);
    return rated;
  });
  const reused = (avoid ?? []).flatMap((fingerprint) => firstWith.get(fingerprint) ?? []);
  return { puzzles, repeats, reused: reused.sort((a, b) => a - b), code: codeOf(puzzles) };
}

/** Says in an error which of the person's own puzzles it is about. */
export function withPuzzleNumber<Result>(number: number, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    const { code, message, cells, details } = error;
    throw new PuzzleError(code, `Puzzle ${number}: ${message}`, { cells, details: { ...details, number } });
  }
}
