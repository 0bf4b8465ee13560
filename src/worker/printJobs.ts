import { bytesOf } from "../common/files/chosen";
import type { FileBytes } from "../common/files/kinds";
import { LANGUAGES, type Language } from "../common/words";
import { report } from "../common/worker/report";
import { bookContentsOf } from "../print/book/contents";
import { fingerprintsIn } from "../print/book/earlier";
import { makeBookFiles, previewBook } from "../print/book/files";
import type { Book } from "../print/book/settings";
import { makePackArchive, previewPack } from "../print/class/files";
import { pupilsInFile } from "../print/class/listFile";
import { type ReturnedFile, markFiles } from "../print/class/marking";
import type { Marks } from "../print/class/marks";
import { marksFile } from "../print/class/marksFile";
import type { Pupil } from "../print/class/settings";
import type { Format } from "../print/formats";
import type { Order, OrderMaker, OrderMakers } from "../print/order";
import type { ReadFont } from "../print/pdf/fonts";
import type { FileTools } from "../print/write";
import { PUZZLE_MAKERS } from "../puzzles/lists/makers";
import { PRINTABLES } from "../puzzles/lists/printables";
import type { BookOrder } from "../print/book/order";
import type { PackOrder } from "../print/class/order";

const SHARED_MAKERS: OrderMakers<BookOrder | PackOrder> = {
  book: {
    make: ({ book }, format, tools) => makeBookFiles(PRINTABLES, book, format, tools),
    preview: ({ book }, tools) => previewBook(PRINTABLES, book, tools),
  },
  class: {
    make: ({ pack }, _, tools) => makePackArchive(PRINTABLES, pack, tools),
    preview: ({ pack }, tools) => previewPack(PRINTABLES, pack, tools),
  },
};

const MAKERS: Record<string, OrderMaker> = Object.assign({}, SHARED_MAKERS, ...PUZZLE_MAKERS);

/** The build copies the fonts to a folder beside the worker's script. */
const readFont: ReadFont = async (path) => {
  const response = await fetch(new URL(`fonts/${path}`, self.location.href));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
};

const toolsIn = (language: Language): FileTools => ({ readFont, report, words: LANGUAGES[language] });

export const printJobs = {
  make: (order: Order, format: Format, language: Language) =>
    MAKERS[order.kind].make(order, format, toolsIn(language)),
  preview: (order: Order, language: Language) => MAKERS[order.kind].preview(order, toolsIn(language)),
  bookContents: (book: Book) => bookContentsOf(PRINTABLES, book, report),
  readEarlierBook: ({ name, bytes }: FileBytes) => fingerprintsIn(name, bytes),
  readClassList: (file: FileBytes) => pupilsInFile(file),
  mark(files: ReturnedFile[], lists: Pupil[][]) {
    const returned = files.map(({ name, blob }) => ({ name, read: async () => (await bytesOf(blob)).bytes }));
    return markFiles(PRINTABLES, returned, lists, report);
  },
  marksFile: (marks: Marks, language: Language) => marksFile(LANGUAGES[language], marks),
};
