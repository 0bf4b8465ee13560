import { readFont } from "../support/fonts";
import { contentsOf, writeBookFiles } from "../../src/puzzles/sudoku/print/book";
import type { Format } from "../../src/print/formats";
import { LANGUAGES, type Language } from "../../src/common/words";
import { BOOK_DEFAULTS, type Book } from "../../src/puzzles/sudoku/sheet/bookSettings";

export const bookWith = (settings: Partial<Book>): Book => ({ ...BOOK_DEFAULTS, seed: 1, ...settings });

export async function make(settings: Partial<Book>, format: Format, language: Language = "en") {
  const book = bookWith(settings);
  const contents = contentsOf(book);
  const made = await writeBookFiles(book, contents, format, { words: LANGUAGES[language], readFont });
  return { ...made, ...contents, bytes: made.files[0].bytes };
}

export const easy = (count: number) => [{ level: "easy", count }] as const;
