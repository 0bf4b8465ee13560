// A book, or a set of handouts, as pages.
import type { Words } from "../../common/words";
import { groupBy } from "../../common/groupBy";
import { HIDDEN } from "../layout/layout";
import { type Page, type Run, pageCountOf, paginate } from "../layout/paginate";
import { PAPERS, type Paper, boundAs } from "../layout/paper";
import { oneLine } from "../layout/text";
import { type PrintKind, LEVELS, type Printables, type Rated, isSameKind, printableOf } from "../printable";
import { split } from "../puzzles/choose";
import { clipped, typeIn } from "../puzzles/design";
import { handoutHeading, nameLine, pageHeading } from "../puzzles/headings";
import {
  type PrintContext,
  type TileRun,
  answerRun,
  footerOf,
  puzzleRun,
  roomiestKind,
} from "../puzzles/tiles";
import { bookWords } from "../words";
import { type BookContents, perPageOf } from "./contents";
import { type Titles, contentsPages, copyrightPage, dividerPage, titlePage } from "./front";
import { rulesPages } from "./rules";
import type { Book } from "./settings";

/** A workbook's puzzles check themselves, and a sheet in Excel has the same columns all the way down. */
export type Medium = "paper" | "workbook" | "sheet";

export interface BookPages {
  readonly press: PrintContext;
  readonly titles: Titles;
  /** What the puzzles are called together, such as "Sudoku". */
  readonly subject: string;
  /** The name of each section, and how many puzzles it has. */
  readonly sections: readonly { readonly name: string; readonly count: number }[];
  /** The front pages too. */
  readonly puzzles: readonly Page[];
  /** How many come before the first section. */
  readonly front: number;
  /** At the back they are numbered on from the puzzles, and apart, from 1. */
  readonly answers: readonly Page[];
  /** All that are bound together. */
  readonly count: number;
  /** The first page of each sort. */
  readonly landmarks: readonly {
    readonly name: string;
    readonly page: Page;
    readonly hasPuzzles?: boolean;
  }[];
  /** In points. */
  readonly leastDigit: number;
}

type Entry = Rated & { readonly number: number };

/** Runs that belong together. `listed` is their line in the contents. */
interface Chapter {
  readonly name: string;
  readonly runs: readonly Run[];
  readonly listed?: string;
  readonly hasPuzzles?: boolean;
}

export function bookPages(
  printables: Printables,
  words: Words,
  book: Book,
  contents: BookContents,
  medium: Medium = "paper",
): BookPages {
  const on = (paper: Paper): BookPages =>
    layOut(
      { printables, words, paper, design: book, isTyped: medium === "workbook" },
      book,
      contents,
      medium,
    );
  // A wider inner margin can add pages, and those can widen it again.
  for (let pages = on(PAPERS[book.paper]); ;) {
    const paper = boundAs(PAPERS[book.paper], book.pack === "none" ? pages.count : 0);
    if (paper.innerMargin <= pages.press.paper.innerMargin) return pages;
    pages = on(paper);
  }
}

const kindName = (
  { printables, words }: Pick<PrintContext, "printables" | "words">,
  kind: PrintKind,
): string => {
  const printable = printableOf(printables, kind);
  const name = printable.name(words, kind.variant);
  return kind.size === printable.usualSize ? name : bookWords(words).sized(name, kind.size);
};

const differsInKind = (entry: Entry, [first]: Entry[]): boolean => !isSameKind(entry.kind, first.kind);

/** A person's own puzzles may come in any order, so those of one size share pages. */
const startsPage = ({ own }: Book, entry: Entry, group: Entry[]): boolean =>
  own ? entry.kind.size !== group[0].kind.size : differsInKind(entry, group);

const nameOfRun = (press: PrintContext, group: Entry[]): string =>
  group.some((entry) => differsInKind(entry, group)) ? "" : kindName(press, group[0].kind);

