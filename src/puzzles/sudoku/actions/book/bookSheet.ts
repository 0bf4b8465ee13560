import { addressOf, partOf } from "../../../../excel/address";
import { activate } from "../../../../excel/operations";
import { MOST_PAGES_ON_A_SHEET, askForPaper, drawPages } from "../../../../excel/pages";
import { Refusal } from "../../../../excel/refusal";
import { addSheet, requireOpenStructure, write } from "../../../../excel/write";
import { bookFormWords, bookWords } from "../../../../print/words";
import { PAPERS } from "../../../../print/layout/paper";
import { bookPages } from "../../sheet/book";
import { bookSummary } from "../../sheet/bookMessages";
import type { Book } from "../../sheet/bookSettings";
import { compute } from "../../../../common/worker/compute";
import { action } from "../../../../excel/actions/action";
import { markAsBook } from "../bookSheet";
import { withOrder } from "../../../../excel/actions/handOver";
import { BOOK_ORDER } from "../../print/orders";

/** Makes a sheet of pages to print, and another for the answers where they go apart. */
export const makeBookSheet = action(async (context, book: Book) => {
  const { words } = context;
  const text = bookFormWords(words);
  const contents = await withOrder(context, BOOK_ORDER, { kind: "sudoku", book }, async () => {
    await requireOpenStructure(context);
    context.commit();
    return compute(context.task, "bookContents", book);
  });
  const paper = PAPERS[book.paper];
  const pages = bookPages(words, book, contents);
  const together = book.answers === "back" ? [...pages.puzzles, ...pages.answers] : pages.puzzles;
  if (together.length > MOST_PAGES_ON_A_SHEET) {
    throw new Refusal("too-large", text.tooManyPages(together.length, MOST_PAGES_ON_A_SHEET));
  }

  const { operations, areas } = drawPages(together, paper);
  const firstAnswers = areas.at(pages.puzzles.length);
  const sheet = await addSheet(context, text.sheetName, [markAsBook(firstAnswers), operations]);
  await askForPaper(context, sheet, paper);
  let apart = "";
  if (book.answers === "separate") {
    const key = drawPages(pages.answers, paper);
    const keySheet = await addSheet(context, text.answersSheetName, [
      markAsBook(key.areas[0]),
      key.operations,
    ]);
    await askForPaper(context, keySheet, paper);
    await write(context, sheet, activate);
    apart = bookWords(words).answersOnSheet(keySheet.name);
  }
  const where = firstAnswers && addressOf(partOf(firstAnswers, 0, 0));
  const message = words.sentences([
    text.onSheet(sheet.name),
    bookSummary(words, book, contents, pages, apart, where),
  ]);
  return { tone: contents.repeats.length > 0 ? "warning" : "success", code: "book", message };
});
