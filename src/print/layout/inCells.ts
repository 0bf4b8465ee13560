// A spreadsheet draws only on the edges of cells, and a cell holds one value. These say outlines and labels that way.
import type { Area } from "./area";
import { mapAreas } from "./compose";
import {
  type Cell,
  type Layout,
  type Line,
  type Stroke,
  type Style,
  inWholePixels,
  textOf,
  weightOf,
} from "./layout";

/** Tells the top left cells of areas apart. */
export const cornerKeyOf = ({ row, column }: Pick<Area, "row" | "column">): number => row * 16_384 + column;

const DASHED: Stroke = { width: 0.75, color: "#000000", dashed: true };
const FAINT: Stroke = { width: 0.5, color: "#bfbfbf" };
// They differ in lightness too, for a printer without colour.
const TINTS = ["#ffffff", "#fff3c4", "#cfe3f7", "#d3ecd0", "#f3d6e4", "#e2dcf5", "#e6e6e6"];
const NEIGHBOURS = [
  ["top", -1, 0],
  ["bottom", 1, 0],
  ["left", 0, -1],
  ["right", 0, 1],
] as const;

/** Outlines as dashed borders. A heavy line hides the dashes on its edge, so outlines that touch are tinted apart. */
export function withOutlinesAsBorders(layout: Layout): Layout {
  if (layout.outlines.length === 0) return layout;
  const tintAt = new Map<number, string>();
  const dashes: Line[] = [];
  // White is no tint where it could be taken for a cell outside every outline.
  const inOutlines = new Set(layout.outlines.flat().map(cornerKeyOf));
  const isCovered = layout.cells.every(({ area }) => area.columns > 1 || inOutlines.has(cornerKeyOf(area)));
  const tints = isCovered ? TINTS : TINTS.slice(1);
  for (const cells of layout.outlines) {
    const inside = new Set(cells.map(cornerKeyOf));
    const taken = new Set<string | undefined>();
    for (const area of cells) {
      for (const [side, down, right] of NEIGHBOURS) {
        const neighbour = cornerKeyOf({ row: area.row + down, column: area.column + right });
        if (inside.has(neighbour)) continue;
        taken.add(tintAt.get(neighbour));
        if (!tintAt.has(neighbour)) dashes.push({ area, side, pen: DASHED });
      }
    }
    const tint = tints.find((color) => !taken.has(color)) ?? tints[0];
    for (const key of inside) tintAt.set(key, tint);
  }
  const restyle = styleMaker();
  const isLight = ({ pen }: Line): boolean => weightOf(pen) === "Thin";
  // Or the lines inside an outline would be stronger than its dashes.
  const faded = (line: Line): Line => (line.side === "between" ? { ...line, pen: FAINT } : line);
  return {
    ...layout,
    outlines: [],
    cells: layout.cells.map((cell) => {
      const fill = tintAt.get(cornerKeyOf(cell.area));
      return fill ? { ...cell, style: restyle({ ...cell.style, fill }) } : cell;
    }),
    lines: [
      ...layout.lines.filter(isLight).map(faded),
      ...dashes,
      ...layout.lines.filter((line) => !isLight(line)),
    ],
  };
}

/** Gives the same object for styles that are alike. */
function styleMaker(): (style: Style) => Style {
  const known = new Map<string, Style>();
  return (style) => {
    const key = JSON.stringify(style);
    if (!known.has(key)) known.set(key, style);
    return known.get(key) as Style;
  };
}

const LABEL_ROW_TO_SIZE = 1.3;
const DIGIT_TO_ROW = 0.8;

/** Labels as cells: each row that has one, or part of an outline, gives a thin row to labels. The height stays. */
function withLabelsAsRows(layout: Layout, outlines: Layout["outlines"]): Layout {
  if (layout.labels.length === 0) return layout;
  const labelSizes = new Map(outlines.flat().map(({ row }) => [row, layout.labels[0].size]));
  for (const { area, size } of layout.labels) labelSizes.set(area.row, size);
  const rows: number[] = [];
  const starts = layout.rows.map((height, row) => {
    const top = inWholePixels((labelSizes.get(row) ?? 0) * LABEL_ROW_TO_SIZE);
    const start = rows.length;
    rows.push(...(top > 0 ? [top, height - top] : [height]));
    return start;
  });
  starts.push(rows.length);
  const whole = (area: Area): Area => ({
    ...area,
    row: starts[area.row],
    rows: starts[area.row + area.rows] - starts[area.row],
  });
  const lower = (area: Area): Area =>
    area.rows > 1 ? whole(area) : { ...area, row: starts[area.row + 1] - 1 };

  const textAt = new Map(layout.labels.map(({ area, text }) => [cornerKeyOf(area), text]));
  const restyle = styleMaker();
  const split = ({ area, value, style }: Cell): Cell[] => {
    const labelSize = labelSizes.get(area.row);
    if (!labelSize || area.rows > 1) return [{ area: whole(area), value, style }];
    const size = Math.min(style.size, Math.floor(rows[lower(area).row] * DIGIT_TO_ROW));
    return [
      {
        area: { ...area, row: starts[area.row] },
        value: textAt.get(cornerKeyOf(area)) ?? "",
        style: restyle({ size: labelSize, fill: style.fill, align: "Left" }),
      },
      { area: lower(area), value, style: restyle({ ...style, size, verticalAlign: "Top" }) },
    ];
  };
  const redraw = (line: Line): Line[] => {
    const { area, side, pen } = line;
    if (side === "falling" || side === "rising") return [{ ...line, area: lower(area) }];
    if (side !== "between") return [{ ...line, area: whole(area) }];
    // No line may part a label from its cell.
    const strips = (count: number, side: Line["side"], strip: (index: number) => Partial<Area>): Line[] =>
      Array.from({ length: count - 1 }, (_, index) => ({
        area: whole({ ...area, ...strip(index + 1) }),
        side,
        pen,
      }));
    return [
      ...strips(area.rows, "top", (index) => ({ row: area.row + index, rows: 1 })),
      ...strips(area.columns, "left", (index) => ({ column: area.column + index, columns: 1 })),
    ];
  };
  return {
    ...mapAreas({ ...layout, cells: [], lines: [], labels: [] }, lower),
    rows,
    cells: layout.cells.flatMap(split),
    lines: layout.lines.flatMap(redraw),
    shapes: layout.shapes.map((shape) => ({ ...shape, area: whole(shape.area) })),
  };
}

/** A layout of nothing but cells and their borders. */
export const inCells = (layout: Layout): Layout =>
  withLabelsAsRows(withOutlinesAsBorders(layout), layout.outlines);

/** Typing would replace a prompt, so each moves up into a thin row, and leaves its style to the blank under it. */
export function withBlanksUnderPrompts(layout: Layout): Layout {
  const labels = layout.cells
    .filter(({ style }) => style.isPrompt)
    .map(({ area, value, style }) => ({ area, text: textOf(value), size: style.size }));
  const cells = layout.cells.map((cell) =>
    cell.style.isPrompt ? { ...cell, value: "", style: { ...cell.style, format: "@" } } : cell,
  );
  return withLabelsAsRows({ ...layout, cells, labels }, []);
}
