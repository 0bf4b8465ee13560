// The worksheets' words are apart from `Words`, so that they are not in the script that Excel waits for.
import type { ErrorFacts } from "../../../common/errors";
import { magicWorksheets as en } from "./en/worksheets";
import type { Words } from "../../../common/words";
import { translated } from "../../../common/words/translated";
import { magicWorksheets as ja } from "./ja/worksheets";
import { describeMagicError } from "./errors";

export type WorksheetWords = typeof en;

export const worksheetWords = /* @__PURE__ */ translated(en, ja);

export function describeWorksheetError(words: Words, error: ErrorFacts): string {
  const { form, tooFewNumbers, outOfRange } = worksheetWords(words);
  const { argument, found, expected, min, max } = error.details;
  if (argument === "range") return tooFewNumbers(Number(found), Number(expected));
  const isOfRange = argument === "from" || argument === "to" || argument === "step";
  return isOfRange ? outOfRange(form[argument], Number(min), Number(max)) : describeMagicError(words, error);
}
