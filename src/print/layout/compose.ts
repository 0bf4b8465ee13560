// Making layouts out of smaller ones.
import type { Area } from "./area";
import { mapExercise } from "./exercise";
import {
  type Cell,
  EMPTY,
  type Layout,
  type Line,
  type Stroke,
  type Style,
  type Value,
  edgesOf,
  total,
} from "./layout";
import { joinRanges, mapRanges } from "./ranges";

/** Moves everything in a layout. Its columns and rows stay as they are. */
export function mapAreas(layout: Layout, move: (area: Area) => Area): Layout {
  return {
    columns: layout.columns,
    rows: layout.rows,
    cells: layout.cells.map(({ area, value, style }) => ({ area: move(area), value, style })),
    lines: layout.lines.map(({ area, side, pen }) => ({ area: move(area), side, pen })),
    outlines: layout.outlines.map((cells) => cells.map(move)),
    labels: layout.labels.map(({ area, text, size }) => ({ area: move(area), text, size })),
    shapes: layout.shapes.map((shape) => ({ ...shape, area: move(shape.area) })),
    exercises: layout.exercises.map((exercise) => mapExercise(exercise, move)),
    ...mapRanges(layout, move),
  };
}

export function shifted(layout: Layout, down: number, right: number): Layout {
  if (down === 0 && right === 0) return layout;
  return mapAreas(layout, ({ row, column, rows, columns }) => ({
    row: row + down,
    column: column + right,
    rows,
    columns,
  }));
}

/** All that `parts` hold, in these columns and rows. */
export function overlaid(
  columns: readonly number[],
  rows: readonly number[],
  parts: readonly Layout[],
): Layout {
  const all = <Item>(pick: (part: Layout) => readonly Item[]): Item[] =>
    ([] as Item[]).concat(...parts.map(pick));
  return {
    columns,
    rows,
    cells: all((part) => part.cells),
    lines: all((part) => part.lines),
    outlines: all((part) => part.outlines),
    labels: all((part) => part.labels),
    shapes: all((part) => part.shapes),
    exercises: all((part) => part.exercises),
    ...joinRanges(parts),
  };
}

/** One under another, in the columns of the first that has any. */
export function stacked(parts: readonly Layout[]): Layout {
  const starts = edgesOf(parts.map((part) => part.rows.length));
  return overlaid(
    parts.find((part) => part.columns.length > 0)?.columns ?? [],
    parts.flatMap((part) => part.rows),
    parts.map((part, index) => shifted(part, starts[index], 0)),
  );
}

/** With an empty column or row on each side, unless `margin` is 0. */
export function withMargin(layout: Layout, margin: number): Layout {
  if (margin === 0) return layout;
  const around = (lengths: readonly number[]): number[] => [margin, ...lengths, margin];
  return { ...shifted(layout, 1, 1), columns: around(layout.columns), rows: around(layout.rows) };
}

export const emptyRow = (height: number): Layout => ({ ...EMPTY, rows: [height] });

export interface TextCell {
  readonly text: Value;
  readonly style: Style;
  /** Its ends, as shares of the band's width: 0 and 1 unless given. Each goes to the nearest edge of a column. */
  readonly from?: number;
  readonly to?: number;
  readonly underline?: Stroke;
}

/** A row of text, such as a title or a line for a name, that fits itself to whatever columns there are. */
export interface Band {
  readonly height: number;
  readonly fields: readonly TextCell[];
}

export const heightOf = (bands: readonly Band[]): number => total(bands.map((band) => band.height));

export function bandsIn(columns: readonly number[], bands: readonly Band[]): Layout {
  const edges = edgesOf(columns);
  const edgeAt = (share: number): number => {
    const distances = edges.map((edge) => Math.abs(edge - share * edges[columns.length]));
    return distances.indexOf(Math.min(...distances));
  };
  const cells: Cell[] = [];
  const lines: Line[] = [];
  bands.forEach(({ fields }, row) => {
    let firstFree = 0;
    for (const { text, style, from = 0, to = 1, underline } of fields) {
      const column = Math.max(edgeAt(from), firstFree);
      firstFree = Math.max(edgeAt(to), column + 1);
      const area = { row, column, rows: 1, columns: firstFree - column };
      cells.push({ area, value: text, style });
      if (underline) lines.push({ area, side: "bottom", pen: underline });
    }
  });
  return { ...EMPTY, columns, rows: bands.map((band) => band.height), cells, lines };
}

/** A layout with a caption, a note or the like above and below it. */
export const withBands = (layout: Layout, above: readonly Band[], below: readonly Band[] = []): Layout =>
  stacked([bandsIn(layout.columns, above), layout, bandsIn(layout.columns, below)]);
