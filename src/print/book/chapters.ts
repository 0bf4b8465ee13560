// A book's puzzles and answers, in runs of pages.
import type { Run } from "../layout/paginate";
import { oneLine } from "../layout/text";
import { LEVELS, type PrintKind, type Rated, isSameKind, printableOf } from "../printable";
import { split } from "../puzzles/choose";
import { clipped, typeIn } from "../puzzles/design";
import { handoutHeading, nameLine, pageHeading } from "../puzzles/headings";
import { type PrintContext, type TileRun, answerRun, puzzleRun, roomiestKind } from "../puzzles/tiles";
import { bookWords } from "../words";
import { perPageOf } from "./contents";
import { dividerPage } from "./front";
import type { Book } from "./settings";

export type NumberedPuzzle = Rated & { readonly number: number };

/** Runs that belong together. `listed` is their line in the contents. */
export interface Chapter {
  readonly name: string;
  readonly runs: readonly Run[];
  readonly listed?: string;
  readonly hasPuzzles?: boolean;
}

const kindName = (
  { printables, words }: Pick<PrintContext, "printables" | "words">,
  kind: PrintKind,
): string => {
  const printable = printableOf(printables, kind);
  const name = printable.name(words, kind.variant);
  return kind.size === printable.usualSize ? name : bookWords(words).sized(name, kind.size);
};

const differsInKind = (entry: NumberedPuzzle, [first]: NumberedPuzzle[]): boolean =>
  !isSameKind(entry.kind, first.kind);

/** A person's own puzzles may come in any order, so those of one size share pages. */
const startsPage = ({ own }: Book, entry: NumberedPuzzle, group: NumberedPuzzle[]): boolean =>
  own ? entry.kind.size !== group[0].kind.size : differsInKind(entry, group);

const nameOfRun = (context: PrintContext, group: NumberedPuzzle[]): string =>
  group.some((entry) => differsInKind(entry, group)) ? "" : kindName(context, group[0].kind);

interface Section {
  readonly name: string;
  readonly kind: string;
  readonly level?: string;
  readonly entries: NumberedPuzzle[];
}

/** One for each kind and level. A person's own puzzles that are not in such an order make one together. */
export function sectionsOf(context: PrintContext, book: Book, entries: NumberedPuzzle[]): Section[] {
  const text = bookWords(context.words);
  const namesLevels = book.levelMark === "shown";
  const sections = split(
    entries,
    (entry, group) => differsInKind(entry, group) || (namesLevels && entry.level !== group[0].level),
  ).map((group) => {
    const [kind, level] = [
      kindName(context, group[0].kind),
      namesLevels ? text.levels[group[0].level] : undefined,
    ];
    return { name: level ? text.section(kind, level) : kind, kind, level, entries: group };
  });
  const isJumbled = book.own && new Set(sections.map(({ name }) => name)).size < sections.length;
  return isJumbled ? [{ name: text.puzzles, kind: text.puzzles, entries }] : sections;
}

interface Body {
  readonly chapters: Chapter[];
  readonly runs: TileRun[];
  /** For the key, whose page each puzzle is on. */
  readonly owners?: string[];
}

function runOf(context: PrintContext, book: Book, group: NumberedPuzzle[], heading: Run["heading"]): TileRun {
  const text = bookWords(context.words);
  const captioned = group.map((entry) => ({
    ...entry,
    name: text.puzzle(entry.number),
    aside: {
      shown: text.levels[entry.level],
      discreet: "•".repeat(LEVELS.indexOf(entry.level) + 1),
      hidden: "",
    }[book.levelMark],
  }));
  return puzzleRun(
    context,
    captioned,
    heading,
    perPageOf(context.printables, book, roomiestKind(context.printables, group)),
  );
}

/** With `sections`, each has a divider. A page's foot names its section, or its kind, or else the book. */
export function chapters(
  context: PrintContext,
  book: Book,
  sections: Section[] | undefined,
  entries: NumberedPuzzle[],
  title: string,
): Body {
  const text = bookWords(context.words);
  const heading = book.nameLine ? nameLine(context) : [];
  const isMixed = entries.some((entry) => differsInKind(entry, entries));
  const runsOf = (some: NumberedPuzzle[], name?: string): TileRun[] =>
    split(some, (entry, group) => startsPage(book, entry, group)).map((group) => ({
      ...runOf(context, book, group, heading),
      mark: clipped(
        name ?? (isMixed ? nameOfRun(context, group) : title),
        0.72 * context.paper.room.width,
        typeIn(book, 9),
      ),
    }));
  if (!sections) {
    const runs = runsOf(entries);
    return { runs, chapters: [{ name: text.puzzles, listed: text.puzzles, runs, hasPuzzles: true }] };
  }
  const runs = sections.map(({ entries, name }) => runsOf(entries, name));
  const chapters = sections.flatMap(({ name, kind, level, entries }, index): Chapter[] => {
    const [large, small] = level && !isMixed ? [level, kind] : [kind, level ?? ""];
    const numbers = text.numbers(entries[0].number, entries[entries.length - 1].number);
    const divider = dividerPage(context, text.part(index + 1), large, [small, numbers]);
    return [
      { name: text.part(index + 1), listed: name, runs: [divider] },
      { name, runs: runs[index], hasPuzzles: true },
    ];
  });
  return { chapters, runs: runs.flat() };
}

/** Pupils' sheets are numbered through the pack. Each group has its own days, from 1. */
export function handouts(context: PrintContext, book: Book, entries: NumberedPuzzle[], title: string): Body {
  const text = bookWords(context.words);
  const pages = split(
    entries,
    (entry, group) =>
      startsPage(book, entry, group) ||
      group.length >=
        perPageOf(context.printables, book, roomiestKind(context.printables, [...group, entry])),
  );
  const firstOfGroup = ([entry]: NumberedPuzzle[]): number =>
    book.own ? 0 : pages.findIndex((page) => page[0].level === entry.level && !differsInKind(entry, page));
  const labels = pages.map((page, index) =>
    book.pack === "pupils" ? text.handout(index + 1) : text.day(index - firstOfGroup(page) + 1),
  );
  const runs = pages.map((page, index) =>
    runOf(context, book, page, [handoutHeading(context, title, labels[index]), ...nameLine(context)]),
  );
  const owners = pages.flatMap((page, index) =>
    page.map(({ level }) => text.keyNote(labels[index], text.levels[level])),
  );
  return { runs, owners, chapters: [{ name: text.puzzles, runs, hasPuzzles: true }] };
}

export function answerRunsOf(
  context: PrintContext,
  book: Book,
  entries: NumberedPuzzle[],
  title: string,
  owners?: string[],
): TileRun[] {
  const text = bookWords(context.words);
  const keyTitle = book.answers === "separate" && oneLine(book.title) ? text.answersOf(title) : text.answers;
  const isMixed = entries.some((entry) => differsInKind(entry, entries));
  return (
    book.answers === "none" ? [] : split(entries, (entry, group) => startsPage(book, entry, group))
  ).map((group) => {
    const captioned = group.map((entry) => ({
      ...entry,
      name: text.answer(entry.number),
      owner: owners?.[entry.number - 1],
    }));
    const run = answerRun(context, captioned, [pageHeading(context, keyTitle)], book.answersPerPage);
    return { ...run, mark: isMixed && book.pack === "none" ? nameOfRun(context, group) : undefined };
  });
}
