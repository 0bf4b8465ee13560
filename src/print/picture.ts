// A layout as shapes and lines of text at fixed places, which is all that PDF and SVG need to know.
import type { Area } from "./layout/area";
import { cornerKeyOf } from "./layout/inCells";
import {
  type Cell,
  HIDDEN,
  type Layout,
  type Line,
  type Outline,
  type Stroke,
  edgesOf,
  textOf,
} from "./layout/layout";
import { type Bounds, type PathStep, type DrawnShape, outlineOf, pointInBounds } from "./layout/shapes";
import { wrapped } from "./layout/text";

export type Segment = readonly [x1: number, y1: number, x2: number, y2: number];

export interface Typeface {
  readonly bold?: boolean;
  readonly serif?: boolean;
}

export interface Lettering extends Typeface {
  readonly text: string;
  /** The point of its baseline that `align` holds. */
  readonly x: number;
  readonly y: number;
  readonly align: "Left" | "Center" | "Right";
  readonly size: number;
  readonly color: string;
}

/** Calls come in the order of painting. */
export interface Painter {
  /** In ems. */
  measure(text: string, typeface: Typeface): number;
  fill(box: Bounds, color: string): void;
  /** A solid line has square ends, so that corners are whole. */
  stroke(segments: readonly Segment[], pen: Stroke): void;
  /** Its line has round ends and corners. */
  trace(path: readonly PathStep[], pen?: Stroke, fill?: string): void;
  write(lettering: Lettering): void;
}

export const DASHES = [2, 1.4];

const BLACK = "#000000";
const OUTLINE: Stroke = { width: 0.75, color: BLACK, dashed: true };
const INSET_TO_CELL = 0.09;
// In ems.
const CAP_HEIGHT = 0.72;
const LINE_HEIGHT = 1.45;
const SIDE_SPACE = 0.35;

export function paint(layout: Layout, painter: Painter): void {
  const [xs, ys] = [edgesOf(layout.columns), edgesOf(layout.rows)];
  const boxOf = ({ row, column, rows, columns }: Area): Bounds => [
    xs[column],
    ys[row],
    xs[column + columns],
    ys[row + rows],
  ];

  for (const { area, style } of layout.cells) if (style.fill) painter.fill(boxOf(area), style.fill);
  for (const shape of layout.shapes) if (!shape.over) drawShape(shape, boxOf(shape.area), painter);
  for (const outline of layout.outlines) painter.stroke(segmentsInside(outline, boxOf), OUTLINE);
  const labels = layout.labels.map(({ area, text, size }): Lettering => {
    const box = boxOf(area);
    const [x, top] = [box[0] + insetOf(box) * 0.75, box[1] + insetOf(box) * 0.75];
    const [right, y] = [x + painter.measure(String(text), {}) * size, top + CAP_HEIGHT * size];
    // The label stands in a gap of the outline.
    painter.fill([x - 0.5, top - 0.5, right + 0.5, y + 1], "#ffffff");
    return { text: String(text), x, y, size, align: "Left", color: BLACK };
  });
  for (const line of layout.lines) painter.stroke(segmentsOf(line, xs, ys), line.pen);
  for (const shape of layout.shapes) if (shape.over) drawShape(shape, boxOf(shape.area), painter);
  for (const label of labels) painter.write(label);
  for (const cell of layout.cells)
    if (cell.value !== "" && cell.style.format !== HIDDEN) writeCell(cell, boxOf(cell.area), painter);
}

function drawShape(shape: DrawnShape, box: Bounds, painter: Painter): void {
  if (shape.kind !== "text") return painter.trace(outlineOf(shape, box), shape.pen, shape.fill);
  const [x, middle] = pointInBounds(box, shape.at);
  const { text, size, bold, color = BLACK } = shape;
  painter.write({ text, x, y: middle + (CAP_HEIGHT * size) / 2, align: "Center", size, bold, color });
}

