import { labelsOf } from "../../../excel/labels";

export const LABEL_OWNER = "sudoku";

/** Gives the operations that take off the cages' sums. */
export const cageLabels = labelsOf(LABEL_OWNER);
