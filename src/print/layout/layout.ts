// What a sheet or a page looks like, as plain data. Excel, PDF, .xlsx and SVG all draw from it. Lengths are in points.
import type { Area } from "./area";
import type { WorkbookExercise } from "./exercise";
import type { Ranges } from "./ranges";
import type { DrawnShape } from "./shapes";
import type { Stroke, Style } from "./style";

export type { Stroke, Style };

/** The number format that shows nothing. Paper leaves such a cell empty too. */
export const HIDDEN = ";;;";

/**
 * A string is always text. The third form is a number that prints as `text`, which its style's `format` gives too.
 * In an .xlsx, `formula` keeps it up to date.
 */
export type Value =
  string | number | { readonly number: number; readonly text: string; readonly formula?: string };

/** One cell, or several that are merged. `""` is a blank. */
export interface Cell {
  readonly area: Area;
  readonly value: Value;
  /** Share one object between cells that look alike: the back ends group by it. */
  readonly style: Style;
}

/** `between` is all the lines inside an area. `falling` and `rising` cross a single cell from corner to corner. */
export type Side = "top" | "bottom" | "left" | "right" | "around" | "between" | "falling" | "rising";

export interface Line {
  readonly area: Area;
  readonly side: Side;
  readonly pen: Stroke;
}

/** Single cells that belong together, such as a killer's cage. */
export type Outline = readonly Area[];

/** Small text in the top left corner of a cell, beside whatever the cell holds. */
export interface Label {
  readonly area: Area;
  readonly text: string | number;
  readonly size: number;
}

export interface Layout extends Ranges {
  /** The width of each column, and the height of each row. */
  readonly columns: readonly number[];
  readonly rows: readonly number[];
  readonly cells: readonly Cell[];
  /** Where two share an edge, the later one shows. */
  readonly lines: readonly Line[];
  readonly outlines: readonly Outline[];
  readonly labels: readonly Label[];
  /** PDF, SVG and .xlsx draw them. Pages that have any are refused as a sheet in Excel. */
  readonly shapes: readonly DrawnShape[];
  /** What a workbook lets a pupil type, and how it checks that. Paper ignores them. */
  readonly exercises: readonly WorkbookExercise[];
  /** So many rows of a sheet stay on screen at the top. */
  readonly frozenRows?: number;
}

export const EMPTY: Layout = {
  columns: [],
  rows: [],
  cells: [],
  lines: [],
  outlines: [],
  labels: [],
  shapes: [],
  exercises: [],
};

export const textOf = (value: Value): string => (typeof value === "object" ? value.text : String(value));

/** What a spreadsheet's cell holds. */
export const contentOf = (value: Value): string | number =>
  typeof value === "object" ? value.number : value;

export const total = (lengths: readonly number[]): number => lengths.reduce((sum, length) => sum + length, 0);

/** Where each column or row starts, and then where the last one ends. */
export function edgesOf(lengths: readonly number[]): number[] {
  const edges = [0];
  lengths.forEach((length, index) => edges.push(edges[index] + length));
  return edges;
}

export const POINTS_PER_PIXEL = 0.75;

/** Excel rounds a size to whole pixels, and rounding up could push a row onto the next page. */
export const inWholePixels = (points: number): number =>
  Math.floor(points / POINTS_PER_PIXEL + 1e-9) * POINTS_PER_PIXEL;

/** The nearest of the three weights that a cell's border can have. */
export const weightOf = ({ width }: Stroke): "Thin" | "Medium" | "Thick" =>
  width < 1 ? "Thin" : width < 2.5 ? "Medium" : "Thick";
