import { observable } from "../../../../common/observable";
import { handOver } from "../../../../excel/actions/handOver";
import type { Outcome } from "../../../../excel/actions/outcome";
import { bookOrderKind } from "../../../../print/book/order";
import type { Book } from "../../../../print/book/settings";
import { editions } from "../../../../print/edition";
import type { Format } from "../../../../print/formats";
import type { Printables } from "../../../../print/printable";
import { asJson } from "../../print/book";
import { makeBookSheet } from "./bookSheet";
import { ownPuzzles } from "./ownPuzzles";
import { bookPreferences } from "./preferences";

export const bookEditions = editions();
export const bookFiles = observable<Pick<Book, "avoid" | "picture">>({});

/** Makes the book that the pane shows. */
export const makeBook = (printables: Printables, output: "sheet" | Format): Promise<Outcome> =>
  bookEditions.make(output, (seed) => {
    const own = ownPuzzles.get()?.puzzles;
    const book = { ...bookPreferences.current.get(), ...bookFiles.get(), seed, own: own && asJson(own) };
    return output === "sheet"
      ? makeBookSheet(printables, book)
      : handOver(bookOrderKind(printables), { kind: "book", book }, output);
  });
