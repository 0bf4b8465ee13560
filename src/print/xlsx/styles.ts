// A spreadsheet keeps a cell's font, borders and lock together, as one style.
import { cornerKeyOf } from "../layout/inCells";
import { type Line, type Stroke, type Style, weightOf } from "../layout/layout";
import type { CellStyle } from "./library";

type Borders = NonNullable<CellStyle["border"]>;

export const colourOf = (hex: string): { rgb: string } => ({ rgb: hex.slice(1).toUpperCase() });

type Edge = "top" | "bottom" | "left" | "right" | "falling" | "rising";
export type CellBorders = Partial<Record<Edge, Stroke>> & { readonly row: number; readonly column: number };

/** The pens on each cell's edges, by `keyOf`. Both neighbours get a line, so that neither hides it. */
export function pensOf(lines: readonly Line[]): Map<number, CellBorders> {
  const pens = new Map<number, CellBorders>();
  for (const { area, side, pen } of lines) {
    const set = (row: number, column: number, edge: Edge): void => {
      if (row < 0 || column < 0) return;
      const key = cornerKeyOf({ row, column });
      const cell = pens.get(key) ?? { row, column };
      cell[edge] = pen;
      pens.set(key, cell);
    };
    const [endRow, endColumn] = [area.row + area.rows, area.column + area.columns];
    const above = (row: number): void => {
      for (let column = area.column; column < endColumn; column++) {
        set(row, column, "top");
        set(row - 1, column, "bottom");
      }
    };
    const leftOf = (column: number): void => {
      for (let row = area.row; row < endRow; row++) {
        set(row, column, "left");
        set(row, column - 1, "right");
      }
    };
    if (side === "falling" || side === "rising") set(area.row, area.column, side);
    if (side === "top" || side === "around") above(area.row);
    if (side === "bottom" || side === "around") above(endRow);
    if (side === "left" || side === "around") leftOf(area.column);
    if (side === "right" || side === "around") leftOf(endColumn);
    if (side !== "between") continue;
    for (let row = area.row + 1; row < endRow; row++) above(row);
    for (let column = area.column + 1; column < endColumn; column++) leftOf(column);
  }
  return pens;
}

function borderOf(pen: Stroke | undefined): Borders["top"] {
  if (!pen) return undefined;
  const solid = ({ Thin: "thin", Medium: "medium", Thick: "thick" } as const)[weightOf(pen)];
  return { style: pen.dashed ? "dashed" : solid, color: colourOf(pen.color) };
}

function bordersOf({ top, bottom, left, right, falling, rising }: CellBorders): Borders {
  return {
    top: borderOf(top),
    bottom: borderOf(bottom),
    left: borderOf(left),
    right: borderOf(right),
    diagonal: borderOf(falling ?? rising),
    diagonalDown: falling !== undefined,
    diagonalUp: rising !== undefined,
  };
}

function lookOf({
  size,
  bold,
  serif,
  color = "#000000",
  fill,
  align,
  verticalAlign,
  wrap,
  format,
}: Style): CellStyle {
  return {
    font: { name: serif ? "Times New Roman" : "Arial", size, bold, color: colourOf(color) },
    fill: fill === undefined ? undefined : { type: "pattern", pattern: "solid", fgColor: colourOf(fill) },
    alignment: {
      horizontal: ({ Left: "left", Center: "center", Right: "right" } as const)[align ?? "Center"],
      vertical: ({ Top: "top", Center: "center", Bottom: "bottom" } as const)[verticalAlign ?? "Center"],
      wrapText: wrap,
      shrinkToFit: !wrap,
    },
    numFmt: format,
  };
}

export type StyleMaker = (
  style: Style | undefined,
  pens: CellBorders | undefined,
  isOpen: boolean,
) => CellStyle;

/** Gives one object for cells that look alike, since a book has some 200,000 cells. */
export function styleMaker(): StyleMaker {
  const ids = new Map<object | undefined, number>();
  const idOf = (part: object | undefined): number => ids.get(part) ?? (ids.set(part, ids.size), ids.size - 1);
  const known = new Map<string, CellStyle>();
  return (style, pens, isOpen) => {
    const edges = [pens?.top, pens?.bottom, pens?.left, pens?.right, pens?.falling, pens?.rising];
    const key = `${isOpen} ${[style, ...edges].map(idOf)}`;
    const made = known.get(key) ?? {
      ...(style && lookOf(style)),
      ...(pens && { border: bordersOf(pens) }),
      ...(isOpen && { protection: { locked: false } }),
    };
    known.set(key, made);
    return made;
  };
}
