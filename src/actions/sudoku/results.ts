// The results of many puzzles as rows of cells, for a column on the sheet and for a list from a file.
import { quoteCell } from "../../engines/cells";
import type { LineResult } from "../../engines/sudoku/lineResult";
import { areaOf, partOf } from "../../excel/address";
import { cellSize, style } from "../../excel/formatting";
import { type CellInput, type Operations, values } from "../../excel/operations";
import { shrinkToFit } from "../../excel/ownSheet";
import type { CellValue } from "../../excel/queries";
import type { Words } from "../../i18n";
import { describeError, positionIn } from "../../i18n/sudokuErrors";
import { widthFor } from "../../sheet/fit";
import type { Outcome } from "../outcome";

/** In points: the longest verdict, and a rating. The message about a bad line runs on over its empty rating. */
const LAST_WIDTHS = [110, 54];
// Excel's widest column is 255 digits of its own font. Anything longer is shrunk.
export const WIDEST = 1200;
const CLASSIC_LENGTH = 81;

/** Wide enough for the first cell of every row. */
function widthOfLines(rows: readonly (readonly unknown[])[]): number {
  const longest = rows.reduce<number>((most, [line]) => Math.max(most, String(line).length), CLASSIC_LENGTH);
  // A larger grid has letters, which are wider than digits.
  return Math.min(WIDEST, widthFor((longest > CLASSIC_LENGTH ? "A" : "0").repeat(longest)));
}

const MOST_EXAMPLES = 20;

type Verdict = "unique" | "multiple" | "none" | "bad";

export class Results {
  /** Each puzzle, as a row of one cell, and what goes beside it. */
  readonly lines: CellValue[][] = [];
  readonly rows: CellInput[][] = [];
  readonly counts: Record<Verdict, number> = { unique: 0, multiple: 0, none: 0, bad: 0 };
  private readonly examples: Record<Verdict, number[]> = { unique: [], multiple: [], none: [], bad: [] };

  constructor(
    private readonly words: Words,
    private readonly withRating: boolean,
  ) {}

  get puzzles(): number {
    return this.counts.unique + this.counts.multiple + this.counts.none;
  }

  /** `null` is the result of an empty line. */
  add(lines: readonly CellValue[][], solved: readonly (LineResult | null)[]): void {
    solved.forEach((result, index) => {
      const verdict = result && ("error" in result ? "bad" : result.status);
      if (verdict && this.counts[verdict]++ < MOST_EXAMPLES) this.examples[verdict].push(this.rows.length);
      this.lines.push(lines[index]);
      this.rows.push(this.cellsFor(result));
    });
  }

  private cellsFor(result: LineResult | null): CellInput[] {
    const { words, withRating } = this;
    if (!result || "error" in result) {
      const message = result ? describeError(words, result.error, positionIn(words, result.error)) : "";
      return withRating ? ["", message, ""] : ["", message];
    }
    const [solution, verdict] = [result.solution ?? "", words.sudoku.shortVerdicts[result.status]];
    return withRating ? [solution, verdict, result.rating ?? ""] : [solution, verdict];
  }

  /** Those of the solution, the verdict and the rating. */
  get widths(): number[] {
    return [widthOfLines(this.rows), ...LAST_WIDTHS];
  }

  /** A sheet of their own, with the puzzles in column A from row 2. */
  asSheet(): Operations {
    const headings = this.words.sudoku.columnHeadings.slice(0, this.rows[0].length + 1);
    const table = this.lines.map(([line], row) => [
      typeof line === "boolean" ? quoteCell(line) : line,
      ...this.rows[row],
    ]);
    const corner = areaOf("A1");
    return [
      [widthOfLines(this.lines), ...this.widths].map((width, column) =>
        cellSize(partOf(corner, 0, column), { width }),
      ),
      style(partOf(corner, 0, 0, 1, headings.length), { bold: true }),
      shrinkToFit(partOf(corner, 1, 0, table.length, 2)),
      values(corner, [headings, ...table]),
    ];
  }

  /** It names the rows that do not have one solution, by the sheet's numbers. */
  summary(where: string, firstRow = 2): Outcome {
    const { counts, examples, words } = this;
    const rowNumbers = (verdict: Verdict): number[] => examples[verdict].map((row) => firstRow + row);
    const isClean = counts.multiple + counts.none + counts.bad === 0;
    return {
      tone: isClean ? "success" : "warning",
      code: "column",
      message: words.sudoku.columnDone(where, counts, rowNumbers),
    };
  }
}
