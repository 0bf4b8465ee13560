// Why a file or a paste is refused. Rows and columns in these facts count from 1, as a person reads them.
import { PuzzleError, type PuzzleErrorCode } from "../../../../common/errors";
import { MAX_SIDE, MIN_SIDE, type Size } from "../board";

export type BoardFileFault =
  | { cause: "empty" | "binary" | "no-board" | "no-mine" | "no-safe-cell" | "nothing-covered" | "odd-hex" }
  | { cause: "file-size"; megabytes: number }
  | { cause: "board-size"; width: number; height: number }
  | { cause: "ragged"; row: number; found: number; expected: number }
  | { cause: "symbol"; row: number; column: number; found: string }
  | { cause: "wrong-number"; row: number; column: number; found: number; expected: number }
  | { cause: "header"; field: "width" | "height" | "mines"; found: number; expected: number }
  | { cause: "mbf-length"; found: number; expected: number }
  | { cause: "mine-outside" | "mine-twice"; row: number; column: number };

function meaningOf(fault: BoardFileFault): [code: PuzzleErrorCode, message: string] {
  switch (fault.cause) {
    case "empty":
      return ["empty", "There is no board here"];
    case "binary":
      return ["bad-argument", "The file is neither MBF nor UTF-8 text"];
    case "no-board":
      return ["empty", 'The RAWVF file has no rows after "Board:"'];
    case "no-mine":
      return ["empty", "The board has no mine"];
    case "no-safe-cell":
      return ["bad-argument", "Every cell of the board is a mine"];
    case "nothing-covered":
      return ["empty", "The position has no covered cell"];
    case "odd-hex":
      return ["wrong-size", "The MBF has an odd number of hex digits"];
    case "file-size":
      return ["too-large", `The file is larger than ${fault.megabytes} MB`];
    case "board-size":
      return [
        Math.max(fault.width, fault.height) > MAX_SIDE ? "too-large" : "wrong-size",
        `The board is ${fault.width}×${fault.height}, and each side must be ${MIN_SIDE} to ${MAX_SIDE}`,
      ];
    case "ragged":
      return ["wrong-size", `Row ${fault.row} has ${fault.found} cells, and not ${fault.expected}`];
    case "symbol":
      return ["bad-cell", `Row ${fault.row}, column ${fault.column} holds "${fault.found}"`];
    case "wrong-number":
      return [
        "conflict",
        `Row ${fault.row}, column ${fault.column} shows ${fault.found}, but touches ${fault.expected} mines`,
      ];
    case "header":
      return [
        fault.field === "mines" ? "conflict" : "wrong-size",
        `The header gives ${fault.field} as ${fault.expected}, but the rows have ${fault.found}`,
      ];
    case "mbf-length":
      return ["wrong-size", `The MBF has ${fault.found} bytes, and its header calls for ${fault.expected}`];
    case "mine-outside":
      return ["bad-cell", `The mine at row ${fault.row}, column ${fault.column} is off the board`];
    case "mine-twice":
      return ["conflict", `The mine at row ${fault.row}, column ${fault.column} is listed twice`];
  }
}

/** The error's `details` are the fault. */
export function refusal(fault: BoardFileFault): PuzzleError {
  return new PuzzleError(...meaningOf(fault), { details: fault });
}

export const faultOf = (error: unknown): BoardFileFault | undefined =>
  error instanceof PuzzleError && "cause" in error.details ? (error.details as BoardFileFault) : undefined;

export function requirePlayableSize({ width, height }: Size): void {
  if (Math.min(width, height) >= MIN_SIDE && Math.max(width, height) <= MAX_SIDE) return;
  throw refusal({ cause: "board-size", width, height });
}

/** A RAWVF file of a long game is some hundreds of kilobytes. */
const MOST_MEGABYTES = 10;

export function requireReadableLength(length: number): void {
  if (length > MOST_MEGABYTES * 2 ** 20) throw refusal({ cause: "file-size", megabytes: MOST_MEGABYTES });
}
