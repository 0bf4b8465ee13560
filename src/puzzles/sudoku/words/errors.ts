import type { ErrorFacts } from "../../../common/errors";
import { describeFileError } from "../../../common/files/words";
import type { LinkFault } from "../../../game/links";
import type { Words } from "../../../common/words";
import type { NameCell } from "../../../common/words/parts";
import { shapeWords, sudokuWords } from "./index";
import { readingWords } from "./reading";

/** For a puzzle that is not laid out in cells, such as pasted text. */
export function positionIn(
  words: Words,
  { details }: ErrorFacts,
  size = Number(details.size ?? 9),
): NameCell {
  return (cell) => words.position(Math.floor(cell / size) + 1, (cell % size) + 1);
}

const MOST_NAMED = 16;

/** Says where the input is at fault, what was found there and what is expected. */
export function describeError(
  words: Words,
  { code, message, cells = [], details }: ErrorFacts,
  nameCell: NameCell,
): string {
  if (details.link) return words.links.faults[details.link as LinkFault];
  const ofFile = describeFileError(words, { code, message, details }, readingWords(words).kindsRead);
  const ofReading = ofFile ?? readingWords(words).faults[details.fault]?.(details);
  if (ofReading) return ofReading;
  const text = sudokuWords(words).errors;
  const names = [...cells.slice(0, MOST_NAMED).map(nameCell), ...(cells.length > MOST_NAMED ? ["…"] : [])];
  const found = String(details.found);
  const expected = Number(details.expected ?? 81);
  const { faults, units } = shapeWords(words);
  const shapeFault = faults[details.fault as keyof typeof faults];
  if (shapeFault) return shapeFault(names, details);
  switch (code) {
    case "empty":
      return text.empty;
    case "bad-cell":
      return text.badCell(names[0], found, names.slice(1), Number(details.size ?? 9));
    case "conflict":
      return text.conflict(names, Number(details.digit), units[details.unit as keyof typeof units]);
    case "digits-lost":
      return text.digitsLost(found);
    case "too-large":
      return text.tooLarge;
    case "wrong-size":
      if (details.unit === "columns") return text.wrongRow(Number(details.row) + 1, Number(found), expected);
      if (details.unit === "rows") return text.wrongRows(Number(found), expected);
      if (details.unit === "puzzles") return text.severalPuzzles(Number(found));
      return details.found === 0 ? text.noPuzzle : text.wrongCells(Number(found), expected);
    case "no-solution":
      return sudokuWords(words).verdicts.none;
    case "multiple-solutions":
      return text.multiple;
    case "bad-format":
      return text.badFormat(String(details.format));
    case "over-budget":
      return text.overBudget;
    default:
      return words.excel.unexpected(message);
  }
}
