import type { ErrorFacts } from "../../../common/errors";
import { describeFileError } from "../../../common/files/words";
import type { ImpossibleReason, SquareKind } from "../engine/kinds";
import type { Words } from "../../../common/words";
import type { NameCell } from "../../../common/words/parts";
import { magicWords } from "./index";
import { readingWords } from "./reading";

export const MOST_NAMED = 8;

/** `count` is how many there are, where `cells` is only the first of them. */
export function listCells(
  words: Words,
  cells: readonly number[],
  nameCell: NameCell,
  count = cells.length,
): string {
  const names = cells.slice(0, MOST_NAMED).map((cell) => nameCell(cell));
  return magicWords(words).errors.cells(names, count - names.length);
}

/** Any `PuzzleError` of the magic square engines. Without `nameCell`, cells are named by their number. */
export function describeMagicError(
  words: Words,
  error: ErrorFacts,
  nameCell: NameCell = (cell) => String(cell + 1),
): string {
  const { errors, impossible, kinds } = magicWords(words);
  const { code, cells = [], details } = error;
  const found = String(details.found ?? "");
  const [min, max, count] = [details.min, details.max, details.count ?? cells.length].map(Number);
  const list = listCells(words, cells, nameCell, count);
  const ofFile = describeFileError(words, error);
  if (ofFile) return ofFile;
  if (details.fault === "either-notation") return readingWords(words).either(found);
  if (details.fault === "mixed-notation") return readingWords(words).mixed(found);
  if (details.argument === "numbers") {
    if (code === "wrong-size") return errors.setSize(Number(found), Number(details.expected));
    return code === "too-large" ? errors.setTooLarge(max) : errors.badSet(found);
  }
  switch (code) {
    case "impossible":
      return impossible[details.reason as ImpossibleReason](
        kinds[details.kind as SquareKind],
        Number(details.order),
      );
    case "empty":
      return errors.empty;
    case "wrong-size":
      return errors.notSquare(Number(details.rows), Number(details.columns));
    case "too-large":
      return errors.tooLarge(Number(found), max);
    case "bad-cell":
      if (found === "") return errors.blank(list, count);
      return words.sentences([
        errors.notNumber(nameCell(cells[0]), found),
        count > 1 && errors.alsoAtFault(list),
      ]);
    case "digits-lost":
      return count > 0 ? errors.tooManyDigits(list) : errors.digitsLost(max);
    default:
      if (details.argument === "step") return errors.zeroStep;
      if (Number.isNaN(max)) return errors.badValue(errors.argument(String(details.argument)), found);
      return errors.outOfRange(errors.argument(String(details.argument)), found, min, max);
  }
}

/** As `describeError`, where there are no cells to select. */
export function describeInTerminal(words: Words, error: ErrorFacts, nameCell?: NameCell): string {
  const text = readingWords(words);
  const { rows, columns, found, max, fault, argument } = error.details;
  const code = fault || argument === "numbers" ? undefined : error.code;
  if (code === "empty") return text.noSquare;
  if (code === "wrong-size") return text.notSquare(Number(rows), Number(columns));
  return code === "too-large"
    ? text.tooLarge(Number(found), Number(max))
    : describeMagicError(words, error, nameCell);
}
