import type { FileBytes } from "../common/files/kinds";
import type { ReportProgress } from "../common/progress";
import { type PuzzleSource, scanSource } from "../puzzles/sudoku/engine/listing";
import { scanColumn } from "../puzzles/sudoku/engine/text/read";
import type { Format } from "../print/formats";
import type { Order } from "../print/order";
import type { ReadFont } from "../print/pdf/fonts";
import { LANGUAGES, type Language } from "../common/words";
import type { Book } from "../print/book/settings";
import type { ReturnedFile } from "../print/class/marking";
import type { Marks } from "../print/class/marks";
import type { Pupil } from "../print/class/settings";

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
  bookContents: async (report: ReportProgress, book: Book) => (await load()).bookContents(book, report),
  readEarlierBook: async (_: ReportProgress, { name, bytes }: FileBytes) =>
    (await load()).fingerprintsIn(name, bytes),
  readClassList: async (_: ReportProgress, file: FileBytes) => (await load()).pupilsInFile(file),
  markReturned: async (report: ReportProgress, files: ReturnedFile[], lists: Pupil[][]) =>
    (await load()).markReturned(files, lists, report),
  marksFile: async (_: ReportProgress, marks: Marks, language: Language) =>
    (await load()).marksFile(LANGUAGES[language], marks),
  /** From a text or a file, or from the cells of a column. */
  readBookPuzzles: async (report: ReportProgress, source: PuzzleSource | unknown[]) =>
    (await load()).bookPuzzlesIn(
      Array.isArray(source) ? scanColumn(source) : await scanSource(source, (entry) => entry),
      report,
    ),
};