function segmentsOf({ area, side }: Line, xs: number[], ys: number[]): Segment[] {
  const [lastColumn, lastRow] = [area.column + area.columns, area.row + area.rows];
  const [left, top, right, bottom] = [xs[area.column], ys[area.row], xs[lastColumn], ys[lastRow]];
  const across = (y: number): Segment => [left, y, right, y];
  const down = (x: number): Segment => [x, top, x, bottom];
  switch (side) {
    case "top":
      return [across(top)];
    case "bottom":
      return [across(bottom)];
    case "left":
      return [down(left)];
    case "right":
      return [down(right)];
    case "around":
      return [across(top), across(bottom), down(left), down(right)];
    case "between":
      return [
        ...ys.slice(area.row + 1, lastRow).map(across),
        ...xs.slice(area.column + 1, lastColumn).map(down),
      ];
    case "falling":
      return [[left, top, right, bottom]];
    case "rising":
      return [[left, bottom, right, top]];
  }
}

const insetOf = ([left, , right]: Bounds): number => (right - left) * INSET_TO_CELL;

/** The edge of a group of cells, drawn a little inside them. */
function segmentsInside(outline: Outline, boxOf: (area: Area) => Bounds): Segment[] {
  const inside = new Set(outline.map(cornerKeyOf));
  return outline.flatMap((area) => {
    const box = boxOf(area);
    const [left, top, right, bottom] = box;
    const inset = insetOf(box);
    const has = (down: number, across: number): boolean =>
      inside.has(cornerKeyOf({ row: area.row + down, column: area.column + across }));
    // A side stops short at an outer corner, goes to the cell's edge if it runs on, and past it at an inner corner.
    const reach = (runsOn: boolean, turnsOut: boolean): number => (!runsOn ? -inset : turnsOut ? inset : 0);
    const segments: Segment[] = [];
    for (const way of [-1, 1]) {
      if (!has(way, 0)) {
        const y = way < 0 ? top + inset : bottom - inset;
        segments.push([left - reach(has(0, -1), has(way, -1)), y, right + reach(has(0, 1), has(way, 1)), y]);
      }
      if (!has(0, way)) {
        const x = way < 0 ? left + inset : right - inset;
        segments.push([x, top - reach(has(-1, 0), has(-1, way)), x, bottom + reach(has(1, 0), has(1, way))]);
      }
    }
    return segments;
  });
}

/** Text that is too long for its cell is made smaller, and never cut. */
function writeCell({ value, style }: Cell, [left, top, right, bottom]: Bounds, painter: Painter): void {
  const { bold, serif, color = BLACK, align = "Center", verticalAlign = "Center" } = style;
  const whole = textOf(value);
  const width = right - left;
  let { size } = style;
  let lines = [whole];
  if (style.wrap) {
    const linesAt = (): string[] => wrapped(whole, width / size, (text) => painter.measure(text, style));
    for (lines = linesAt(); lines.length * LINE_HEIGHT * size > bottom - top; lines = linesAt()) size *= 0.95;
  } else {
    size = Math.min(size, width / (painter.measure(whole, style) + SIDE_SPACE));
  }
  const height = ((lines.length - 1) * LINE_HEIGHT + CAP_HEIGHT) * size;
  const x = align === "Left" ? left : align === "Right" ? right : (left + right) / 2;
  const margin = SIDE_SPACE * size;
  const capTop =
    verticalAlign === "Top"
      ? top + margin
      : verticalAlign === "Bottom"
        ? bottom - margin - height
        : (top + bottom - height) / 2;
  for (let index = 0; index < lines.length; index++) {
    const y = capTop + (CAP_HEIGHT + index * LINE_HEIGHT) * size;
    painter.write({ text: lines[index], x, y, align, size, bold, serif, color });
  }
}

/** To a hundredth of a point, which keeps files small. */
export const rounded = (length: number): number => Math.round(length * 100) / 100;
