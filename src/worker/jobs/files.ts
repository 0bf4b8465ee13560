import type { ReportProgress } from "../../engines/progress";
import { bookPuzzlesIn } from "../../engines/sudoku/book/ownPuzzles";
import { scanColumn, scanPuzzles } from "../../engines/sudoku/text/read";
import type { Format } from "../../files/formats";
import type { Order } from "../../files/order";
import type { ReadFont } from "../../files/pdf/fonts";
import type { Language } from "../../i18n";
import type { Book } from "../../sheet/sudoku/bookSettings";

// Layouts and words are of no use to the other jobs, so the worker starts without them.
const load = (): Promise<typeof import("../../files/make")> =>
  import(/* webpackChunkName: "files" */ "../../files/make");

/** The build copies the fonts to a folder beside the worker's script. */
const readFont: ReadFont = async (path) => {
  const response = await fetch(new URL(`fonts/${path}`, self.location.href));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
};

export const fileJobs = {
  makeFiles: async (report: ReportProgress, order: Order, format: Format, language: Language) =>
    (await load()).makeFiles(order, format, language, { readFont, report }),
  previewOrder: async (_: ReportProgress, order: Order, language: Language) =>
    (await load()).previewOf(order, language),
  bookContents: async (report: ReportProgress, book: Book) => (await load()).contentsOf(book, report),
  /** From a file's text, or from the cells of a column. */
  readBookPuzzles: (report: ReportProgress, source: string | unknown[]) =>
    bookPuzzlesIn(typeof source === "string" ? scanPuzzles(source) : scanColumn(source), report),
};
