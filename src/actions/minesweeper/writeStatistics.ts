import { minesweeperStatistics } from "../../device/minesweeperStatistics";
import { type Figure, FIGURES, figuresOf } from "../../engines/minesweeper/statistics";
import { areaOf, partOf } from "../../excel/address";
import { cellSize, style } from "../../excel/formatting";
import { blockAt, numberFormat, values } from "../../excel/operations";
import { addSheet } from "../../excel/write";
import { nameOfBoard } from "../../i18n/minesweeperStatistics";
import { action } from "../action";

const formatOf = (figure: Figure): string =>
  figure === "winRate" ? "0%" : /Time|Speed/.test(figure) ? "0.00" : "0";

/** A row for each board, on a new sheet. */
export const writeStatistics = action(async (visit) => {
  const text = visit.words.minesweeperBoard.statistics;
  const { boards } = minesweeperStatistics.get();
  if (boards.length === 0) return { tone: "info", code: "statistics", message: text.none };
  const rows = [
    [text.board, ...FIGURES.map((figure) => text.figures[figure])],
    ...boards.map((record) => {
      const figures = figuresOf(record);
      return [nameOfBoard(record, visit.words), ...FIGURES.map((figure) => figures[figure] ?? null)];
    }),
  ];
  const { area } = blockAt(areaOf("A1"), rows);
  const sheet = await addSheet(visit, text.sheetName, [
    cellSize(area, { width: 105 }),
    cellSize(areaOf("A1"), { width: 170 }),
    style(partOf(area, 0, 0, 1, area.columns), { bold: true }),
    style(partOf(area, 0, 1, 1, FIGURES.length), { align: "Right" }),
    FIGURES.map((figure, index) =>
      numberFormat(partOf(area, 1, index + 1, boards.length, 1), formatOf(figure)),
    ),
    values(area, rows),
  ]);
  return { tone: "success", code: "statistics", message: text.written(sheet.name) };
});
