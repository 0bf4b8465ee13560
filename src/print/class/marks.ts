// What marking finds, as plain data.
import type { ErrorFacts } from "../../common/errors";

export const RESULTS = ["right", "wrong", "unfinished"] as const;
export type MarkResult = (typeof RESULTS)[number];

export interface PuzzleMark {
  /** Changed givens make it wrong. Otherwise it is unfinished while it has a blank, even with wrong cells. */
  readonly result: MarkResult;
  /** Addresses on the pupil's own sheet. */
  readonly wrong: readonly string[];
  readonly changed: readonly string[];
  readonly filled: number;
}

export interface PupilMarks {
  /** Undefined for one who has not handed in, if the class list is not at hand. */
  readonly name?: string;
  readonly group: string;
  /** Undefined, and `days` is empty, for one who has not handed in. */
  readonly file?: string;
  readonly days: readonly (readonly PuzzleMark[])[];
}

export type Unmarked = { readonly file: string } & (
  | { readonly why: "stranger" | "edited" | "newer" }
  | { readonly why: "other-pack"; readonly pack: string }
  | { readonly why: "duplicate"; readonly of: string }
  | { readonly why: "unreadable"; readonly error: ErrorFacts }
);

export interface Marks {
  readonly title: string;
  readonly code: string;
  readonly days: number;
  /** The whole class, in the list's order. It is empty if no file could be marked. */
  readonly pupils: readonly PupilMarks[];
  readonly unmarked: readonly Unmarked[];
}

export const countOf = (marks: readonly PuzzleMark[], result: MarkResult): number =>
  marks.filter((mark) => mark.result === result).length;