function layOut(press: PrintContext, book: Book, contents: BookContents, medium: Medium): BookPages {
  const { words, printables, paper } = press;
  const text = bookWords(words);
  const entries = contents.puzzles.map((entry, index) => ({ ...entry, number: index + 1 }));
  const byPuzzle = [...groupBy(entries, ({ kind }) => kind.puzzle).values()];
  const nameOf = ([{ kind }]: Entry[]): string => printableOf(printables, kind).name(words);
  const subject = byPuzzle.length === 1 ? nameOf(entries) : text.mixed;
  const titles = {
    title: oneLine(book.title) || subject,
    subtitle: oneLine(book.subtitle),
    author: oneLine(book.author),
  };
  const isPack = book.pack !== "none";
  const isTitled = !isPack && (book.cover || [book.title, book.subtitle, book.author].some(oneLine));

  const sections = sectionsOf(press, book, entries);
  const isDivided = isTitled && book.contents && sections.length > 1;
  const body = isPack
    ? handouts(press, book, entries, titles.title)
    : chapters(press, book, isDivided ? sections : undefined, entries, isTitled ? titles.title : "");
  const keyTitle =
    book.answers === "separate" && oneLine(book.title) ? text.answersOf(titles.title) : text.answers;
  const isMixed = entries.some((entry) => differsInKind(entry, entries));
  const answerRuns = (
    book.answers === "none" ? [] : split(entries, (entry, group) => startsPage(book, entry, group))
  ).map((group) => {
    const captioned = group.map((entry) => ({
      ...entry,
      name: text.answer(entry.number),
      owner: body.owners?.[entry.number - 1],
    }));
    const run = answerRun(press, captioned, [pageHeading(press, keyTitle)], book.answersPerPage);
    return { ...run, mark: isMixed && !isPack ? nameOfRun(press, group) : undefined };
  });

  const opening: Chapter[] = isTitled
    ? [{ name: text.titlePage, runs: [titlePage(press, titles, extentOf(press, book, entries))] }]
    : [];
  if (isTitled && titles.author)
    opening.push({
      name: text.copyrightPage,
      runs: [copyrightPage(press, titles, new Date().getFullYear())],
    });
  const rules = (book.rules ? byPuzzle : []).map((group): Chapter => {
    const name = byPuzzle.length > 1 ? text.rules.titleOf(nameOf(group)) : text.rules.title;
    return {
      name,
      listed: name,
      runs: rulesPages(
        press,
        group.map(({ kind }) => kind),
        name,
        medium !== "sheet",
      ),
    };
  });
  const back: Chapter = { name: text.answers, listed: text.answers, runs: answerRuns };
  const listed = [...rules, ...body.chapters, ...(book.answers === "back" ? [back] : [])];
  const lengthOf = (some: readonly Chapter[]): number => pageCountOf(some.flatMap(({ runs }) => runs));
  const contentsFrom = (first: number): Chapter => ({
    name: text.contents,
    runs: contentsPages(
      press,
      listed.flatMap(({ listed: name }, index) =>
        name ? { name, page: first + lengthOf(listed.slice(0, index)) } : [],
      ),
    ),
  });
  if (isDivided || (isTitled && book.contents && titles.author))
    opening.push(contentsFrom(lengthOf([...opening, contentsFrom(0)]) + 1));

  // The set's code is for handouts. A sheet has it too, unseen, so that a copy can be known for a book.
  const isHidden = medium === "sheet" && !isPack;
  const footer = { ...footerOf(press), ...(isHidden && { markFormat: HIDDEN }) };
  const pagesOf = (runs: readonly Run[], first: number): Page[] =>
    isPack || isHidden
      ? paginate(
          paper,
          runs.map((run) => ({ ...run, mark: undefined })),
          text.set(contents.code),
          first,
          footer,
        )
      : paginate(paper, runs, "", first, footer);
  const all = [...opening, ...rules, ...body.chapters];
  const puzzles = pagesOf(
    all.flatMap(({ runs }) => runs),
    1,
  );
  const answers = pagesOf(answerRuns, book.answers === "back" ? puzzles.length + 1 : 1);
  const landmarks = all.map(({ name, hasPuzzles }, index) => ({
    name,
    hasPuzzles,
    page: puzzles[lengthOf(all.slice(0, index))],
  }));
  return {
    press,
    titles,
    subject,
    sections: sections.map(({ name, entries }) => ({ name, count: entries.length })),
    puzzles,
    front: lengthOf([...opening, ...rules]),
    answers,
    count: puzzles.length + (book.answers === "back" ? answers.length : 0),
    landmarks: [...landmarks, ...answers.slice(0, 1).map((page) => ({ name: text.answers, page }))],
    leastDigit: Math.min(...[...body.runs, ...answerRuns].map(({ digit }) => digit)),
  };
}

