import type { Format } from "../../../../print/formats";
import type { Outcome } from "../../../../excel/actions/outcome";
import { freshSeed } from "../../../../common/seed";
import { makeBookSheet } from "./bookSheet";
import { handOver } from "../../../../excel/actions/handOver";
import { ownPuzzles } from "./ownPuzzles";
import { bookPreferences } from "./preferences";
import { BOOK_ORDER } from "../../print/orders";

export type Output = "sheet" | Format;

// A sheet, a PDF and a workbook that are made one after another are the same book. Asking for one again starts a new one.
let set = { seed: freshSeed(), made: new Set<Output>() };

/** Makes the book that the pane shows. */
export async function makeBook(output: Output): Promise<Outcome> {
  if (set.made.has(output)) set = { seed: freshSeed(), made: new Set() };
  const { seed, made } = set;
  const book = { ...bookPreferences.current.get(), seed, puzzles: ownPuzzles.get()?.puzzles };
  const outcome = await (output === "sheet"
    ? makeBookSheet(book)
    : handOver(BOOK_ORDER, { kind: "sudoku", book }, output));
  if (outcome.tone === "success") made.add(output);
  return outcome;
}
