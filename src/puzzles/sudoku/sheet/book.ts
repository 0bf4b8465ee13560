// A book of sudokus, or a class pack, as pages.
import type { BookPuzzle, Contents } from "../engine/book/contents";
import { sizeOfPuzzle } from "../engine/puzzle";
import { LEVELS } from "../engine/tutor/levels";
import type { Words } from "../../../common/words";
import { bookWords } from "../../../print/words";
import type { Band } from "../../../print/layout/compose";
import { nameAndDate, space, textBand } from "../../../print/layout/headings";
import type { Style } from "../../../print/layout/layout";
import {
  type Page,
  type PerPage,
  type Printout,
  type Run,
  arrangementOf,
  paginate,
  slotOf,
} from "../../../print/layout/paginate";
import { PAPERS, type Paper } from "../../../print/layout/paper";
import { oneLine } from "../../../print/layout/text";
import type { Book } from "./bookSettings";
import { rulesPage, titlePage } from "./frontPages";
import { answerCellIn, answerLook, answerTile, puzzleCellIn, puzzleLook, puzzleTile } from "./tiles";
import { sudokuWords } from "../words";

const HEADING: Style = { size: 15, bold: true, align: "Left" };
const SHEET_NAME: Style = { size: 12, align: "Right" };
const HEADING_HEIGHT = 27;

// In points: the least that a pencil needs, more where a sum shares the cell, and the least that can be read.
const LEAST_CELL = { plain: 19, caged: 24, answer: 11, twoDigitAnswer: 12.5 };

export function puzzlesPerPage(book: Omit<Book, "seed">): PerPage {
  const { perPage, paper, puzzles } = book;
  if (perPage !== "auto") return perPage;
  const largest = puzzles ? Math.max(0, ...puzzles.map(sizeOfPuzzle)) : book.size;
  const isCaged = puzzles ? puzzles.some((puzzle) => puzzle.cages?.length) : book.killer;
  const heading = headingOf(book, { title: "", handout: "", name: "", date: "" });
  const fits = (count: PerPage): boolean =>
    puzzleCellIn(slotOf(PAPERS[paper], arrangementOf(count), heading), largest) >=
    (isCaged ? LEAST_CELL.caged : LEAST_CELL.plain);
  return ([6, 4, 2] as const).find(fits) ?? 1;
}

/** What stands above the puzzles of a page. */
function headingOf(
  { pack, nameLine }: Pick<Book, "pack" | "nameLine">,
  { title, handout, name, date }: Record<"title" | "handout" | "name" | "date", string>,
): Band[] {
  const lines = [nameAndDate(name, date), space(6)];
  if (pack === "none") return nameLine ? lines : [];
  const fields = [
    { text: title, style: HEADING, to: 0.78 },
    { text: handout, style: SHEET_NAME, from: 0.78 },
  ];
  return [{ height: HEADING_HEIGHT, fields }, ...lines];
}

function answersPerPage(paper: Paper, heading: Band[], size: number): PerPage {
  const fits = (count: PerPage): boolean =>
    answerCellIn(slotOf(paper, arrangementOf(count), heading), size) >=
    (size > 9 ? LEAST_CELL.twoDigitAnswer : LEAST_CELL.answer);
  return ([12, 9, 6, 4, 2] as const).find(fits) ?? 1;
}

interface Entry extends BookPuzzle {
  readonly number: number;
  readonly size: number;
}

/** Splits a list wherever `isApart` says that an item cannot join those before it. */
function split(entries: readonly Entry[], isApart: (entry: Entry, group: Entry[]) => boolean): Entry[][] {
  const groups: Entry[][] = [];
  for (const entry of entries) {
    const last = groups.at(-1);
    if (last && !isApart(entry, last)) last.push(entry);
    else groups.push([entry]);
  }
  return groups;
}

const differsInSize = (entry: Entry, [first]: Entry[]): boolean => entry.size !== first.size;

export interface BookPages {
  readonly puzzles: readonly Page[];
  /** At the back they are numbered on from the puzzles, and apart, from 1. */
  readonly answers: readonly Page[];
}

