// A puzzle in a workbook that checks itself. It holds the rules and never the answer.
import type { Area } from "./area";

/** Single cells. */
export type CellList = readonly Area[];

export type CheckRule =
  /** The cells hold 1 to their count, once each. Repeats light up. */
  | { readonly kind: "each-once"; readonly cells: CellList }
  /** No number repeats. Repeats light up. */
  | { readonly kind: "different"; readonly cells: CellList }
  /** The cells add up to `sum`. They light up when all are filled and do not. */
  | { readonly kind: "sum"; readonly cells: CellList; readonly sum: number }
  /** The cells add up to the same as `others`, which may be one cell where the pupil writes the sum. */
  | { readonly kind: "same-sum"; readonly cells: CellList; readonly others: CellList }
  /** The cells hold exactly these numbers, which may repeat. */
  | { readonly kind: "numbers"; readonly cells: CellList; readonly numbers: readonly number[] }
  /** Any other condition, in Excel's US syntax. `{0}`, `{1}` and so on stand for the addresses of `cells`. */
  | { readonly kind: "formula"; readonly cells: CellList; readonly formula: string };

export type Accepted =
  | { readonly kind: "whole"; readonly min: number; readonly max: number }
  | { readonly kind: "number" }
  | { readonly kind: "choice"; readonly choices: readonly string[] };

export interface WorkbookExercise {
  /** The only cells that can be typed into. Each is also one of the layout's cells. */
  readonly blanks: CellList;
  /** The puzzle's own cells, givens too, row by row, for whoever marks it later. */
  readonly grid?: CellList;
  readonly accepts: Accepted;
  /** What a blank shows for a typed 1, 2, 3 and so on, in place of the digit. */
  readonly signs?: readonly string[];
  readonly rules: readonly CheckRule[];
  /** A blank cell of the layout. It stays so until all the blanks are filled, and then says `right` or `wrong`. */
  readonly verdict: Area;
  /** `refused` answers an entry that is not accepted. */
  readonly words: { readonly right: string; readonly wrong: string; readonly refused: string };
}

export function mapExercise(exercise: WorkbookExercise, move: (area: Area) => Area): WorkbookExercise {
  return {
    ...exercise,
    blanks: exercise.blanks.map(move),
    grid: exercise.grid?.map(move),
    verdict: move(exercise.verdict),
    rules: exercise.rules.map((rule) => ({
      ...rule,
      cells: rule.cells.map(move),
      ...(rule.kind === "same-sum" && { others: rule.others.map(move) }),
    })),
  };
}
