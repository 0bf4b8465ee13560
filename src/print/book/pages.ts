// A book, or a set of handouts, as pages.
import type { Words } from "../../common/words";
import { groupBy } from "../../common/groupBy";
import { HIDDEN } from "../layout/layout";
import { type Page, type Run, pageCountOf, paginate } from "../layout/paginate";
import { PAPERS, type Paper, boundAs } from "../layout/paper";
import { oneLine } from "../layout/text";
import { LEVELS, type Printables, printableOf } from "../printable";
import { type PrintContext, footerOf } from "../puzzles/tiles";
import { bookWords } from "../words";
import { type Chapter, type NumberedPuzzle, answerRunsOf, chapters, handouts, sectionsOf } from "./chapters";
import type { BookContents } from "./contents";
import { type Titles, contentsPages, copyrightPage, titlePage } from "./front";
import { rulesPages } from "./rules";
import type { Book } from "./settings";

/** A workbook's puzzles check themselves, and a sheet in Excel has the same columns all the way down. */
export type Medium = "paper" | "workbook" | "sheet";

export interface BookPages {
  readonly context: PrintContext;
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
    if (paper.innerMargin <= pages.context.paper.innerMargin) return pages;
    pages = on(paper);
  }
}

function layOut(context: PrintContext, book: Book, contents: BookContents, medium: Medium): BookPages {
  const { words, paper } = context;
  const text = bookWords(words);
  const entries = contents.puzzles.map((entry, index) => ({ ...entry, number: index + 1 }));
  const byPuzzle = [...groupBy(entries, ({ kind }) => kind.puzzle).values()];
  const subject = byPuzzle.length === 1 ? puzzleName(context, entries) : text.mixed;
  const titles = {
    title: oneLine(book.title) || subject,
    subtitle: oneLine(book.subtitle),
    author: oneLine(book.author),
  };
  const isPack = book.pack !== "none";
  const isTitled = !isPack && (book.cover || [book.title, book.subtitle, book.author].some(oneLine));

  const sections = sectionsOf(context, book, entries);
  const isDivided = isTitled && book.contents && sections.length > 1;
  const body = isPack
    ? handouts(context, book, entries, titles.title)
    : chapters(context, book, isDivided ? sections : undefined, entries, isTitled ? titles.title : "");
  const answerRuns = answerRunsOf(context, book, entries, titles.title, body.owners);

  const opening = isTitled ? openingOf(context, book, entries, titles) : [];
  const rules = book.rules ? rulesOf(context, byPuzzle, medium) : [];
  const back: Chapter = { name: text.answers, listed: text.answers, runs: answerRuns };
  const listed = [...rules, ...body.chapters, ...(book.answers === "back" ? [back] : [])];
  const lengthOf = (some: readonly Chapter[]): number => pageCountOf(some.flatMap(({ runs }) => runs));
  const contentsFrom = (first: number): Chapter => ({
    name: text.contents,
    runs: contentsPages(
      context,
      listed.flatMap(({ listed: name }, index) =>
        name ? { name, page: first + lengthOf(listed.slice(0, index)) } : [],
      ),
    ),
  });
  if (isDivided || (isTitled && book.contents && titles.author))
    opening.push(contentsFrom(lengthOf([...opening, contentsFrom(0)]) + 1));

  // The set's code is for handouts. A sheet has it too, unseen, so that a copy can be known for a book.
  const isHidden = medium === "sheet" && !isPack;
  const footer = { ...footerOf(context), ...(isHidden && { markFormat: HIDDEN }) };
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
    context,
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

const puzzleName = ({ printables, words }: PrintContext, [{ kind }]: NumberedPuzzle[]): string =>
  printableOf(printables, kind).name(words);

function openingOf(context: PrintContext, book: Book, entries: NumberedPuzzle[], titles: Titles): Chapter[] {
  const text = bookWords(context.words);
  const title = {
    name: text.titlePage,
    runs: [titlePage(context, titles, extentOf(context, book, entries))],
  };
  if (!titles.author) return [title];
  return [
    title,
    { name: text.copyrightPage, runs: [copyrightPage(context, titles, new Date().getFullYear())] },
  ];
}

function rulesOf(context: PrintContext, byPuzzle: NumberedPuzzle[][], medium: Medium): Chapter[] {
  const text = bookWords(context.words).rules;
  return byPuzzle.map((group) => {
    const name = byPuzzle.length > 1 ? text.titleOf(puzzleName(context, group)) : text.title;
    const kinds = group.map(({ kind }) => kind);
    return { name, listed: name, runs: rulesPages(context, kinds, name, medium !== "sheet") };
  });
}

function extentOf({ words }: PrintContext, book: Book, entries: readonly NumberedPuzzle[]): string {
  const text = bookWords(words);
  const levels = LEVELS.filter(
    (level) => book.levelMark === "shown" && entries.some((entry) => entry.level === level),
  );
  return text.range(
    entries.length,
    levels.map((level) => text.levels[level]),
  );
}
