// Numbers as Excel saves them abroad: `1.234,5` in one country is `1,234.5` in another.
import { PuzzleError } from "../../../common/errors";

const GROUPED = /^[+-]?[1-9]\d{0,2}([ '’]\d{3})+([.,]\d+)?%?$/;
const IS_WRITTEN = {
  ".": /^[+-]?([1-9]\d{0,2}(,\d{3})+|\d*)(\.\d*)?(e[+-]?\d+)? ?%?$/i,
  ",": /^[+-]?([1-9]\d{0,2}(\.\d{3})+|\d+)(,\d+)?(e[+-]?\d+)? ?%?$/i,
};

/** Whether the text is one number, though it has a space or a comma in it. */
export const isOneNumber = (text: string): boolean =>
  GROUPED.test(text) ||
  /^[+-]?\d+ +\d+\/\d+$/.test(text) ||
  Object.values(IS_WRITTEN).some((form) => form.test(text));

/**
 * The cells with a decimal point and no thousands separators. A square is in one notation, which any cell such as
 * `0,5` shows. Throws where none does and it matters, unless the text's form says that it `hasPoints`.
 */
export function inPlainNotation(rows: string[][], hasPoints: boolean): string[][] {
  const ungrouped = rows.map((row) =>
    row.map((cell) => (GROUPED.test(cell) ? cell.replace(/[ '’]/g, "") : cell)),
  );
  const numbers = ungrouped.flat().filter((cell) => /\d/.test(cell));
  const marked = numbers.filter((cell) => /[.,]/.test(cell) && isOneNumber(cell));
  const [fitsPoint, fitsComma] = [IS_WRITTEN["."], IS_WRITTEN[","]].map((form) =>
    marked.every((cell) => form.test(cell)),
  );
  // If every number is like 1.125, what is said of the square reads rightly in both notations.
  const isSameEitherWay = numbers.every((cell) => /^[^,]*\.\d\d[1-9]$/.test(cell));
  if (marked.length > 0 && fitsPoint === fitsComma && !(fitsPoint && (hasPoints || isSameEitherWay))) {
    const found = marked.find((cell) => cell.includes(",")) ?? marked[0];
    const details = { fault: fitsPoint ? "either-notation" : "mixed-notation", found };
    throw new PuzzleError("bad-cell", `${found} may have a decimal mark or a thousands separator`, {
      details,
    });
  }
  const plain = (cell: string): string =>
    fitsPoint ? cell.replaceAll(",", "") : cell.replaceAll(".", "").replace(",", ".");
  const changing = new Set(marked);
  return ungrouped.map((row) => row.map((cell) => (changing.has(cell) ? plain(cell) : cell)));
}
