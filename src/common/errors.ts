import { quoteCell } from "./cells";

export type PuzzleErrorCode =
  | "empty"
  | "wrong-size"
  | "bad-cell"
  | "bad-format"
  | "bad-shape"
  | "conflict"
  | "digits-lost"
  | "too-large"
  | "bad-argument"
  | "no-solution"
  | "multiple-solutions"
  | "impossible"
  | "over-budget";

/** Facts for whoever words the error, such as what was found and what was expected. */
export type PuzzleErrorDetails = Readonly<Record<string, string | number>>;

export interface PuzzleErrorFacts {
  readonly cells?: readonly number[];
  readonly details?: PuzzleErrorDetails;
}

/** Bad input. The message is for programmers; the add-in words its own from `code`, `cells` and `details`. */
export class PuzzleError extends Error {
  override readonly name = "PuzzleError";
  readonly code: PuzzleErrorCode;
  /** The cells at fault, counted from 0, row by row. */
  readonly cells?: readonly number[];
  readonly details: PuzzleErrorDetails;

  constructor(code: PuzzleErrorCode, message: string, { cells, details = {} }: PuzzleErrorFacts = {}) {
    super(message);
    this.code = code;
    this.cells = cells;
    this.details = details;
  }
}

/** A `PuzzleError` as plain data: a thrown error loses its class and fields between threads. */
export type ErrorFacts = Pick<PuzzleError, "code" | "message" | "cells" | "details">;

export const factsOf = ({ code, message, cells, details }: PuzzleError): ErrorFacts => ({
  code,
  message,
  cells,
  details,
});

/** Throws `bad-argument` unless `value` is a whole number from `min` to `max`. */
export function requireInteger(argument: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  throw new PuzzleError("bad-argument", `${argument} must be a whole number from ${min} to ${max}`, {
    details: { argument, found: quoteCell(value), min, max },
  });
}

/** Throws `bad-argument` unless `value` is one of `choices`. */
export function requireOneOf(argument: string, value: string, choices: readonly string[]): void {
  if (choices.includes(value)) return;
  throw new PuzzleError("bad-argument", `${argument} must be one of ${choices.join(", ")}`, {
    details: { argument, found: quoteCell(value) },
  });
}
