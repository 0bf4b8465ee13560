// The results of many puzzles as rows of cells, for a column on the sheet and for a list from a file.
import { quoteCell } from "../../../common/cells";
import type { LineResult } from "../engine/lineResult";
import { drawOnSheet } from "../../../excel/layout";
import type { Operations } from "../../../excel/operations";
import type { CellValue } from "../../../excel/queries";
import type { Words } from "../../../common/words";
import { describeError, positionIn } from "../words/errors";
import type { PlainValue } from "../../../print/layout/ranges";
import { resultWidths, resultsSheet } from "../sheet/resultsSheet";
import type { Outcome } from "../../../excel/actions/outcome";
import { sudokuWords } from "../words";

const MOST_EXAMPLES = 20;

type Verdict = "unique" | "multiple" | "none" | "bad";

export class ResultRows {
  /** Each puzzle, as a row of one cell, and what goes beside it. */
  readonly lines: CellValue[][] = [];
  readonly rows: PlainValue[][] = [];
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

  private cellsFor(result: LineResult | null): PlainValue[] {
    const { words, withRating } = this;
    if (!result || "error" in result) {
      const message = result ? describeError(words, result.error, positionIn(words, result.error)) : "";
      return withRating ? ["", message, ""] : ["", message];
    }
    const [solution, verdict] = [result.solution ?? "", sudokuWords(words).shortVerdicts[result.status]];
    return withRating ? [solution, verdict, result.rating ?? ""] : [solution, verdict];
  }

  get widths(): number[] {
    return resultWidths(this.rows);
  }

  asSheet(): Operations {
    const lines = this.lines.map(([line]) => (typeof line === "boolean" ? quoteCell(line) : line));
    return drawOnSheet(resultsSheet(this.words, lines, this.rows));
  }

  /** It names the rows that do not have one solution, by the sheet's numbers. */
  summary(where: string, firstRow = 2): Outcome {
    const { counts, examples, words } = this;
    const rowNumbers = (verdict: Verdict): number[] => examples[verdict].map((row) => firstRow + row);
    const isClean = counts.multiple + counts.none + counts.bad === 0;
    return {
      tone: isClean ? "success" : "warning",
      code: "column",
      message: sudokuWords(words).columnDone(where, counts, rowNumbers),
    };
  }
}
