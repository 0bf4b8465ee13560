// A book's sheet has digits in B3:J11 and B13:J21, but they are parts of several puzzles.
import * as v from "valibot";
import { type Area, addressOf, areaOf, cellOf, partOf } from "../../../excel/address";
import { readInBands } from "../../../excel/bands";
import type { Operation } from "../../../excel/operations";
import { type Sheet, valuesIn } from "../../../excel/queries";
import { addressSchema } from "../../../excel/receipts";
import { Refusal } from "../../../excel/refusal";
import { type Loaded, stored } from "../../../excel/stored";
import type { ActionContext } from "../../../excel/actionContext";
import { SURROUNDINGS } from "../sheet/frame";
import type { SudokuCode } from "./codes";
import {
  FIRST_ANSWER_CAPTION,
  FIRST_ANSWER_IN_BOOK,
  FIRST_CAPTION,
  FIRST_IN_BOOK,
  SET_CODE,
} from "./frozenWords";
import type { Surroundings } from "./surroundings";
import { sudokuWords } from "../words";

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
// The first footer is within this, even under two shelves of 16×16 killers.
const FIRST_PAGE = areaOf("A1:BZ120");

interface Look {
  readonly sheet: Sheet;
  readonly cells: Surroundings;
  readonly used?: Area;
}

/** Refuses a book, and says where its answers are. A copy, or a book of the first release, is known by its captions. */
export async function refuseBook(
  context: ActionContext,
  look: Look,
  book: Loaded<{ answers?: string }>,
): Promise<void> {
  const known = book.status === "absent" ? await bookByCaptions(context, look) : (book.value ?? {});
  if (!known) return;
  const { answers } = known;
  throw new Refusal<SudokuCode>("book-sheet", sudokuWords(context.words).bookSheet(answers?.split(":")[0]));
}

async function bookByCaptions(
  context: ActionContext,
  { sheet, cells, used }: Look,
): Promise<{ answers?: string } | undefined> {
  if (!used) return undefined;
  const indexIn = (area: Area, caption: RegExp): number =>
    cells
      .values(area)
      .flat()
      .findIndex((value) => caption.test(String(value)));
  if (indexIn(SURROUNDINGS, FIRST_CAPTION) >= 0 && (await find(context, sheet, FIRST_PAGE, SET_CODE)))
    return { answers: await find(context, sheet, used, FIRST_ANSWER_CAPTION) };

  const first = indexIn(FIRST_ROWS, FIRST_IN_BOOK);
  if (first < 0) return undefined;
  const rows = Math.min(MOST_ROWS_SEARCHED, used.row + used.rows);
  const searched = partOf(FIRST_ROWS, 0, 0, rows, (first % FIRST_ROWS.columns) + 1);
  const answers = await find(context, sheet, searched, FIRST_ANSWER_IN_BOOK);
  return answers === undefined ? undefined : { answers };
}

/** The address of the first cell of `area` that matches. */
async function find(
  context: ActionContext,
  sheet: Sheet,
  area: Area,
  words: RegExp,
): Promise<string | undefined> {
  for await (const { band, result } of readInBands(context, sheet, area, valuesIn)) {
    const index = result.flat().findIndex((value) => words.test(String(value)));
    if (index >= 0) return addressOf(cellOf(band, index));
  }
  return undefined;
}
