// A book, from its settings to its files and its preview.
import type { Format, MadeFile, MadeFiles, Preview } from "../formats";
import type { Part, Printout } from "../layout/paginate";
import { oneLine } from "../layout/text";
import { requireLetters } from "../pdf/pdf";
import { type Printables, linesOfPuzzles, printableOf } from "../printable";
import { puzzlePictureOf } from "../puzzles/picture";
import { pageAsSvg } from "../svg";
import { bookWords } from "../words";
import { type FileTools, fileName, writePrintout } from "../write";
import { type BookContents, bookContentsOf, requireBook } from "./contents";
import { type Cover, coverOf } from "./cover";
import { recordOfBook } from "./earlier";
import { bookSummary, printerRemarks, repeatsNote } from "./messages";
import { type BookPages, bookPages } from "./pages";
import type { Book } from "./settings";

/** Before the long work. */
const requireTitles = ({ title, subtitle, author }: Book, { readFont }: FileTools): Promise<void> =>
  requireLetters(oneLine(`${title} ${subtitle} ${author}`), readFont);

const coverFor = (book: Book, pages: BookPages, { puzzles }: BookContents): Cover | undefined =>
  book.cover && book.pack === "none" ? coverOf(book, pages, puzzles[0], puzzles.length) : undefined;

/** Progress runs twice: through the puzzles, and then through the pages. */
export async function makeBookFiles(
  printables: Printables,
  book: Book,
  format: Format,
  tools: FileTools,
): Promise<MadeFiles> {
  requireBook(printables, book);
  if (format === "pdf" || book.cover) await requireTitles(book, tools);
  const { words } = tools;
  const text = bookWords(words);
  const contents = bookContentsOf(printables, book, tools.report);
  const pages = bookPages(printables, words, book, contents, format === "xlsx" ? "workbook" : "paper");
  const { title, author } = pages.titles;
  const nameOf = (extension: string, ending?: string): string =>
    fileName([[...title].slice(0, 40).join(""), contents.code, ending].filter(Boolean).join(" "), extension);
  const common = { paper: pages.context.paper, language: words.language, author, title };
  const files: MadeFile[] = [];
  const add = async (
    role: MadeFile["role"],
    printout: Printout,
    as: "pdf" | "xlsx",
    ending?: string,
  ): Promise<void> =>
    void files.push({ role, name: nameOf(as, ending), bytes: await writePrintout(printout, as, tools) });

  if (format === "svg") {
    const zips = await pictures(printables, tools, book, contents);
    files.push(
      ...zips.map((bytes, index): MadeFile => ({
        role: index ? "key" : "puzzles",
        name: nameOf("zip", index ? text.answers : ""),
        bytes,
      })),
    );
  } else {
    const answers: Part = { name: text.answers, pages: pages.answers };
    // An example has columns of its own, and the sheet that is called Puzzles should have the puzzles.
    const front = book.rules ? pages.front : 0;
    const parts = [
      { name: text.rules.title, pages: pages.puzzles.slice(0, front) },
      { name: text.puzzles, pages: pages.puzzles.slice(front) },
      ...(book.answers === "back" ? [answers] : []),
    ];
    await add(
      "puzzles",
      {
        ...common,
        parts,
        record: recordOfBook(contents),
        lines: format === "xlsx" ? linesOfPuzzles(printables, contents.puzzles) : [],
      },
      format,
    );
    if (book.answers === "separate")
      await add("key", { ...common, title: text.answersOf(title), parts: [answers] }, format, text.answers);
  }
  const cover = coverFor(book, pages, contents);
  if (cover)
    await add(
      "cover",
      { ...common, paper: cover.paper, parts: [{ name: text.cover.name, pages: [cover.page] }] },
      "pdf",
      text.cover.name,
    );
  const made =
    format === "svg"
      ? [
          text.madePictures(contents.puzzles.length),
          book.answers === "separate" && text.answersInFile,
          repeatsNote(words, contents),
        ]
      : [bookSummary(words, book, contents, pages, text.answersInFile)];
  return {
    files,
    summary: words.sentences([
      ...made,
      (format === "pdf" || book.cover) && printerRemarks(words, book, pages, cover),
    ]),
  };
}

/** A .zip with a picture of each puzzle and answer, or two where the answers go apart. */
async function pictures(
  printables: Printables,
  { words }: FileTools,
  book: Book,
  { puzzles }: BookContents,
): Promise<Uint8Array[]> {
  const { strToU8, zipSync } = await import("fflate");
  const text = bookWords(words);
  const each = (isAnswer: boolean): Record<string, Uint8Array> =>
    Object.fromEntries(
      puzzles.map((entry, index) => {
        const number = String(index + 1).padStart(String(puzzles.length).length, "0");
        const title = isAnswer ? text.answer(index + 1) : text.puzzle(index + 1);
        const printable = printableOf(printables, entry.kind);
        return [
          `${isAnswer ? "answer" : "puzzle"}-${number}.svg`,
          strToU8(puzzlePictureOf(printable, entry, { words, design: book, title, isAnswer })),
        ];
      }),
    );
  const folders =
    book.answers === "separate"
      ? [each(false), each(true)]
      : [{ ...each(false), ...(book.answers === "back" && each(true)) }];
  return folders.map((entries) => zipSync(entries));
}

/** The book's own pages, with the puzzles that it will have. */
export async function previewBook(printables: Printables, book: Book, tools: FileTools): Promise<Preview> {
  const { words } = tools;
  const text = bookWords(words);
  requireBook(printables, book);
  await requireTitles(book, tools);
  const contents = bookContentsOf(printables, book, tools.report);
  const pages = bookPages(printables, words, book, contents);
  const cover = coverFor(book, pages, contents);
  const shown = [
    ...(cover ? [{ name: text.cover.name, ...cover, hasPuzzles: false }] : []),
    ...pages.landmarks.map((landmark) => ({ ...landmark, paper: pages.context.paper })),
  ];
  // Only a book with a title is likely to go to a printer.
  const remarks = pages.landmarks[0].name === text.titlePage && printerRemarks(words, book, pages, cover);
  return {
    pages: shown.map(({ name, page, paper }) => ({ name, svg: pageAsSvg(page, paper, name) })),
    first: shown.findIndex(({ hasPuzzles }) => hasPuzzles),
    extent: text.extent(contents.puzzles.length, pages.puzzles.length + pages.answers.length),
    remarks: words.sentences([remarks, repeatsNote(words, contents)]),
  };
}
