import { bytesOf } from "../common/files/chosen";
import type { ReportProgress } from "../common/progress";
import { type BookContents, bookContentsOf } from "../print/book/contents";
import { makeBookFiles, previewBook } from "../print/book/files";
import type { Book } from "../print/book/settings";
import { makePackArchive, previewPack } from "../print/class/files";
import { type ReturnedFile, markFiles } from "../print/class/marking";
import type { Marks } from "../print/class/marks";
import type { Pupil } from "../print/class/settings";
import type { Order, OrderMaker } from "../print/order";
import { makeWorksheetFiles, previewWorksheets } from "../puzzles/magic/print/worksheets";
import type { AnyOrder } from "../puzzles/orders";
import { PRINTABLES } from "../puzzles/printables";
import { makeStepsFile, previewSteps } from "../puzzles/sudoku/print/steps";

export { bookPuzzlesIn } from "../puzzles/sudoku/print/bookPuzzles";
export { fingerprintsIn } from "../print/book/earlier";
export { pupilsInFile } from "../print/class/listFile";

export const bookContents = (book: Book, report: ReportProgress): BookContents =>
  bookContentsOf(PRINTABLES, book, report);

export function markReturned(
  files: readonly ReturnedFile[],
  lists: readonly (readonly Pupil[])[],
  report: ReportProgress,
): Promise<Marks> {
  const returned = files.map(({ name, blob }) => ({ name, read: async () => (await bytesOf(blob)).bytes }));
  return markFiles(PRINTABLES, returned, lists, report);
}

export { marksFile } from "../print/class/marksFile";

const MAKERS: { [Of in AnyOrder as Of["kind"]]: OrderMaker<Of> } = {
  steps: {
    make: (order, _, workshop) => makeStepsFile(order, workshop),
    preview: (order, { words }) => previewSteps(words, order),
  },
  book: {
    make: ({ book }, format, workshop) => makeBookFiles(PRINTABLES, book, format, workshop),
    preview: ({ book }, workshop) => previewBook(PRINTABLES, book, workshop),
  },
  class: {
    make: ({ pack }, _, workshop) => makePackArchive(PRINTABLES, pack, workshop),
    preview: ({ pack }, workshop) => previewPack(PRINTABLES, pack, workshop),
  },
  magic: {
    make: ({ worksheets }, format, workshop) =>
      makeWorksheetFiles(worksheets, format === "xlsx" ? format : "pdf", workshop),
    preview: ({ worksheets }, { words }) => previewWorksheets(words, worksheets),
  },
};

export const makerOf = ({ kind }: Order): OrderMaker => MAKERS[kind as AnyOrder["kind"]];
