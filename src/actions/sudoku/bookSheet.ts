// A book's sheet has digits in B3:J11 and B13:J21, but they are parts of several puzzles.
import * as v from "valibot";
import { type Area, addressOf, areaOf, partOf } from "../../excel/address";
import type { Operation } from "../../excel/operations";
import { type Sheet, valuesIn } from "../../excel/queries";
import { addressSchema } from "../../excel/receipts";
import { Refusal } from "../../excel/refusal";
import { type Loaded, stored } from "../../excel/stored";
import type { Visit } from "../../excel/visit";
import type { SudokuCode } from "./codes";
import { FIRST_ANSWER_IN_BOOK, FIRST_IN_BOOK } from "./frozenWords";
import type { Surroundings } from "./surroundings";

export const storedBook = stored({
  home: "sheet",
  key: "cellPuzzles.sudokuBook",
  schema: v.object({ answers: v.optional(addressSchema) }),
});

export const markAsBook = (answers?: Area): Operation =>
  storedBook.save({ answers: answers && addressOf(answers) });

// 200 puzzles, one to a page.
const MOST_ROWS_SEARCHED = 5_000;
const FIRST_ROWS = areaOf("A1:X4");

interface Look {
  readonly sheet: Sheet;
  readonly cells: Surroundings;
  readonly used?: Area;
}

/** Refuses a book, and says where its answers are. A copy, or a book of the first release, is known by its captions. */
export async function refuseBook(
  visit: Visit,
  look: Look,
  book: Loaded<{ answers?: string }>,
): Promise<void> {
  const answers = book.status === "absent" ? await answersByCaption(visit, look) : book.value?.answers;
  if (book.status === "absent" && !answers) return;
  throw new Refusal<SudokuCode>("book-sheet", visit.words.sudoku.bookSheet(answers?.split(":")[0]));
}

async function answersByCaption(visit: Visit, { sheet, cells, used }: Look): Promise<string | undefined> {
  const captions = cells.values(FIRST_ROWS).flat();
  const first = captions.findIndex((value) => FIRST_IN_BOOK.test(String(value)));
  if (first < 0 || !used) return undefined;
  const rows = Math.min(MOST_ROWS_SEARCHED, used.row + used.rows);
  const searched = partOf(FIRST_ROWS, 0, 0, rows, (first % FIRST_ROWS.columns) + 1);
  const { values } = await visit.read(sheet, { values: valuesIn(searched) });
  const index = values.flat().findIndex((value) => FIRST_ANSWER_IN_BOOK.test(String(value)));
  return index < 0
    ? undefined
    : addressOf(partOf(searched, Math.floor(index / searched.columns), index % searched.columns));
}
