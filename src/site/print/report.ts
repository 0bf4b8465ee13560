import { PuzzleError } from "../../common/errors";
import type { Words } from "../../common/words";
import type { MadeFile } from "../../print/formats";
import type { Tone } from "../../ui";

/** What came of the page's latest job. */
export interface Report {
  readonly message: string;
  /** `success` unless given. */
  readonly tone?: Tone;
  readonly files?: readonly MadeFile[];
}

/** `describe` words the failures that are expected. */
export const failure = (words: Words, error: unknown, describe: (error: PuzzleError) => string): Report => ({
  message: error instanceof PuzzleError ? describe(error) : words.excel.unexpected(String(error)),
  tone: "error",
});
