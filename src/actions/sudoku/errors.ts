import type { ErrorFacts } from "../../engines/errors";
import { columnOf, rowOf } from "../../engines/sudoku/grid";
import type { Words } from "../../i18n";
import type { NameCell } from "../../i18n/parts";

/** For a puzzle that is not laid out in cells, such as pasted text. */
export const positionIn =
  (words: Words): NameCell =>
  (cell) =>
    words.position(rowOf(cell) + 1, columnOf(cell) + 1);

const MOST_NAMED = 12;

/** Says where the input is at fault, what was found there and what is expected. */
export function describeError(
  words: Words,
  { code, message, cells = [], details }: ErrorFacts,
  nameCell: NameCell,
): string {
  const text = words.sudoku.errors;
  const names = [...cells.slice(0, MOST_NAMED).map(nameCell), ...(cells.length > MOST_NAMED ? ["…"] : [])];
  const found = String(details.found);
  switch (code) {
    case "empty":
      return text.empty;
    case "bad-cell":
      return text.badCell(names[0], found, names.slice(1));
    case "conflict":
      return text.conflict(names, Number(details.digit), details.unit as "row" | "column" | "box");
    case "digits-lost":
      return text.digitsLost(found);
    case "too-large":
      return text.tooLarge;
    case "wrong-size":
      if (details.unit === "columns") return text.wrongRow(Number(details.row) + 1, Number(found));
      if (details.unit === "rows") return text.wrongRows(Number(found));
      if (details.unit === "puzzles") return text.severalPuzzles(Number(found));
      return details.found === 0 ? text.noPuzzle : text.wrongCells(Number(found));
    case "no-solution":
      return words.sudoku.verdicts.none;
    case "multiple-solutions":
      return text.multiple;
    default:
      return words.excel.unexpected(message);
  }
}
