// What a puzzle gives, besides its rules, in order to be played in cells.
import type { CellValue } from "../../excel/queries";
import type { Layout } from "../../print/layout/layout";
import type { Untimed } from "../rules";

/** What each of a layout's `cells` holds on the sheet. It is undefined where that is nothing of the game's. */
export type Cells = readonly (CellValue | undefined)[];

export interface SheetView<State, Move> {
  /** Its `cells` fill a rectangle, row by row, and each move writes those that change. The rest is drawn once. */
  draw(state: State): Layout;
  /** The moves that a person has made by turning `shown` into `found`, or a conflict, as when rows have been inserted. */
  edits(shown: Cells, found: Cells): Untimed<Move>[] | "conflict";
}
