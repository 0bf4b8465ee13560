// What to make files of, as plain data that can cross to a worker, or in a link to the system's browser.
import * as v from "valibot";
import type { ErrorFacts } from "../engines/errors";
import { requireBookSize, sectionsOf } from "../engines/sudoku/book/options";
import type { Words } from "../i18n";
import { puzzlesPerPage } from "../sheet/sudoku/book";
import { describeBookError } from "../sheet/sudoku/bookMessages";
import { bookSettingsSchema } from "../sheet/sudoku/bookSchema";
import { type Book, requireLook } from "../sheet/sudoku/bookSettings";

export type Order = { readonly kind: "sudoku"; readonly book: Book };

/** Without a person's own puzzles, which a link carries apart. */
export const orderSchema: v.GenericSchema<unknown, Order> = v.variant("kind", [
  v.object({
    kind: v.literal("sudoku"),
    book: v.object({ ...bookSettingsSchema.entries, seed: v.number() }),
  }),
]);

/** Refuses, at once, what could be known to fail. */
export function requireOrder({ book }: Order): void {
  requireLook(book);
  if (book.puzzles) requireBookSize(book.puzzles.length);
  else sectionsOf(book, puzzlesPerPage(book));
}

export const describeOrderError = (words: Words, error: ErrorFacts): string =>
  describeBookError(words, error) ?? words.excel.unexpected(error.message);
