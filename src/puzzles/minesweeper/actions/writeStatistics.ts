import { type Statistic, FIGURES, statisticsOf, minesweeperStatistics } from "../device/statistics";
import { areaOf } from "../../../excel/address";
import { drawOnSheet } from "../../../excel/layout";
import { addSheet } from "../../../excel/write";
import { nameOfBoard } from "../words/statistics";
import { table } from "../../../print/layout/table";
import { action } from "../../../excel/actions/action";
import { boardWords } from "../words";

const formatOf = (figure: Statistic): string =>
  figure === "winRate" ? "0%" : /Time|Speed/.test(figure) ? "0.00" : "0";

/** A row for each board, on a new sheet. */
export const writeStatistics = action(async (context) => {
  const text = boardWords(context.words).statistics;
  const boards = statisticsOf(minesweeperStatistics.get());
  if (boards.length === 0) return { tone: "info", code: "statistics", message: text.none };
  const columns = [
    { heading: text.board },
    ...FIGURES.map((figure) => ({ heading: text.figures[figure], format: formatOf(figure) })),
  ];
  const rows = boards.map((board) => [
    nameOfBoard(board, context.words),
    ...FIGURES.map((figure) => board[figure] ?? ""),
  ]);
  const sheet = await addSheet(context, text.sheetName, drawOnSheet(table(columns, rows), areaOf("A1")));
  return { tone: "success", code: "statistics", message: text.written(sheet.name) };
});
