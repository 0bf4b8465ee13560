import { quoteCell } from "../../engines/cells";
import { type LineResult, isHeading } from "../../engines/sudoku/lineResult";
import { type Area, addressOf, areaOf, partOf } from "../../excel/address";
import { cutToUsed, readInBands } from "../../excel/bands";
import { cellSize, style } from "../../excel/formatting";
import { type CellInput, type Operations, blockAt, values } from "../../excel/operations";
import { widthOf } from "../../excel/ownLook";
import { claim, place } from "../../excel/place";
import { type CellValue, type Sheet, contentsOf, each, valuesIn } from "../../excel/queries";
import { Refusal } from "../../excel/refusal";
import type { Visit } from "../../excel/visit";
import { addSheet, requireOpenStructure } from "../../excel/write";
import type { Words } from "../../i18n";
import { compute } from "../../worker/compute";
import { sheetAction } from "../action";
import type { SudokuCode } from "./codes";
import { describeError, positionIn } from "../../i18n/sudokuErrors";
import { isColumnHeading } from "./frozenWords";
import type { Output } from "./output";
import { sudokuPreferences } from "./preferences";

const MOST_ROWS = 100_000;
const KIND = "sudoku-column";

// In points: 81 digits, the longest verdict, and a rating.
const WIDTHS = [480, 110, 48];

type Verdict = "unique" | "multiple" | "none" | "bad";

interface Results {
  readonly lines: CellValue[][];
  readonly rows: CellInput[][];
  readonly counts: Record<Verdict, number>;
  /** The first rows that do not have one solution, counted from the first puzzle. */
  readonly examples: Record<Verdict, number[]>;
}

const MOST_EXAMPLES = 9;

/** Writes the solution, the verdict and, if asked, the rating beside each one-line puzzle in the selection. */
export const solveSudokuColumn = sheetAction(async (visit) => {
  const { words } = visit;
  const text = words.sudoku;
  const { sheet, selection, loaded } = await visit.readSelection({ loaded: sudokuPreferences.query });
  const { ratesColumn } = sudokuPreferences.resolve(visit, loaded);
  if (selection.columns > 1)
    throw new Refusal<SudokuCode>("not-a-column", text.notAColumn(addressOf(selection)));
  const whole = await cutToUsed(visit, sheet, selection);
  const requireFew = (area: Area, most: number): void => {
    if (area.rows > most) throw new Refusal("too-large", text.tooManyRows(addressOf(whole), MOST_ROWS));
  };
  requireFew(whole, MOST_ROWS + 1);
  const { first } = await visit.read(sheet, { first: valuesIn(partOf(whole, 0, 0)) });
  const skipped = Number(whole.rows > 1 && isHeading(String(first[0][0])));
  const column = partOf(whole, skipped, 0, whole.rows - skipped);
  requireFew(column, MOST_ROWS);

  const onNewSheet = visit.choice === "new-sheet";
  const beside = partOf(column, 0, 1, column.rows, ratesColumn ? 3 : 2);
  // An earlier run's ratings must not stay beside puzzles that may have changed.
  const supersedes = ratesColumn ? [] : [{ ...beside, columns: 3 }];
  await (onNewSheet
    ? requireOpenStructure(visit)
    : claim(visit, sheet, [{ area: beside, kind: KIND }], { supersedes }));
  visit.commit();

  const results = await solveLines(visit, sheet, column, ratesColumn);
  const { counts, examples, lines, rows } = results;
  if (Object.values(counts).every((count) => count === 0))
    throw new Refusal("empty", words.excel.selectionEmpty(addressOf(whole)));

  let where = addressOf(beside);
  if (onNewSheet) {
    where = text.onSheet((await addSheet(visit, text.columnSheetName, listSheet(words, results))).name);
  } else {
    const { headings, look } = await dressing(visit, sheet, beside);
    const inputs = [{ area: column, values: lines }];
    await place(visit, sheet, [...headings, { area: beside, rows, kind: KIND }], {
      supersedes,
      inputs,
      before: look,
    });
  }
  const firstRow = onNewSheet ? 2 : column.row + 1;
  const rowNumbers = (verdict: Verdict): number[] => examples[verdict].map((row) => firstRow + row);
  const isClean = counts.multiple + counts.none + counts.bad === 0;
  return {
    tone: isClean ? "success" : "warning",
    code: "column",
    message: text.columnDone(where, counts, rowNumbers),
  };
});

