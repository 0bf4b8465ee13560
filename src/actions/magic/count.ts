import type { OrderFiveCount } from "../../engines/magic/count/orderFive";
import { areaOf, partOf } from "../../excel/address";
import { cellSize, style } from "../../excel/formatting";
import { blockAt, numberFormat, values } from "../../excel/operations";
import { addSheet } from "../../excel/write";
import { compute } from "../../worker/compute";
import { action } from "../action";
import { SHADED, heading } from "./list";

export const countMagicSquares = action(async (visit) => {
  const started = performance.now();
  const count = await compute(visit.task, "countOrderFive");
  const text = visit.words.magic.count;
  return {
    tone: "success",
    code: "counted",
    message: text.done(count.total, Math.round((performance.now() - started) / 1000)),
    // Minutes have passed and the person is at other work, so no sheet opens unasked.
    offers: [{ label: text.showTable, run: () => writeCountTable(count) }],
    data: count,
  };
});

export const writeCountTable = action(async (visit, { total, byCentre }: OrderFiveCount) => {
  const { count: text, sheetNames } = visit.words.magic;
  const { area, rows } = blockAt(areaOf("B4"), [
    [text.centre, text.squares],
    ...byCentre.map((squares, index) => [index + 1, squares]),
    [text.total, total],
  ]);
  const sheet = await addSheet(visit, sheetNames.count, [
    heading(text.title, text.subtitle),
    cellSize(area, { width: 90 }),
    style(area, { align: "Right" }),
    style([partOf(area, 0, 0, 1, 2), partOf(area, area.rows - 1, 0, 1, 2)], {
      bold: true,
      ...SHADED,
    }),
    numberFormat(area, "#,##0"),
    values(area, rows),
  ]);
  return { tone: "success", code: "count-table", message: text.tableWritten(total, sheet.name) };
});
