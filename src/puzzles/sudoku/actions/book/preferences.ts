import { ACTIVE } from "../../../../excel/actionContext";
import { paperFor } from "../../../../print/layout/paper";
import { bookSettingsSchema } from "../../sheet/bookSchema";
import { BOOK_DEFAULTS, type BookSettings } from "../../sheet/bookSettings";
import { action } from "../../../../excel/actions/action";
import { spokenWords } from "../../../../excel/actions/language";
import { preferences } from "../../../../excel/actions/preferences";
import { sudokuPreferences } from "../preferences";

export const bookPreferences = preferences<BookSettings>("cellPuzzles.sudoku.book", bookSettingsSchema, {
  ...BOOK_DEFAULTS,
  // Excel in Japanese can run on a system that is set up for the United States.
  paper: spokenWords().language === "ja" ? "a4" : paperFor(globalThis.navigator?.language ?? ""),
});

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
      if (wasSetUp) await bookPreferences.change({ sections: [{ level, count }], perPage });
    }
    return { tone: "warning", code: "preferences", message: "" };
  },
  { background: true },
);
