import { sudokuHistory } from "../../../device/sudokuHistory";
import { summaries } from "../../../engines/sudoku/play/history";
import { areaOf, partOf } from "../../../excel/address";
import { cellSize, style } from "../../../excel/formatting";
import { type Operations, type Rows, blockAt, numberFormat, values } from "../../../excel/operations";
import { addSheet } from "../../../excel/write";
import { kindAndLevel } from "../../../i18n/sudokuPlayParts";
import { action } from "../../action";

const SECONDS_PER_DAY = 86_400;
const SERIAL_OF_1970 = 25_569;
const DURATION = "[m]:ss";
const DATE = "yyyy-mm-dd";

const serialOf = (date: string): number => Date.parse(date) / 1000 / SECONDS_PER_DAY + SERIAL_OF_1970;

/** A heading row and its `rows`, with a number format for some of the columns. */
function table(top: number, rows: Rows, formats: Record<number, string>): Operations {
  const { area } = blockAt(partOf(areaOf("A1"), top, 0), rows);
  return [
    values(area, rows),
    style(partOf(area, 0, 0, 1, area.columns), { bold: true }),
    style(partOf(area, 0, 2, 1, area.columns - 2), { align: "Right" }),
    Object.entries(formats).map(([column, code]) =>
      numberFormat(partOf(area, 1, Number(column), area.rows - 1, 1), code),
    ),
  ];
}

/** The summary by kind and level, and under it every game, newest first. Times and dates are Excel's own. */
export const writeSudokuHistory = action(async (visit) => {
  const { words } = visit;
  const text = words.sudokuPlay.history;
  const { finishes } = sudokuHistory.get();
  if (finishes.length === 0) return { tone: "info", code: "history", message: text.none };
  const { kind, level, games, best, median, date, time, hints, daily } = text.headings;
  const summary = summaries(finishes).map((each) => [
    ...kindAndLevel(words, each),
    each.games,
    each.best / SECONDS_PER_DAY,
    each.median / SECONDS_PER_DAY,
  ]);
  const log = [...finishes]
    .reverse()
    .map((each) => [
      ...kindAndLevel(words, each),
      serialOf(each.date),
      each.seconds / SECONDS_PER_DAY,
      each.hints,
      each.daily ? serialOf(each.daily) : "",
    ]);
  await addSheet(visit, text.sheetName, [
    table(0, [[kind, level, games, best, median], ...summary], { 3: DURATION, 4: DURATION }),
    table(summary.length + 2, [[kind, level, date, time, hints, daily], ...log], {
      2: DATE,
      3: DURATION,
      5: DATE,
    }),
    cellSize(areaOf("A1"), { width: 180 }),
    cellSize(areaOf("B1:F1"), { width: 75 }),
  ]);
  return { tone: "success", code: "history", message: text.written(finishes.length) };
});
