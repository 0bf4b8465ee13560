// Carries out an order. It is heavy, so in a browser only the worker loads it.
import { LANGUAGES, type Language } from "../common/words";
import { makeBookFiles } from "../puzzles/sudoku/print/book";
import { previewBook } from "../puzzles/sudoku/print/bookPreview";
import type { Format, MadeFiles, Preview } from "./formats";
import type { Order } from "./order";
import { makeStepsFile, previewSteps } from "../puzzles/sudoku/print/steps";
import { makeWorksheetFiles, previewWorksheets } from "../puzzles/magic/print/worksheets";
import type { Workshop } from "./write";

export { contentsOf } from "../puzzles/sudoku/print/book";

export function makeFiles(
  order: Order,
  format: Format,
  language: Language,
  tools: Omit<Workshop, "words">,
): Promise<MadeFiles> {
  const workshop = { ...tools, words: LANGUAGES[language] };
  if (order.kind === "steps") return makeStepsFile(order, workshop);
  if (order.kind === "magic")
    return makeWorksheetFiles(order.worksheets, format === "xlsx" ? format : "pdf", workshop);
  return makeBookFiles(order.book, format, workshop);
}

export function previewOf(order: Order, language: Language): Preview {
  if (order.kind === "steps") return previewSteps(LANGUAGES[language], order);
  if (order.kind === "magic") return previewWorksheets(LANGUAGES[language], order.worksheets);
  return previewBook(LANGUAGES[language], order.book);
}
