// A layout and its chart as a workbook of one sheet, which a person may go on to edit.
import { absolute, partOf } from "../layout/area";
import type { Chart } from "../layout/chart";
import { type Layout, textOf } from "../layout/layout";
import { pageOfLayout } from "../layout/paginate";
import { sheetReferenceOf, sheetsOf, writeWorkbook } from "./xlsx";

export function writeReport(
  name: string,
  layout: Layout,
  { title, data, at, colours }: Chart,
): Promise<Uint8Array> {
  const [{ contents }] = sheetsOf([{ name, pages: [pageOfLayout(layout)] }]);
  const figuresOf = (row: number): string =>
    sheetReferenceOf(name) + absolute(partOf(data, row, 1, 1, data.columns - 1));
  const series = colours.map((colour, index) => {
    const label = layout.cells.find(
      ({ area }) => area.row === data.row + index + 1 && area.column === data.column,
    );
    return {
      name: textOf(label?.value ?? ""),
      categories: figuresOf(0),
      values: figuresOf(index + 1),
      color: colour.slice(1).toUpperCase(),
    };
  });
  const anchor = {
    from: { row: at.row, col: at.column },
    to: { row: at.row + at.rows, col: at.column + at.columns },
  };
  return writeWorkbook(name, {
    sheets: [
      {
        ...contents,
        name,
        view: { showGridLines: false },
        pageSetup: { fitToPage: true, fitToWidth: 1, fitToHeight: 0 },
        charts: [
          {
            type: "column",
            barGrouping: "stacked",
            overlap: 100,
            legend: "bottom",
            title,
            altText: title,
            series,
            anchor,
          },
        ],
      },
    ],
  });
}
