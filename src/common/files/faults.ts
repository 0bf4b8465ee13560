// Why a whole file, or the framing of a text, cannot be read. `describeFileError` words these.
import { PuzzleError, type PuzzleErrorCode, type PuzzleErrorDetails } from "../errors";

/** In bytes of a file, or characters of a text, that must be held whole. */
export const LARGEST_FILE = 25_000_000;

const FAULTS = {
  "large-file": ["too-large", "The file is too large"],
  "large-workbook": ["too-large", "The workbook unpacks to too many bytes"],
  "wide-sheet": ["too-large", "The sheets span too many cells"],
  "deep-json": ["too-large", "The JSON is nested too deeply"],
  "damaged-workbook": ["bad-format", "The workbook is damaged"],
  "open-quote": ["bad-format", "A quoted field is never closed"],
  encoding: ["bad-format", "The text is in an encoding that is not read"],
  "unread-kind": ["bad-argument", "This kind of file is not read"],
} as const satisfies Record<string, readonly [PuzzleErrorCode, string]>;

export type FileFault = keyof typeof FAULTS;

/** "other" is any kind that is known only by its `extension`, and "binary" one that is not known at all. */
export type UnreadKind =
  "pdf" | "old-office" | "password" | "spreadsheet" | "replay" | "picture" | "other" | "binary";

export function fileError(fault: FileFault, details: PuzzleErrorDetails = {}): PuzzleError {
  const [code, message] = FAULTS[fault];
  return new PuzzleError(code, message, { details: { fault, ...details } });
}

export const unreadKind = (kind: UnreadKind, extension = ""): PuzzleError =>
  fileError("unread-kind", { kind, extension });

export function requireSmallFile(size: number, limit = LARGEST_FILE): void {
  if (size > limit) throw fileError("large-file", { limit });
}
