/** What can come of these actions, besides the refusals that all actions share. */
export type SudokuCode =
  | "applied"
  | "book-sheet"
  | "column"
  | "drawn"
  | "empty-sheet"
  | "entered"
  | "explained"
  | "givens-changed"
  | "hint-marks"
  | "hint-reason"
  | "hint-technique"
  | "hint-where"
  | "history"
  | "listed"
  | "mended"
  | "misplaced"
  | "multiple"
  | "new-puzzle"
  | "no-cells"
  | "no-mistakes"
  | "no-sum"
  | "none"
  | "not-a-column"
  | "not-editable"
  | "not-spread"
  | "pasted"
  | "shape"
  | "solved"
  | "stale-hint"
  | "stale-offer"
  | "stray-entries"
  | "unique"
  | "unmarked"
  | "wrong-entries";

declare module "../../../excel/actions/outcome" {
  interface OutcomeCodes {
    sudoku: SudokuCode;
    sudokuStudy: "practice" | "step-shown" | "steps-listed";
  }
}
