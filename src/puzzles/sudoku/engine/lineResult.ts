// What comes of one line in a list of puzzles.
import type { ErrorFacts } from "../../../common/errors";
import { datesAsWords } from "../../../common/files/lines";
import type { SolveResult } from "./solve";

export interface Solved {
  readonly status: SolveResult["status"];
  /** One character a cell, with letters from A for 10 and up. */
  readonly solution?: string;
  /** Only a puzzle with one solution has one. */
  readonly rating?: number;
}

export type LineResult = Solved | { readonly error: ErrorFacts };

/** Whether the first line of a list names the list, rather than being a puzzle or a damaged one. */
export function isHeading(line: string): boolean {
  const text = datesAsWords(line);
  return (
    /\p{L}/u.test(text) &&
    (text.match(/[\d.]/g) ?? []).length <= 8 &&
    text.length < 60 &&
    !/\de\+/i.test(text)
  );
}
