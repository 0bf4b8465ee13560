// A book of sudokus, from its settings to its files.
import type { ReportProgress } from "../../../common/progress";
import { type BookPuzzle, type Contents, bookContents } from "../engine/book/contents";
import { sizeOfPuzzle } from "../engine/puzzle";
import type { Words } from "../../../common/words";
import { bookWords } from "../../../print/words";
import { bookPages, bookPrintouts, puzzlesPerPage } from "../sheet/book";
import { bookSummary, repeatsNote } from "../sheet/bookMessages";
import { type Book, requireLook } from "../sheet/bookSettings";
import { sudokuGrid } from "../sheet/grid";
import { answerLook, puzzleLook } from "../sheet/tiles";
import { oneLine } from "../../../print/layout/text";
import { svgOf } from "../../../print/svg";
import type { Format, MadeFile, MadeFiles } from "../../../print/formats";
import { type Workshop, fileName, writePrintout } from "../../../print/write";

/** The same settings and seed give the same puzzles, in any format and from any entrance. */
export function contentsOf(book: Book, report?: ReportProgress): Contents {
  requireLook(book);
  return bookContents(book, puzzlesPerPage(book), report);
}

/** Progress runs twice: through the puzzles, and then through the pages. */
export async function makeBookFiles(book: Book, format: Format, workshop: Workshop): Promise<MadeFiles> {
  return writeBookFiles(book, contentsOf(book, workshop.report), format, workshop);
}

export async function writeBookFiles(
  book: Book,
  contents: Contents,
  format: Format,
  workshop: Workshop,
): Promise<MadeFiles> {
  const { words } = workshop;
  if (format === "svg") return pictures(words, book, contents);
  const pages = bookPages(words, book, contents, format === "xlsx");
  const printouts = bookPrintouts(words, book, pages);
  const files: MadeFile[] = [];
  for (const [role, printout] of [
    ["puzzles", printouts.book],
    ["key", printouts.key],
  ] as const) {
    if (!printout) continue;
    const bytes = await writePrintout(printout, format, workshop);
    files.push({ role, name: nameOf(words, book, contents, role, format), bytes });
  }
  return { files, summary: bookSummary(words, book, contents, pages, bookWords(words).answersInFile) };
}

function nameOf(
  words: Words,
  book: Book,
  { code }: Contents,
  role: MadeFile["role"],
  extension: string,
): string {
  const text = bookWords(words);
  const name = `${[...(oneLine(book.title) || text.title)].slice(0, 40).join("")} ${code}`;
  return fileName(role === "key" ? `${name} ${text.answers}` : name, extension);
}

const PICTURE_CELL = 36;

/** A .zip with a picture of each puzzle, and of each answer unless those are left out or go apart. */
async function pictures(words: Words, book: Book, contents: Contents): Promise<MadeFiles> {
  const { strToU8, zipSync } = await import("fflate");
  const text = bookWords(words);
  const digits = String(contents.puzzles.length).length;
  const each = (
    name: string,
    draw: (entry: BookPuzzle, size: number, number: number) => string,
  ): Record<string, Uint8Array> =>
    Object.fromEntries(
      contents.puzzles.map((entry, index) => [
        `${name}-${String(index + 1).padStart(digits, "0")}.svg`,
        strToU8(draw(entry, sizeOfPuzzle(entry.puzzle), index + 1)),
      ]),
    );
  const puzzles = each("puzzle", ({ puzzle }, size, number) =>
    svgOf(sudokuGrid(puzzle, puzzleLook(PICTURE_CELL, size, !!puzzle.cages?.length)), text.puzzle(number)),
  );
  const answers = (): Record<string, Uint8Array> =>
    each("answer", ({ puzzle, solution }, size, number) =>
      svgOf(sudokuGrid(puzzle, answerLook(PICTURE_CELL, size), solution), text.answer(number)),
    );
  const zip = (role: MadeFile["role"], entries: Record<string, Uint8Array>): MadeFile => ({
    role,
    name: nameOf(words, book, contents, role, "zip"),
    bytes: zipSync(entries),
  });
  const files = [zip("puzzles", book.answers === "back" ? { ...puzzles, ...answers() } : puzzles)];
  if (book.answers === "separate") files.push(zip("key", answers()));
  const summary = words.sentences([
    text.madePictures(contents.puzzles.length, contents.code),
    book.answers === "separate" && text.answersInFile,
    repeatsNote(words, contents),
  ]);
  return { files, summary };
}
