// What to make files of, as plain data that can cross to a worker, or in a link to the system's browser.
import * as v from "valibot";
import type { ErrorFacts } from "../engines/errors";
import { requireWorksheets } from "../engines/magic/worksheets/worksheets";
import { requireBookSize, sectionsOf } from "../engines/sudoku/book/options";
import { FORMATS, type Format } from "./formats";
import type { Words } from "../i18n";
import { describeWorksheetError } from "../i18n/magicWorksheets";
import { type Worksheets, requestOf, worksheetSettingsSchema } from "../sheet/magic/worksheetSettings";
import { puzzlesPerPage } from "../sheet/sudoku/book";
import { describeBookError } from "../sheet/sudoku/bookMessages";
import { bookSettingsSchema } from "../sheet/sudoku/bookSchema";
import { type Book, requireLook } from "../sheet/sudoku/bookSettings";

export type Order =
  | { readonly kind: "sudoku"; readonly book: Book }
  | { readonly kind: "magic"; readonly worksheets: Worksheets };

/** Without a person's own puzzles, which a link carries apart. */
export const orderSchema: v.GenericSchema<unknown, Order> = v.variant("kind", [
  v.object({
    kind: v.literal("sudoku"),
    book: v.object({ ...bookSettingsSchema.entries, seed: v.number() }),
  }),
  v.object({
    kind: v.literal("magic"),
    worksheets: v.object({ ...worksheetSettingsSchema.entries, seed: v.number() }),
  }),
]);

/** Refuses, at once, what could be known to fail. */
export function requireOrder(order: Order): void {
  if (order.kind === "magic") return void requireWorksheets(requestOf(order.worksheets));
  const { book } = order;
  requireLook(book);
  if (book.puzzles) requireBookSize(book.puzzles.length);
  else sectionsOf(book, puzzlesPerPage(book));
}

/** Worksheets are pages, with no pictures to place elsewhere. */
export const formatsOf = ({ kind }: Order): readonly Format[] =>
  FORMATS.filter((format) => kind !== "magic" || format !== "svg");

export function describeOrderError(words: Words, error: ErrorFacts, order: Order): string {
  if (order.kind === "magic") return describeWorksheetError(words, error);
  return describeBookError(words, error) ?? words.excel.unexpected(error.message);
}