function extentOf({ words }: PrintContext, book: Book, entries: readonly Entry[]): string {
  const text = bookWords(words);
  const levels = LEVELS.filter(
    (level) => book.levelMark === "shown" && entries.some((entry) => entry.level === level),
  );
  return text.range(
    entries.length,
    levels.map((level) => text.levels[level]),
  );
}

interface Section {
  readonly name: string;
  readonly kind: string;
  readonly level?: string;
  readonly entries: Entry[];
}

/** One for each kind and level. A person's own puzzles that are not in such an order make one together. */
function sectionsOf(press: PrintContext, book: Book, entries: Entry[]): Section[] {
  const text = bookWords(press.words);
  const namesLevels = book.levelMark === "shown";
  const sections = split(
    entries,
    (entry, group) => differsInKind(entry, group) || (namesLevels && entry.level !== group[0].level),
  ).map((group) => {
    const [kind, level] = [
      kindName(press, group[0].kind),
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

function runOf(press: PrintContext, book: Book, group: Entry[], heading: Run["heading"]): TileRun {
  const text = bookWords(press.words);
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
    press,
    captioned,
    heading,
    perPageOf(press.printables, book, roomiestKind(press.printables, group)),
  );
}

/** With `sections`, each has a divider. A page's foot names its section, or its kind, or else the book. */
function chapters(
  press: PrintContext,
  book: Book,
  sections: Section[] | undefined,
  entries: Entry[],
  title: string,
): Body {
  const text = bookWords(press.words);
  const heading = book.nameLine ? nameLine(press) : [];
  const isMixed = entries.some((entry) => differsInKind(entry, entries));
  const runsOf = (some: Entry[], name?: string): TileRun[] =>
    split(some, (entry, group) => startsPage(book, entry, group)).map((group) => ({
      ...runOf(press, book, group, heading),
      mark: clipped(
        name ?? (isMixed ? nameOfRun(press, group) : title),
        0.72 * press.paper.room.width,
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
    const divider = dividerPage(press, text.part(index + 1), large, [small, numbers]);
    return [
      { name: text.part(index + 1), listed: name, runs: [divider] },
      { name, runs: runs[index], hasPuzzles: true },
    ];
  });
  return { chapters, runs: runs.flat() };
}

/** Pupils' sheets are numbered through the pack. Each group has its own days, from 1. */
function handouts(press: PrintContext, book: Book, entries: Entry[], title: string): Body {
  const text = bookWords(press.words);
  const pages = split(
    entries,
    (entry, group) =>
      startsPage(book, entry, group) ||
      group.length >= perPageOf(press.printables, book, roomiestKind(press.printables, [...group, entry])),
  );
  const firstOfGroup = ([entry]: Entry[]): number =>
    book.own ? 0 : pages.findIndex((page) => page[0].level === entry.level && !differsInKind(entry, page));
  const labels = pages.map((page, index) =>
    book.pack === "pupils" ? text.handout(index + 1) : text.day(index - firstOfGroup(page) + 1),
  );
  const runs = pages.map((page, index) =>
    runOf(press, book, page, [handoutHeading(press, title, labels[index]), ...nameLine(press)]),
  );
  const owners = pages.flatMap((page, index) =>
    page.map(({ level }) => text.keyNote(labels[index], text.levels[level])),
  );
  return { runs, owners, chapters: [{ name: text.puzzles, runs, hasPuzzles: true }] };
}
