import type { RefusalCode } from "../refusal";
import type { BookCode } from "./fileCodes";
import type { MagicCode } from "../../puzzles/magic/actions/codes";
import type { MinesweeperCode } from "../../puzzles/minesweeper/actions/codes";
import type { SelfCheckCode } from "../selfCheck/codes";
import type { SudokuCode } from "../../puzzles/sudoku/actions/codes";
import type { StudyCode } from "../../puzzles/sudoku/actions/study/codes";

export type OutcomeCode =
  | RefusalCode
  | SudokuCode
  | StudyCode
  | BookCode
  | MinesweeperCode
  | MagicCode
  | SelfCheckCode
  | "copy"
  | "no-window"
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
