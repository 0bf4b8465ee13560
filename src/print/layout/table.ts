// A table under a row of headings, with columns as wide as what they show.
import { USUAL_FONT_SIZE, widthFor } from "./fit";
import { type Cell, EMPTY, type Layout, type Style, type Value, textOf } from "./layout";

export interface Column {
  readonly heading: string;
  /** A column that has a number format stands to the right. */
  readonly format?: string;
}

export interface TableLook {
  /** Over the headings' own style, and the total's. */
  readonly emphasis?: Partial<Style>;
  /** Whether the last row is a total. */
  readonly hasTotal?: boolean;
}

const ROW_HEIGHT = 18;
// A date, or a number of 9 digits with its separators.
const LEAST_WIDTH = 90;

export function table(
  columns: readonly Column[],
  rows: readonly (readonly Value[])[],
  { emphasis, hasTotal }: TableLook = {},
): Layout {
  const all = [columns.map(({ heading }) => heading), ...rows];
  const isEmphasised = (row: number): boolean => row === 0 || (Boolean(hasTotal) && row === rows.length);
  const cells = columns.flatMap(({ format }, column) => {
    const plain: Style = { size: USUAL_FONT_SIZE, align: format ? "Right" : "Left", format };
    const strong: Style = { ...plain, bold: true, ...emphasis };
    return all.map((values, row): Cell => ({
      area: { row, column, rows: 1, columns: 1 },
      value: values[column],
      style: isEmphasised(row) ? strong : plain,
    }));
  });
  const widths = columns.map(() => LEAST_WIDTH);
  for (const { area, value, style } of cells) {
    if (typeof value === "number") continue;
    widths[area.column] = Math.max(widths[area.column], widthFor(textOf(value), style.size, style.bold));
  }
  return { ...EMPTY, columns: widths, rows: all.map(() => ROW_HEIGHT), cells };
}
