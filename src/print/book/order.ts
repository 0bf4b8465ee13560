import * as v from "valibot";
import { FORMATS } from "../formats";
import type { OrderKind } from "../order";
import type { Printables } from "../printable";
import { bookFormWords } from "../words";
import { requireBook } from "./contents";
import { describeBookError } from "./messages";
import { type Book, bookSettingsSchema } from "./settings";

export interface BookOrder {
  readonly kind: "book";
  readonly book: Book;
}

// Each is checked when it is solved.
const puzzlesSchema = v.array(v.looseObject({}));

export const bookOrderKind = (printables: Printables): OrderKind<BookOrder> => ({
  kind: "book",
  schema: v.object({
    kind: v.literal("book"),
    book: v.object({ ...bookSettingsSchema.entries, seed: v.number() }),
  }),
  formats: FORMATS,
  require: ({ book }) => void requireBook(printables, book),
  describeError: (words, error) => describeBookError(words, error) ?? words.excel.unexpected(error.message),
  withheld: {
    isIn: ({ book }) => Boolean(book.avoid?.length || (book.cover && book.picture)),
    ask: (words) => ({ inPane: bookFormWords(words).filesAgain, onPage: bookFormWords(words).filesWanted }),
  },
  own: {
    of: ({ book }) => book.own,
    with: (order, items) => ({ ...order, book: { ...order.book, own: v.parse(puzzlesSchema, items) } }),
  },
});
