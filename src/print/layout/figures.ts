// Shapes that stand for the digits 1 to 6, for children who cannot read those yet. Their outlines tell them apart without colour.
import type { Area } from "./area";
import { HIDDEN, type Layout, type Style } from "./layout";
import type { ShapePoint, DrawnShape } from "./shapes";

/** The nearest characters, for text and for what is typed into a workbook. */
export const FIGURE_SIGNS = ["●", "▲", "■", "★", "♥", "◆"];
const FILLS = ["#f28b82", "#81c995", "#8ab4f8", "#fdd663", "#f8a9d0", "#c5a6f5"];

const around = (count: number, pointAt: (angle: number, index: number) => ShapePoint): ShapePoint[] =>
  Array.from({ length: count }, (_, index) => pointAt((2 * Math.PI * index) / count, index));

const { sin, cos } = Math;
const OUTLINES: readonly (readonly ShapePoint[])[] = [
  [
    [0.5, 0.19],
    [0.83, 0.77],
    [0.17, 0.77],
  ],
  [
    [0.23, 0.23],
    [0.77, 0.23],
    [0.77, 0.77],
    [0.23, 0.77],
  ],
  around(10, (angle, index) => {
    const radius = index % 2 ? 0.16 : 0.36;
    return [0.5 + radius * sin(angle), 0.53 - radius * cos(angle)];
  }),
  around(48, (t) => [
    0.5 + 0.32 * sin(t) ** 3,
    0.46 - 0.02 * (13 * cos(t) - 5 * cos(2 * t) - 2 * cos(3 * t) - cos(4 * t)),
  ]),
  [
    [0.5, 0.14],
    [0.75, 0.5],
    [0.5, 0.86],
    [0.25, 0.5],
  ],
];

function figureOf(digit: number, area: Area, side: number): DrawnShape {
  const look = {
    area,
    over: true,
    fill: FILLS[digit - 1],
    pen: { width: Math.max(0.75, side / 40), color: "#000000" },
  };
  return digit === 1
    ? { ...look, kind: "circle", centre: [0.5, 0.5], radius: 0.3 }
    : { ...look, kind: "polygon", points: OUTLINES[digit - 2] };
}

/** Each digit stays in its cell, unseen, for a workbook's checks. */
export function withFigures(grid: Layout): Layout {
  const unseen = new Map<Style, Style>();
  const shapes = [...grid.shapes];
  const cells = grid.cells.map((cell) => {
    const { area, value, style } = cell;
    if (typeof value !== "number") return cell;
    shapes.push(figureOf(value, area, grid.columns[area.column]));
    if (!unseen.has(style)) unseen.set(style, { ...style, format: HIDDEN });
    return { ...cell, style: unseen.get(style) as Style };
  });
  return { ...grid, cells, shapes };
}
