import type { ReportProgress } from "../common/progress";
import { bookPuzzlesIn } from "../puzzles/sudoku/engine/book/ownPuzzles";
import { type PuzzleSource, scanSource } from "../puzzles/sudoku/engine/listing";
import { scanColumn } from "../puzzles/sudoku/engine/text/read";
import type { Format } from "../print/formats";
import type { Order } from "../print/order";
import type { ReadFont } from "../print/pdf/fonts";
import { LANGUAGES, type Language } from "../common/words";
import type { Book } from "../puzzles/sudoku/sheet/bookSettings";

// Layouts and words are of no use to the other jobs, so the worker starts without them.
const load = (): Promise<typeof import("./make")> => import(/* webpackChunkName: "files" */ "./make");

/** The build copies the fonts to a folder beside the worker's script. */
const readFont: ReadFont = async (path) => {
  const response = await fetch(new URL(`fonts/${path}`, self.location.href));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
};

export const fileJobs = {
  makeFiles: async (report: ReportProgress, order: Order, format: Format, language: Language) =>
    (await load()).makerOf(order).make(order, format, { readFont, report, words: LANGUAGES[language] }),
  previewOrder: async (report: ReportProgress, order: Order, language: Language) =>
    (await load()).makerOf(order).preview(order, { readFont, report, words: LANGUAGES[language] }),
  bookContents: async (report: ReportProgress, book: Book) => (await load()).contentsOf(book, report),
  /** From a text or a file, or from the cells of a column. */
  readBookPuzzles: async (report: ReportProgress, source: PuzzleSource | unknown[]) =>
    bookPuzzlesIn(
      Array.isArray(source) ? scanColumn(source) : await scanSource(source, (entry) => entry),
      report,
    ),
};
