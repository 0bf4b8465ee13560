import { labelsOf } from "../../../excel/labels";

export const LABEL_OWNER = "sudoku";

/** Gives the operations that take off the cages' sums, the clues and the stated rules. */
export const cageLabels = labelsOf(LABEL_OWNER);
