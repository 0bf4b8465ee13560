import { addressOf, partOf } from "../../../../excel/address";
import { activate } from "../../../../excel/operations";
import { MOST_PAGES_ON_A_SHEET, askForPaper, drawPageShapes, drawPages } from "../../../../excel/pages";
import { Refusal } from "../../../../excel/refusal";
import { addSheet, requireOpenStructure, write } from "../../../../excel/write";
import { bookFormWords, bookWords } from "../../../../print/words";
import { bookSummary } from "../../../../print/book/messages";
import { bookOrderKind } from "../../../../print/book/order";
import { bookPages } from "../../../../print/book/pages";
import type { Book } from "../../../../print/book/settings";
import type { Printables } from "../../../../print/printable";
import { compute } from "../../../../common/worker/compute";
import { action } from "../../../../excel/actions/action";
import { markAsBook } from "../bookSheet";
import { withOrder } from "../../../../excel/actions/handOver";

/** Makes a sheet of pages to print, and another for the answers where they go apart. */
export const makeBookSheet = action(async (context, printables: Printables, book: Book) => {
  const { words } = context;
  const text = bookFormWords(words);
  const { contents, pages, drawn } = await withOrder(
    context,
    bookOrderKind(printables),
    { kind: "book", book },
    async () => {
      await requireOpenStructure(context);
      context.commit();
      const contents = await compute(context.task, "print.bookContents", { ...book, picture: undefined });
      const pages = bookPages(printables, words, book, contents, "sheet");
      const together = book.answers === "back" ? [...pages.puzzles, ...pages.answers] : pages.puzzles;
      if (together.length > MOST_PAGES_ON_A_SHEET) {
        throw new Refusal("too-large", text.tooManyPages(together.length, MOST_PAGES_ON_A_SHEET));
      }
      return { contents, pages, drawn: drawPages(together, pages.context.paper) };
    },
  );
  const { paper } = pages.context;
  const { operations, areas } = drawn;
  const firstAnswers = areas.at(pages.puzzles.length);
  const sheet = await addSheet(context, text.sheetName(pages.subject), [
    markAsBook(firstAnswers),
    operations,
  ]);
  await drawPageShapes(context, sheet, drawn);
  await askForPaper(context, sheet, paper);
  let apart = "";
  if (book.answers === "separate") {
    const key = drawPages(pages.answers, paper);
    const keySheet = await addSheet(context, text.answersSheetName(pages.subject), [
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
    book.cover && book.pack === "none" && text.coverIsAFile,
  ]);
  return {
    tone: contents.repeats.length + contents.reused.length > 0 ? "warning" : "success",
    code: "book",
    message,
  };
});
