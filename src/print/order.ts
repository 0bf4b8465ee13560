// What to make files of, as plain data that can cross to a worker, or in a link to the system's browser.
import * as v from "valibot";
import type { ErrorFacts } from "../common/errors";
import { requireWorksheets } from "../puzzles/magic/engine/worksheets/worksheets";
import { requireBookSize, sectionsOf } from "../puzzles/sudoku/engine/book/options";
import { FORMATS, type Format } from "./formats";
import type { Words } from "../common/words";
import { CELL_NAMINGS, type CellNaming } from "../puzzles/sudoku/words/cells";
import { describeError, positionIn } from "../puzzles/sudoku/words/errors";
import { PAPER_NAMES, type PaperName } from "./layout/paper";
import { describeWorksheetError } from "../puzzles/magic/words/worksheets";
import {
  type Worksheets,
  requestOf,
  worksheetSettingsSchema,
} from "../puzzles/magic/sheet/worksheetSettings";
import { puzzlesPerPage } from "../puzzles/sudoku/sheet/book";
import { describeBookError } from "../puzzles/sudoku/sheet/bookMessages";
import { bookSettingsSchema } from "../puzzles/sudoku/sheet/bookSchema";
import { type Book, requireLook } from "../puzzles/sudoku/sheet/bookSettings";

/** A puzzle's whole path. The puzzle is as `writePuzzle` gives it, which keeps a link short. */
export interface StepsOrder {
  readonly kind: "steps";
  readonly puzzle: string;
  readonly naming: CellNaming;
  readonly paper: PaperName;
}

export type Order =
  | StepsOrder
  | { readonly kind: "sudoku"; readonly book: Book }
  | { readonly kind: "magic"; readonly worksheets: Worksheets };

/** Without a person's own puzzles, which a link carries apart. */
export const orderSchema: v.GenericSchema<unknown, Order> = v.variant("kind", [
  v.object({
    kind: v.literal("steps"),
    puzzle: v.string(),
    naming: v.picklist(CELL_NAMINGS),
    paper: v.picklist(PAPER_NAMES),
  }),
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
  if (order.kind === "steps") return;
  if (order.kind === "magic") return void requireWorksheets(requestOf(order.worksheets));
  const { book } = order;
  requireLook(book);
  if (book.puzzles) requireBookSize(book.puzzles.length);
  else sectionsOf(book, puzzlesPerPage(book));
}

/** Worksheets are pages, with no pictures to place elsewhere, and the diagrams of steps are only for paper. */
export const formatsOf = ({ kind }: Order): readonly Format[] =>
  kind === "steps" ? ["pdf"] : FORMATS.filter((format) => kind !== "magic" || format !== "svg");

export function describeOrderError(words: Words, error: ErrorFacts, order: Order): string {
  if (order.kind === "steps") return describeError(words, error, positionIn(words, error));
  if (order.kind === "magic") return describeWorksheetError(words, error);
  return describeBookError(words, error) ?? words.excel.unexpected(error.message);
}
