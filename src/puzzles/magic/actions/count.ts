import type { OrderFiveCount } from "../engine/count/orderFive";
import { areaOf } from "../../../excel/address";
import { hideGridlines } from "../../../excel/formatting";
import { drawOnSheet } from "../../../excel/layout";
import { addSheet } from "../../../excel/write";
import { SHADED, heading } from "../sheet/gallery";
import { table } from "../../../print/layout/table";
import { compute } from "../../../common/worker/compute";
import { action } from "../../../excel/actions/action";
import { magicWords } from "../words";

export const countMagicSquares = action(async (context) => {
  const started = performance.now();
  const count = await compute(context.task, "magic.countOrderFive");
  const text = magicWords(context.words).count;
  return {
    tone: "success",
    code: "counted",
    message: text.done(count.total, Math.round((performance.now() - started) / 1000)),
    // Minutes have passed and the person is at other work, so no sheet opens unasked.
    offers: [{ label: text.showTable, run: () => writeCountTable(count) }],
    data: count,
  };
});

export const writeCountTable = action(async (context, { total, byCentre }: OrderFiveCount) => {
  const { count: text, sheetNames } = magicWords(context.words);
  const layout = table(
    [text.centre, text.squares].map((name) => ({ heading: name, format: "#,##0" })),
    [...byCentre.map((squares, index) => [index + 1, squares]), [text.total, total]],
    { emphasis: SHADED, hasTotal: true },
  );
  const sheet = await addSheet(context, sheetNames.count, [
    hideGridlines,
    drawOnSheet(heading(text.title, text.subtitle)),
    drawOnSheet(layout, areaOf("B4")),
  ]);
  return { tone: "success", code: "count-table", message: text.tableWritten(total, sheet.name) };
});
