import { LANGUAGES, type Language } from "../../src/common/words";
import { bookContentsOf } from "../../src/print/book/contents";
import { makeBookFiles } from "../../src/print/book/files";
import type { Book } from "../../src/print/book/settings";
import type { Format } from "../../src/print/formats";
import { PRINTABLES } from "../../src/puzzles/lists/printables";
import { type SudokuBook, bookOfSudokus } from "../../src/puzzles/sudoku/print/book";
import { readFont } from "../support/fonts";

/** One kind of sudoku, unless `parts` says otherwise. */
type Settings = SudokuBook & Partial<Book>;

export const toolsIn = (language: Language = "en") => ({ words: LANGUAGES[language], readFont });

export const bookWith = ({ parts, ...settings }: Settings): Book => ({
  seed: 1,
  ...bookOfSudokus(settings),
  ...(parts && { parts }),
});

export const contentsWith = (settings: Settings): any => bookContentsOf(PRINTABLES, bookWith(settings));

export async function make(settings: Settings, format: Format, language: Language = "en") {
  const made = await makeBookFiles(PRINTABLES, bookWith(settings), format, toolsIn(language));
  return { ...made, ...contentsWith(settings), bytes: made.files[0].bytes };
}

export const easy = (count: number) => [{ level: "easy" as const, count }];