async function solveLines(visit: Visit, sheet: Sheet, column: Area, withRating: boolean): Promise<Results> {
  const { signal } = visit.task;
  const byLine = noResults();
  for await (const { band, result: lines } of readInBands(visit, sheet, column, valuesIn)) {
    const progress = (done: number): void => visit.task.progress(band.row - column.row + done, column.rows);
    progress(0);
    const texts = lines.map(([line]) => String(line));
    add(
      visit.words,
      byLine,
      lines,
      await compute({ signal, progress }, "solveSudokuLines", texts, withRating),
      withRating,
    );
  }
  if (byLine.counts.bad <= puzzlesIn(byLine)) return byLine;

  // Where most rows are no puzzle, they may be the rows of grids.
  const byBlock = noResults();
  const { lines } = byLine;
  add(
    visit.words,
    byBlock,
    lines,
    await compute({ signal }, "solveSudokuBlocks", lines.flat(), withRating),
    withRating,
  );
  return puzzlesIn(byBlock) > puzzlesIn(byLine) ? byBlock : byLine;
}

const noResults = (): Results => ({
  lines: [],
  rows: [],
  counts: { unique: 0, multiple: 0, none: 0, bad: 0 },
  examples: { unique: [], multiple: [], none: [], bad: [] },
});

const puzzlesIn = ({ counts }: Results): number => counts.unique + counts.multiple + counts.none;

function add(
  words: Words,
  results: Results,
  lines: CellValue[][],
  solved: (LineResult | null)[],
  withRating: boolean,
): void {
  solved.forEach((result, index) => {
    const verdict = result && ("error" in result ? "bad" : result.status);
    if (verdict && results.counts[verdict]++ < MOST_EXAMPLES)
      results.examples[verdict].push(results.rows.length);
    results.lines.push(lines[index]);
    results.rows.push(cellsFor(words, result, withRating));
  });
}

function cellsFor(words: Words, result: LineResult | null, withRating: boolean): CellInput[] {
  if (!result || "error" in result) {
    const message = result ? describeError(words, result.error, positionIn(words, result.error)) : "";
    return withRating ? ["", message, ""] : ["", message];
  }
  const [solution, verdict] = [result.solution ?? "", words.sudoku.shortVerdicts[result.status]];
  return withRating ? [solution, verdict, result.rating ?? ""] : [solution, verdict];
}

/** Headings in the row above, where its cells are free, and columns that are wide enough. None is made narrower. */
async function dressing(
  visit: Visit,
  sheet: Sheet,
  beside: Area,
): Promise<{ headings: Output[]; look: Operations }> {
  const tops = WIDTHS.slice(0, beside.columns).map((_, column) => partOf(beside, 0, column));
  const above = beside.row > 0 ? partOf(beside, -1, 0, 1, 3) : undefined;
  const { widths, found } = await visit.read(sheet, {
    widths: each(tops.map(widthOf)),
    found: each(above ? [contentsOf(above)] : []),
  });
  const look: Operations[] = tops.map(
    (top, column) =>
      widths[column] > 0 && widths[column] < WIDTHS[column] && cellSize(top, { width: WIDTHS[column] }),
  );
  if (!above || found[0].spilled) return { headings: [], look };

  const [entries] = found[0].entries;
  const row = visit.words.sudoku.columnHeadings.slice(1).map((heading, column) => {
    if (isColumnHeading(entries[column])) return column < beside.columns ? heading : "";
    return column < beside.columns && entries[column] === "" ? heading : null;
  });
  const bold = row.map(
    (heading, column) => Boolean(heading) && style(partOf(above, 0, column), { bold: true }),
  );
  const isOurs: Output["isOurs"] = ([now]) => now.every((entry, column) => entry === entries[column]);
  return { headings: [{ ...blockAt(above, [row]), isOurs }], look: [look, bold] };
}

function listSheet(words: Words, { lines, rows }: Results): Operations {
  const headings = words.sudoku.columnHeadings.slice(0, rows[0].length + 1);
  const table = lines.map(([line], row) => [
    typeof line === "boolean" ? quoteCell(line) : line,
    ...rows[row],
  ]);
  const corner = areaOf("A1");
  return [
    [WIDTHS[0], ...WIDTHS].map((width, column) => cellSize(partOf(corner, 0, column), { width })),
    style(partOf(corner, 0, 0, 1, headings.length), { bold: true }),
    values(corner, [headings, ...table]),
  ];
}
