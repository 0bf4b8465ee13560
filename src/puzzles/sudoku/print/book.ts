// A book of one kind of sudoku, as the command line's flags describe it, and as the first version of its settings did.
import * as v from "valibot";
import { type BookSettings, usualBook } from "../../../print/book/settings";
import type { Puzzle } from "../engine/puzzle";
import type { Family } from "../engine/rules/families";
import type { Symmetry } from "../engine/symmetry";
import type { Kind } from "../engine/kinds";
import { SHAPES, printedKind } from "./kinds";

export const USUAL_BOOK = usualBook(printedKind({}));

export interface SudokuBook extends Kind, Partial<Omit<BookSettings, "parts">> {
  readonly sections?: BookSettings["parts"][number]["sections"];
  readonly shapes?: boolean;
  readonly families?: readonly Family[];
  readonly symmetry?: Symmetry;
  readonly extraGivens?: number;
}

export function bookOfSudokus(flat: SudokuBook): BookSettings {
  const {
    size,
    jigsaw,
    diagonals,
    killer,
    shapes,
    families,
    symmetry,
    extraGivens,
    sections = USUAL_BOOK.parts[0].sections,
    ...look
  } = flat;
  const plain = printedKind({ size, jigsaw, diagonals, killer }, families);
  const variant = [plain.variant, shapes && SHAPES].filter(Boolean).join("+");
  const options = { ...(symmetry && { symmetry }), ...(extraGivens && { extraGivens }) };
  return { ...USUAL_BOOK, ...look, parts: [{ kind: { ...plain, variant, options }, sections }] };
}

/** From version 1, which always named its size and its sections. */
export function upgradeBook(fields: object): BookSettings {
  v.parse(v.object({ size: v.number(), sections: v.array(v.unknown()) }), fields);
  return bookOfSudokus(fields);
}

export const asJson = (puzzles: readonly Puzzle[]): Puzzle[] =>
  puzzles.map((puzzle) => ({ ...puzzle, givens: Array.from(puzzle.givens), candidates: undefined }));
