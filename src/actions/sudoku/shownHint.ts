import type { Puzzle } from "../../engines/sudoku/puzzle";
import type { Mark, Step } from "../../engines/sudoku/tutor/step";
import { observable } from "../observable";

export interface Hint {
  readonly sheetId: string;
  readonly puzzle: Puzzle;
  /** The position that it is for. */
  readonly digits: readonly number[];
  readonly step: Step;
  readonly stage: "where" | "technique" | "reason";
  /** Each cell's candidates before the step. */
  readonly candidates: readonly (readonly number[])[];
  /** All that hints have ruled out, this one included once its reason is given. */
  readonly eliminated: Mark[];
}

/** The hint whose highlights are on the sheet. The pane draws it. */
export const shownHint = observable<Hint | undefined>(undefined);
