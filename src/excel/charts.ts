import type { Chart } from "../print/layout/chart";
import { cellCount, cellOf } from "./address";
import { type Operation, operation } from "./operations";

/** Draw it after its figures and the sizes of its cells, since Excel takes its series and its place from those. */
export const drawChart = ({ title, data, at, colours }: Chart): Operation =>
  operation(12 + 4 * colours.length, (sheet) => {
    const chart = sheet.worksheet.charts.add("ColumnStacked", sheet.range(data), "Rows");
    chart.name = title;
    chart.title.text = title;
    chart.legend.position = "Bottom";
    chart.setPosition(sheet.range(cellOf(at, 0)), sheet.range(cellOf(at, cellCount(at) - 1)));
    colours.forEach((colour, index) => chart.series.getItemAt(index).format.fill.setSolidColor(colour));
  });
