// Stacked columns whose series are rows, under a row of categories.
import { ExcelError, itemNotFound, lacking } from "../errors";
import type { Chart } from "../model/extras";
import type { Sheet } from "../model/sheet";
import {
  ApiObject,
  type Members,
  collection,
  colour,
  integer,
  link,
  oneOf,
  property,
  readOnly,
  text,
} from "./object";
import { areasOf, oneArea } from "./range";

const LEGEND_PLACES = oneOf("Top", "Bottom", "Left", "Right", "Corner");
// The accents of Office's theme.
const ACCENTS = ["#4472C4", "#ED7D31", "#A5A5A5", "#FFC000", "#5B9BD5", "#70AD47"];

function setCharts(sheet: Sheet, all: Chart[]): void {
  sheet.requireUnprotected("allowEditObjects");
  sheet.update("charts", all);
}

function chart(sheet: Sheet, id: string): ApiObject {
  const current = (): Chart =>
    sheet.extras.charts.find((each) => each.id === id) ?? itemNotFound(`chart ${id}`);
  const change = (changed: Partial<Chart>): void =>
    setCharts(
      sheet,
      sheet.extras.charts.map((each) => (each.id === id ? { ...each, ...changed } : each)),
    );
  const part = (className: string, members: Members): Members[string] =>
    link(() => new ApiObject(className, members));
  const series = (index: number): ApiObject => {
    if (!(index in current().colours))
      throw new ExcelError("InvalidArgument", `There is no series ${index}.`);
    const setSolidColor = (color: unknown): void =>
      change({ colours: current().colours.map((each, at) => (at === index ? colour(color) : each)) });
    return new ApiObject("ChartSeries", {
      format: part("ChartSeriesFormat", { fill: part("ChartFill", { setSolidColor }) }),
    });
  };
  const members: Members = {
    id: readOnly(() => id),
    name: property(
      text,
      () => current().name,
      (name) => change({ name }),
    ),
    title: part("ChartTitle", {
      text: property(
        text,
        () => current().title,
        (title) => change({ title }),
      ),
    }),
    legend: part("ChartLegend", {
      position: property<string>(
        LEGEND_PLACES,
        () => current().legend,
        (legend) => change({ legend }),
      ),
    }),
    series: part("ChartSeriesCollection", { getItemAt: (index) => series(integer(index)) }),
    setPosition(startCell, endCell) {
      if (!endCell) throw lacking("Chart.setPosition without an end cell");
      const [{ startRow, startColumn }, { endRow, endColumn }] = [startCell, endCell].map((cell) =>
        oneArea(areasOf(sheet, cell)),
      );
      change({ at: { startRow, startColumn, endRow, endColumn } });
    },
  };
  return new ApiObject("Chart", members, { identity: () => ({ Id: id }) });
}

export function charts(sheet: Sheet): ApiObject {
  const find = (key: unknown): ApiObject | null => {
    const found = sheet.extras.charts.find(({ id, name }) => id === key || name === key);
    return found ? chart(sheet, found.id) : null;
  };
  return collection("ChartCollection", () => sheet.extras.charts.map(({ id }) => chart(sheet, id)), find, {
    add(type, sourceData, seriesBy) {
      if (type !== "ColumnStacked" || seriesBy !== "Rows")
        throw lacking(`charts of type ${type} by ${seriesBy}`);
      const { startRow, startColumn, endRow, endColumn } = oneArea(areasOf(sheet, sourceData));
      const all = sheet.extras.charts;
      const id = `{${crypto.randomUUID()}}`;
      const added: Chart = {
        id,
        name: `Chart ${all.length + 1}`,
        title: "Chart Title",
        legend: "Right",
        data: { startRow, startColumn, endRow, endColumn },
        at: { startRow: 2, startColumn: 2, endRow: 16, endColumn: 8 },
        colours: Array.from({ length: endRow - startRow }, (_, index) => ACCENTS[index % ACCENTS.length]),
      };
      setCharts(sheet, [...all, added]);
      return chart(sheet, id);
    },
  });
}
