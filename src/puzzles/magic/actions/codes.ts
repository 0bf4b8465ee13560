/** What can come of these actions, besides the refusals that all actions share. */
export type MagicCode =
  | "count-table"
  | "counted"
  | "date"
  | "formula"
  | "found"
  | "inserted"
  | "listed"
  | "magic"
  | "merged"
  | "multiple"
  | "no-blanks"
  | "none"
  | "not-magic"
  | "one-cell"
  | "short-year"
  | "spilled"
  | "turned-back"
  | "unbounded"
  | "unique"
  | "undecided"
  | "working"
  | "worksheets";

declare module "../../../excel/actions/outcome" {
  interface OutcomeCodes {
    magic: MagicCode;
  }
}
