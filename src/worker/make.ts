import type { Order, OrderMaker } from "../print/order";
import { makeWorksheetFiles, previewWorksheets } from "../puzzles/magic/print/worksheets";
import type { AnyOrder } from "../puzzles/orders";
import { makeBookFiles } from "../puzzles/sudoku/print/book";
import { previewBook } from "../puzzles/sudoku/print/bookPreview";
import { makeStepsFile, previewSteps } from "../puzzles/sudoku/print/steps";

export { contentsOf } from "../puzzles/sudoku/print/book";

const MAKERS: { [Of in AnyOrder as Of["kind"]]: OrderMaker<Of> } = {
  steps: {
    make: (order, _, workshop) => makeStepsFile(order, workshop),
    preview: (order, { words }) => previewSteps(words, order),
  },
  sudoku: {
    make: ({ book }, format, workshop) => makeBookFiles(book, format, workshop),
    preview: ({ book }, { words }) => previewBook(words, book),
  },
  magic: {
    make: ({ worksheets }, format, workshop) =>
      makeWorksheetFiles(worksheets, format === "xlsx" ? format : "pdf", workshop),
    preview: ({ worksheets }, { words }) => previewWorksheets(words, worksheets),
  },
};

export const makerOf = ({ kind }: Order): OrderMaker => MAKERS[kind as AnyOrder["kind"]];
