import { quoteCell } from "../../engines/cells";
import { type Area, WHOLE_SHEET, addressOf, areaOf, contains, partOf } from "../../excel/address";
import { cutToUsed, readInBands } from "../../excel/bands";
import type { Visit } from "../../excel/visit";
import { cellSize } from "../../excel/formatting";
import { intactOutput } from "../../excel/intact";
import { claim, place } from "../../excel/place";
import { type CellValue, type Sheet, valuesIn } from "../../excel/queries";
import { Refusal } from "../../excel/refusal";
import { type CellInput, type Operations, values } from "../../excel/operations";
import { addSheet, requireOpenStructure } from "../../excel/write";
import type { Words } from "../../i18n";
import { compute } from "../../worker/compute";
import type { LineResult } from "../../worker/jobs/sudoku";
import { sheetAction } from "../action";
import type { SudokuCode } from "./codes";
import { describeError, positionIn } from "./errors";
import { sudokuPreferences } from "./preferences";

const MOST_ROWS = 100_000;

type Tally = Record<"unique" | "multiple" | "none" | "bad", number>;

/** Writes the solution, the verdict and, if asked, the rating beside each one-line puzzle in the selection. */
export const solveSudokuColumn = sheetAction(async (visit) => {
  const text = visit.words.sudoku;
  const { sheet, selection, loaded } = await visit.readSelection({ loaded: sudokuPreferences.query });
  const { ratesColumn } = sudokuPreferences.resolve(visit, loaded);
  if (selection.columns > 1)
    throw new Refusal<SudokuCode>("not-a-column", text.notAColumn(addressOf(selection)));
  const column = await cutToUsed(visit, sheet, selection);
  if (column.rows > MOST_ROWS) throw new Refusal("too-large", text.tooManyRows(addressOf(column), MOST_ROWS));

  const onNewSheet = visit.choice === "new-sheet";
  const withRatings = partOf(column, 0, 1, column.rows, 3);
  // An earlier run's ratings must not stay beside puzzles that may have changed.
  const hadRatings = async (): Promise<boolean> =>
    contains(WHOLE_SHEET, withRatings) && (await intactOutput(visit, sheet, [withRatings])).length > 0;
  const beside = ratesColumn || (await hadRatings()) ? withRatings : { ...withRatings, columns: 2 };
  await (onNewSheet
    ? requireOpenStructure(visit)
    : claim(visit, sheet, [{ area: beside, kind: "sudoku-column" }]));
  visit.commit();

  const lines: CellValue[] = [];
  const rows: CellInput[][] = [];
  const tally: Tally = { unique: 0, multiple: 0, none: 0, bad: 0 };
  for await (const [line, result] of solveLines(visit, sheet, column, ratesColumn)) {
    if (result) tally["error" in result ? "bad" : result.status]++;
    lines.push(line);
    rows.push(cellsFor(visit.words, result).slice(0, beside.columns));
  }
  if (Object.values(tally).every((count) => count === 0)) {
    throw new Refusal("empty", visit.words.excel.selectionEmpty(addressOf(column)));
  }

  let where = addressOf(beside);
  if (onNewSheet) {
    where = text.onSheet((await addSheet(visit, text.columnSheetName, listSheet(lines, rows))).name);
  } else {
    await requireUnchanged(visit, sheet, column, lines);
    await place(visit, sheet, [{ area: beside, rows, kind: "sudoku-column" }], {
      inputs: [{ area: column, values: lines.map((line) => [line]) }],
    });
  }
  const isClean = tally.multiple + tally.none + tally.bad === 0;
  return { tone: isClean ? "success" : "warning", code: "column", message: text.columnDone(where, tally) };
});

async function* solveLines(
  visit: Visit,
  sheet: Sheet,
  column: Area,
  withRating: boolean,
): AsyncGenerator<[CellValue, LineResult]> {
  for await (const { band, result } of readInBands(visit, sheet, column, valuesIn)) {
    const lines = result.flat();
    const progress = (done: number): void => visit.task.progress(band.row - column.row + done, column.rows);
    progress(0);
    const results = await compute(
      { signal: visit.task.signal, progress },
      "solveSudokuLines",
      lines,
      withRating,
    );
    for (const [index, line] of lines.entries()) yield [line, results[index]];
  }
}

function cellsFor(words: Words, result: LineResult): CellInput[] {
  if (!result) return ["", "", ""];
  if ("error" in result) return ["", describeError(words, result.error, positionIn(words)), ""];
  return [result.solution ?? "", words.sudoku.shortVerdicts[result.status], result.rating ?? ""];
}

/** Rows may have been sorted or inserted during the work, which would put results beside the wrong puzzles. */
async function requireUnchanged(visit: Visit, sheet: Sheet, column: Area, lines: CellValue[]): Promise<void> {
  for await (const { band, result } of readInBands(visit, sheet, column, valuesIn)) {
    const changed = result.findIndex(([line], index) => line !== lines[band.row - column.row + index]);
    if (changed < 0) continue;
    throw new Refusal(
      "changed-meanwhile",
      visit.words.sudoku.columnChanged(addressOf(partOf(band, changed, 0))),
    );
  }
}

function listSheet(lines: CellValue[], results: CellInput[][]): Operations {
  const rows = lines.map((line, row) => [
    typeof line === "boolean" ? quoteCell(line) : line,
    ...results[row],
  ]);
  return [
    cellSize(areaOf("A1:B1"), { width: 480 }),
    cellSize(areaOf("C1"), { width: 110 }),
    values(areaOf("A1"), rows),
  ];
}
