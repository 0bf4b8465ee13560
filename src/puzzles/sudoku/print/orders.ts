import * as v from "valibot";
import { FORMATS } from "../../../print/formats";
import { PAPER_NAMES, type PaperName } from "../../../print/layout/paper";
import type { OrderKind } from "../../../print/order";
import { requireBookSize, sectionsOf } from "../engine/book/options";
import { puzzlesPerPage } from "../sheet/book";
import { describeBookError } from "../sheet/bookMessages";
import { bookSettingsSchema } from "../sheet/bookSchema";
import { type Book, requireLook } from "../sheet/bookSettings";
import { CELL_NAMINGS, type CellNaming } from "../words/cells";
import { describeError, positionIn } from "../words/errors";

/** A puzzle's whole path. The puzzle is as `writePuzzle` gives it, which keeps a link short. */
export interface StepsOrder {
  readonly kind: "steps";
  readonly puzzle: string;
  readonly naming: CellNaming;
  readonly paper: PaperName;
}

export const STEPS_ORDER: OrderKind<StepsOrder> = {
  kind: "steps",
  schema: v.object({
    kind: v.literal("steps"),
    puzzle: v.string(),
    naming: v.picklist(CELL_NAMINGS),
    paper: v.picklist(PAPER_NAMES),
  }),
  // The diagrams are only for paper.
  formats: ["pdf"],
  describeError: (words, error) => describeError(words, error, positionIn(words, error)),
};

export interface BookOrder {
  readonly kind: "sudoku";
  readonly book: Book;
}

// The engine checks each puzzle when it solves it.
const puzzlesSchema = v.optional(v.array(v.looseObject({ givens: v.array(v.number()) })));

export const BOOK_ORDER: OrderKind<BookOrder> = {
  kind: "sudoku",
  schema: v.object({
    kind: v.literal("sudoku"),
    book: v.object({ ...bookSettingsSchema.entries, seed: v.number() }),
  }),
  formats: FORMATS,
  require({ book }) {
    requireLook(book);
    if (book.puzzles) requireBookSize(book.puzzles.length);
    else sectionsOf(book, puzzlesPerPage(book));
  },
  describeError: (words, error) => describeBookError(words, error) ?? words.excel.unexpected(error.message),
  own: {
    of: ({ book }) =>
      book.puzzles?.map((puzzle) => ({
        ...puzzle,
        givens: Array.from(puzzle.givens),
        candidates: undefined,
      })),
    with: (order, items) => ({ ...order, book: { ...order.book, puzzles: v.parse(puzzlesSchema, items) } }),
  },
};
