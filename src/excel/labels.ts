// A layout's labels as small text boxes, for a grid whose cells must keep their addresses.
import { type Layout, edgesOf } from "../print/layout/layout";
import type { Bounds } from "../print/layout/shapes";
import { type Area, partOf } from "./address";
import { type Operation, operation } from "./operations";
import { allQueries, each } from "./queries";
import type { Query } from "./roundTrip";

/** The sizes of a sheet's first columns and rows, in points. */
export type Sizes = Pick<Layout, "columns" | "rows">;

/** A hidden column has none. */
export const labelWidthOf =
  (cell: Area): Query<number> =>
  (sheet) => {
    const range = sheet.range(cell).load("columnHidden,format/columnWidth");
    return () => (range.columnHidden ? 0 : range.format.columnWidth);
  };

export const rowHeightOf =
  (cell: Area): Query<number> =>
  (sheet) => {
    const range = sheet.range(cell).load("rowHidden,format/rowHeight");
    return () => (range.rowHidden ? 0 : range.format.rowHeight);
  };

/**
 * From A1 to the end of `area`. Each is read, since Excel rounds the sizes that it is given and a person may change
 * any. `Range.left` and `top` would be simpler, but are reported wrong on a scaled display (office-js issue 3136).
 */
export function sizesThrough(area: Area): Query<Sizes> {
  const corner = { ...area, row: 0, column: 0 };
  return allQueries({
    columns: each(
      Array.from({ length: area.column + area.columns }, (_, at) => labelWidthOf(partOf(corner, 0, at))),
    ),
    rows: each(Array.from({ length: area.row + area.rows }, (_, at) => rowHeightOf(partOf(corner, at, 0)))),
  });
}

export const labelPrefixOf = (owner: string): string => `cellPuzzles.${owner}.`;

const CHARACTER_TO_SIZE = 0.62;
const LINE_TO_SIZE = 1.25;
const INSET = 1;
// In points. It clears a heavy border, and keeps a box in its cell where Excel's zoom shifts it a little.
const CLEARANCE = { left: 1.75, top: 1.5 };

/** A text box with no fill, line or margins. */
export function addText(
  shapes: Excel.ShapeCollection,
  text: string,
  [left, top, right, bottom]: Bounds,
  font: Excel.Interfaces.ShapeFontUpdateData,
): Excel.Shape {
  const box = shapes.addTextBox(text);
  box.left = left;
  box.top = top;
  box.width = right - left;
  box.height = bottom - top;
  box.fill.clear();
  box.lineFormat.visible = false;
  box.textFrame.set({ leftMargin: 0, rightMargin: 0, topMargin: 0, bottomMargin: 0 });
  box.textFrame.textRange.font.set(font);
  return box;
}

/** A paragraph, which comes off with the labels. It is on white, so that it can be read in any theme. */
export const drawNote = (text: string, box: Bounds, size: number, owner: string): Operation =>
  operation(26, ({ worksheet }) => {
    const note = addText(worksheet.shapes, text, box, { size, color: "#000000" });
    note.name = `${labelPrefixOf(owner)}note`;
    note.fill.setSolidColor("#ffffff");
  });

/** For a layout that stands `at`. Each box covers only its cell's corner, so that the cell can still be clicked. */
export function drawLabels(
  { labels }: Layout,
  at: Area,
  { columns, rows }: Sizes,
  owner: string,
): Operation[] {
  const [lefts, tops] = [edgesOf(columns), edgesOf(rows)];
  return labels.map(({ area, text, size }, index) =>
    operation(24, ({ worksheet }) => {
      const [left, top] = [
        lefts[at.column + area.column] + CLEARANCE.left,
        tops[at.row + area.row] + CLEARANCE.top,
      ];
      const width = String(text).length * size * CHARACTER_TO_SIZE + 2 * INSET;
      const box: Bounds = [left, top, left + width, top + size * LINE_TO_SIZE];
      addText(worksheet.shapes, String(text), box, { size, color: "#000000" }).name =
        labelPrefixOf(owner) + index;
    }),
  );
}

/** Finds the labels and shapes that `owner` drew, and gives the operations that take them off. */
export const labelsOf =
  (owner: string): Query<Operation[]> =>
  ({ worksheet }) => {
    const shapes = worksheet.shapes.load("items/id,items/name");
    return () =>
      shapes.items
        .filter(({ name }) => name.startsWith(labelPrefixOf(owner)))
        .map(({ id }) => operation(3, (later) => later.worksheet.shapes.getItem(id).delete()));
  };
