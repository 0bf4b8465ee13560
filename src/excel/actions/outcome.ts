import type { RefusalCode } from "../refusal";

/** A puzzle adds its own, by declaration merging, in its `actions/codes.ts`. */
export interface OutcomeCodes {
  files: "book" | "class-list" | "marks" | "file-saved" | "in-browser" | "own-puzzles";
  selfCheck: "failed" | "interrupted" | "passed";
}

export type OutcomeCode =
  | RefusalCode
  | OutcomeCodes[keyof OutcomeCodes]
  | "copy"
  | "examples"
  | "no-window"
  | "nothing"
  | "preferences"
  | "pane"
  | "statistics"
  | "put-back"
  | "unexpected";

/** Something that the person can choose to do next; the pane shows it as a button under the message. */
export interface Offer {
  readonly label: string;
  run(): Promise<Outcome<unknown>>;
}

/** What came of an action. The ribbon and the pane only present it. */
export interface Outcome<Data = undefined> {
  readonly tone: "success" | "info" | "warning" | "error";
  /** Says what happened without words, such as `unique`, `occupied` or `protected`. */
  readonly code: OutcomeCode;
  /** In the person's language. Where it is empty, nothing is announced. */
  readonly message: string;
  /** Whether the sheet itself shows the result, so that a ribbon command need not open the pane. */
  readonly shownOnSheet?: boolean;
  readonly offers?: readonly Offer[];
  /** Absent where the action was refused, failed or was cancelled. */
  readonly data?: Data;
}
