// The results of many puzzles, a row for each: the solution, the verdict and perhaps the rating.
import type { Words } from "../../../common/words";
import { areaOf, partOf } from "../../../print/layout/area";
import { widthFor } from "../../../print/layout/fit";
import type { Filling, PlainValue } from "../../../print/layout/ranges";
import { sudokuWords } from "../words";
import { EMPTY, type Layout } from "../../../print/layout/layout";

/** In points: the longest verdict, and a rating. The message about a bad line runs on over its empty rating. */
const LAST_WIDTHS = [110, 54];
// Excel's widest column is 255 digits of its own font. Anything longer is shrunk.
export const WIDEST = 1200;
const CLASSIC_LENGTH = 81;

function widthOfLines(lines: readonly PlainValue[]): number {
  const longest = lines.reduce<number>((most, line) => Math.max(most, String(line).length), CLASSIC_LENGTH);
  // A larger grid has letters, which are wider than digits.
  return Math.min(WIDEST, widthFor((longest > CLASSIC_LENGTH ? "A" : "0").repeat(longest)));
}

export const resultWidths = (results: Filling["rows"]): number[] => [
  widthOfLines(results.map(([solution]) => solution)),
  ...LAST_WIDTHS,
];

/** A sheet of their own, with the puzzles in column A from row 2. */
export function resultsSheet(words: Words, lines: readonly PlainValue[], results: Filling["rows"]): Layout {
  const headings = sudokuWords(words).columnHeadings.slice(0, results[0].length + 1);
  const corner = areaOf("A1");
  const widths = [widthOfLines(lines), ...resultWidths(results)];
  return {
    ...EMPTY,
    sizes: widths.map((width, column) => ({ area: partOf(corner, 0, column), width })),
    looks: [
      { areas: [partOf(corner, 0, 0, 1, headings.length)], bold: true },
      { areas: [partOf(corner, 1, 0, lines.length, 2)], shrinks: true },
    ],
    contents: [{ at: corner, rows: [headings, ...lines.map((line, row) => [line, ...results[row]])] }],
  };
}
