import { ACTIVE } from "../../../../excel/actionContext";
import { usualPaper } from "../../../../excel/actions/handOver";
import { type BookSettings, bookSettingsSchema } from "../../../../print/book/settings";
import { USUAL_BOOK, bookOfSudokus, upgradeBook } from "../../print/book";
import { action } from "../../../../excel/actions/action";
import { preferences } from "../../../../excel/actions/preferences";
import { sudokuPreferences } from "../preferences";

export const bookPreferences = preferences<BookSettings>(
  "cellPuzzles.sudoku.book",
  bookSettingsSchema,
  { ...USUAL_BOOK, paper: usualPaper() },
  [upgradeBook],
);

// What the first release stored for a book that nobody had set up.
const UNTOUCHED = { bookPuzzles: 12, perPage: 6 };

/** Loads the settings. The first release kept a book's among the sudoku's, and they carry over from there once. */
export const loadBookPreferences = action(
  async (context) => {
    const { own, older } = await context.read(ACTIVE, {
      own: bookPreferences.query,
      older: sudokuPreferences.query,
    });
    bookPreferences.resolve(context, own);
    if (own.status === "absent" && older.value) {
      const { level, bookPuzzles: count, perPage } = older.value;
      const wasSetUp = count !== UNTOUCHED.bookPuzzles || perPage !== UNTOUCHED.perPage;
      if (wasSetUp)
        await bookPreferences.change({
          parts: bookOfSudokus({ sections: [{ level, count }] }).parts,
          perPage,
        });
    }
    return { tone: "warning", code: "preferences", message: "" };
  },
  { background: true },
);