/** `checksItself` adds the rules that only a workbook uses. */
export function bookPages(words: Words, book: Book, contents: Contents, checksItself = false): BookPages {
  const text = bookWords(words);
  const paper = PAPERS[book.paper];
  const title = oneLine(book.title);
  const isPack = book.pack !== "none";
  const perPage = puzzlesPerPage(book);
  const entries = contents.puzzles.map((entry, index) => ({
    ...entry,
    number: index + 1,
    size: sizeOfPuzzle(entry.puzzle),
  }));
  const levelName = ({ level }: Entry): string => sudokuWords(words).levels[level];
  const levelMark = (entry: Entry): string =>
    ({ shown: levelName(entry), discreet: "•".repeat(LEVELS.indexOf(entry.level) + 1), hidden: "" })[
      book.levelMark
    ];

  // Each page of a pack is a run, since it has a heading of its own.
  const groups = split(
    entries,
    (entry, group) => differsInSize(entry, group) || (isPack && group.length === perPage),
  );
  const handouts = isPack ? handoutNames(words, book, groups) : [];
  const puzzleRuns = groups.map((group, index): Run => {
    const heading = headingOf(book, { ...text, title: title || text.title, handout: handouts[index] });
    const arrangement = arrangementOf(perPage);
    const [{ size }] = group;
    const isCaged = group.some(({ puzzle }) => puzzle.cages?.length);
    const look = puzzleLook(puzzleCellIn(slotOf(paper, arrangement, heading), size), size, isCaged);
    const tiles = group.map((entry) => () => {
      const caption = { name: text.puzzle(entry.number), note: levelMark(entry) };
      return puzzleTile(entry, look, caption, checksItself ? text : undefined);
    });
    return { ...arrangement, heading, tiles };
  });
  const front = [
    ...(title && !isPack ? [titlePage(words, paper, title, entries, book.levelMark === "shown")] : []),
    ...(book.rules
      ? [
          rulesPage(
            words,
            paper,
            entries.map(({ puzzle }) => puzzle),
          ),
        ]
      : []),
  ];
  const mark = text.set(contents.code);
  const puzzles = paginate(paper, [...front, ...puzzleRuns], mark);
  if (book.answers === "none") return { puzzles, answers: [] };

  // A pack's key is the teacher's, so it says whose page each puzzle is on, and how hard it is.
  const notes = groups.flatMap((group, index) =>
    group.map((entry) => (isPack ? text.keyNote(handouts[index], levelName(entry)) : "")),
  );
  const keyTitle = book.answers === "separate" && title ? text.answersOf(title) : text.answers;
  const heading = [textBand(keyTitle, HEADING_HEIGHT, HEADING)];
  const answerRuns = split(entries, differsInSize).map((group): Run => {
    const [{ size }] = group;
    const count = book.answersPerPage === "auto" ? answersPerPage(paper, heading, size) : book.answersPerPage;
    const arrangement = arrangementOf(count);
    const look = answerLook(answerCellIn(slotOf(paper, arrangement, heading), size), size);
    const tiles = group.map(
      (entry) => () =>
        answerTile(entry, look, { name: text.answer(entry.number), note: notes[entry.number - 1] }),
    );
    return { ...arrangement, heading, tiles };
  });
  return {
    puzzles,
    answers: paginate(paper, answerRuns, mark, book.answers === "back" ? puzzles.length + 1 : 1),
  };
}

/** Pupils' sheets are numbered through the pack. Each ability group has its own days, from 1. */
function handoutNames(words: Words, { pack, puzzles }: Book, pages: readonly Entry[][]): string[] {
  const text = bookWords(words);
  if (pack === "pupils") return pages.map((_, index) => text.handout(index + 1));
  const firstOfGroup = ([{ level }]: Entry[]): number =>
    puzzles ? 0 : pages.findIndex(([first]) => first.level === level);
  return pages.map((page, index) => text.day(index - firstOfGroup(page) + 1));
}

/** One printout, or two where the answers go apart. */
export function bookPrintouts(
  words: Words,
  book: Book,
  pages: BookPages,
): { book: Printout; key?: Printout } {
  const text = bookWords(words);
  const title = oneLine(book.title) || text.title;
  const common = { paper: PAPERS[book.paper], language: words.language };
  const puzzles = { name: text.puzzles, pages: pages.puzzles };
  const answers = { name: text.answers, pages: pages.answers };
  return {
    book: { ...common, title, parts: book.answers === "back" ? [puzzles, answers] : [puzzles] },
    key:
      book.answers === "separate" ? { ...common, title: text.answersOf(title), parts: [answers] } : undefined,
  };
}
