import { isHeading } from "../engine/lineResult";
import { type Area, addressOf, partOf } from "../../../excel/address";
import { cutToUsed, readInBands } from "../../../excel/bands";
import { cellSize } from "../../../excel/formatting";
import { roomForNumbers } from "../../../excel/numberCells";
import { type Operations, blockAt } from "../../../excel/operations";
import { widthOf } from "../../../excel/ownLook";
import { claim, place } from "../../../excel/place";
import { type Sheet, constant, contentsOf, each, valuesIn } from "../../../excel/queries";
import { Refusal } from "../../../excel/refusal";
import type { ActionContext } from "../../../excel/actionContext";
import { addSheet, requireOpenStructure } from "../../../excel/write";
import { WIDEST } from "../sheet/resultsSheet";
import { compute } from "../../../common/worker/compute";
import { sheetAction } from "../../../excel/actions/action";
import type { SudokuCode } from "./codes";
import { isColumnHeading } from "./frozenWords";
import type { SudokuOutput } from "./output";
import { sudokuPreferences } from "./preferences";
import { ResultRows } from "./results";
import { solveInJobs } from "./solveInJobs";
import { sudokuWords } from "../words";

const MOST_ROWS = 100_000;
const KIND = "sudoku-column";

/** Writes the solution, the verdict and, if asked, the rating beside each one-line puzzle in the selection. */
export const solveSudokuColumn = sheetAction(async (context) => {
  const { words } = context;
  const text = sudokuWords(words);
  const { sheet, selection, loaded } = await context.readSelection({ loaded: sudokuPreferences.query });
  const { ratesColumn } = sudokuPreferences.resolve(context, loaded);
  if (selection.columns > 1)
    throw new Refusal<SudokuCode>("not-a-column", text.notAColumn(addressOf(selection)));
  const whole = await cutToUsed(context, sheet, selection);
  const requireFew = (area: Area, most: number): void => {
    if (area.rows > most) throw new Refusal("too-large", text.tooManyRows(addressOf(whole), MOST_ROWS));
  };
  requireFew(whole, MOST_ROWS + 1);
  const { first } = await context.read(sheet, { first: valuesIn(partOf(whole, 0, 0)) });
  const skipped = Number(whole.rows > 1 && isHeading(String(first[0][0])));
  const column = partOf(whole, skipped, 0, whole.rows - skipped);
  requireFew(column, MOST_ROWS);

  const onNewSheet = context.choice === "new-sheet";
  const beside = partOf(column, 0, 1, column.rows, ratesColumn ? 3 : 2);
  // An earlier run's ratings must not stay beside puzzles that may have changed.
  const supersedes = ratesColumn ? [] : [{ ...beside, columns: 3 }];
  await (onNewSheet
    ? requireOpenStructure(context)
    : claim(context, sheet, [{ area: beside, kind: KIND }], { supersedes }));
  context.commit();

  const results = await solveLines(context, sheet, column, ratesColumn);
  if (results.puzzles + results.counts.bad === 0)
    throw new Refusal("empty", words.excel.selectionEmpty(addressOf(whole)));
  if (onNewSheet)
    return results.summary(
      text.onSheet((await addSheet(context, text.columnSheetName, results.asSheet())).name),
    );

  const { headings, look, undo } = await dressing(context, sheet, beside, results.widths);
  const inputs = [{ area: column, values: results.lines }];
  await place(context, sheet, [...headings, { area: beside, rows: results.rows, kind: KIND }], {
    supersedes,
    inputs,
    before: look,
    undo: constant(undo),
  });
  return results.summary(addressOf(beside), column.row + 1);
});

async function solveLines(
  context: ActionContext,
  sheet: Sheet,
  column: Area,
  withRating: boolean,
): Promise<ResultRows> {
  const { signal } = context.task;
  const byLine = new ResultRows(context.words, withRating);
  for await (const { result: lines } of readInBands(context, sheet, column, valuesIn)) {
    const progress = (done: number): void => context.task.progress(byLine.rows.length + done, column.rows);
    const texts = lines.map(([line]) => String(line));
    byLine.add(lines, await solveInJobs(texts, withRating, signal, progress));
  }
  if (byLine.counts.bad <= byLine.puzzles) return byLine;

  // Where most rows are no puzzle, they may be the rows of grids.
  const byBlock = new ResultRows(context.words, withRating);
  byBlock.add(byLine.lines, await compute({ signal }, "sudoku.solveBlocks", byLine.lines.flat(), withRating));
  return byBlock.puzzles > byLine.puzzles ? byBlock : byLine;
}

/** Headings in the row above, where its cells are free, and columns that are wide enough. None is made narrower. */
async function dressing(
  context: ActionContext,
  sheet: Sheet,
  beside: Area,
  needed: readonly number[],
): Promise<{ headings: SudokuOutput[]; look: Operations; undo: Operations }> {
  const tops = needed.slice(0, beside.columns).map((_, column) => partOf(beside, 0, column));
  const above = beside.row > 0 ? partOf(beside, -1, 0, 1, 3) : undefined;
  const { widths, found, room } = await context.read(sheet, {
    widths: each(tops.map(widthOf)),
    room:
      needed[0] < WIDEST
        ? constant([])
        : roomForNumbers({ ...beside, columns: 1 }, { length: Infinity, areWhole: true }),
    found: each(above ? [contentsOf(above)] : []),
  });
  const widening = tops.map(
    (top, column) =>
      widths[column] > 0 && widths[column] < needed[column] && cellSize(top, { width: needed[column] }),
  );
  const look = [widening, room.map(({ make }) => make)];
  const undo = [
    tops.map((top, column) => Boolean(widening[column]) && cellSize(top, { width: widths[column] })),
    room.map((column) => column.undo),
  ];
  if (!above || found[0].spilled) return { headings: [], look, undo };

  const [entries] = found[0].entries;
  const row = sudokuWords(context.words)
    .columnHeadings.slice(1)
    .map((heading, column) => {
      if (isColumnHeading(entries[column])) return column < beside.columns ? heading : "";
      return column < beside.columns && entries[column] === "" ? heading : null;
    });
  const isOurs: SudokuOutput["isOurs"] = ([now]) => now.every((entry, column) => entry === entries[column]);
  return { headings: [{ ...blockAt(above, [row]), isOurs }], look, undo };
}
