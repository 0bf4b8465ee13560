// Operations that change how cells look.
import type { Area } from "./address";
import { type Operation, operation } from "./operations";
import { targetsFor } from "./roundTrip";

export interface RangeStyle {
  /** Give `color` with it: under a dark theme the default font colour may not suit the fill. */
  readonly fill?: string;
  readonly color?: string;
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly size?: number;
  readonly align?: "Left" | "Center" | "Right";
  readonly verticalAlign?: "Top" | "Center" | "Bottom";
  readonly wrap?: boolean;
}

const BYTES_PER_ADDRESS = 22;
const FONT_FIELDS = ["color", "bold", "italic", "size"] as const;

export function style(where: Area | readonly Area[], look: RangeStyle): Operation {
  const areas = "row" in where ? [where] : where;
  const { fill, align, verticalAlign, wrap } = look;
  // A layout's style has more fields, and Excel refuses a font with one that it does not know.
  const font = Object.fromEntries(FONT_FIELDS.filter((key) => key in look).map((key) => [key, look[key]]));
  const calls = (4 + Object.keys(look).length) * Math.ceil(areas.length / 300);
  return operation(
    calls,
    (sheet) => {
      for (const target of targetsFor(sheet, areas)) {
        const format = target.format;
        if (fill) format.fill.color = fill;
        if (align) format.horizontalAlignment = align;
        if (verticalAlign) format.verticalAlignment = verticalAlign;
        if (wrap !== undefined) format.wrapText = wrap;
        if (Object.keys(font).length > 0) format.font.set(font);
      }
    },
    areas.length * BYTES_PER_ADDRESS,
  );
}

// Few enough for one call, and for a request to be cut between any two.
const AREAS_PER_OPERATION = 300;

export const inChunks = (areas: readonly Area[]): Area[][] =>
  Array.from({ length: Math.ceil(areas.length / AREAS_PER_OPERATION) }, (_, index) =>
    areas.slice(index * AREAS_PER_OPERATION, (index + 1) * AREAS_PER_OPERATION),
  );

/** In points; equal numbers give square cells. It affects whole rows and columns, so it is for our own sheets. */
export function cellSize(area: Area, { width, height }: { width?: number; height?: number }): Operation {
  return operation(4, (sheet) => {
    const format = sheet.range(area).format;
    if (width !== undefined) format.columnWidth = width;
    if (height !== undefined) format.rowHeight = height;
  });
}

export function mergeCells(area: Area): Operation {
  return operation(2, (sheet) => sheet.range(area).merge());
}

export function unmerge(area: Area): Operation {
  return operation(2, (sheet) => sheet.range(area).unmerge());
}

export const hideGridlines: Operation = operation(1, ({ worksheet }) => {
  worksheet.showGridlines = false;
});
