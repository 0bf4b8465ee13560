// A layout's free shapes on a sheet. They float above the cells and take their clicks, so those that belong under
// the digits are made narrow, hollow and half transparent.
import { type Layout, type Stroke, edgesOf } from "../print/layout/layout";
import type { Bounds, Inscription, ShapePoint, DrawnShape } from "../print/layout/shapes";
import { estimatedWidth } from "../print/layout/text";
import type { Area } from "./address";
import { type Sizes, addText, labelPrefixOf } from "./labels";
import { type Operation, operation } from "./operations";

type Add = (shapes: Excel.ShapeCollection) => Excel.Shape;

const TRANSPARENCY = 0.45;
// In points: a line up to this width is kept, and a wider one keeps this share of the rest.
const NARROW = 2.5;
const SHARE_OF_WIDTH = 0.5;
/** The band that stands for a fill, as a share of the figure's width. */
const BAND = 0.2;

function stroke({ lineFormat }: Excel.Shape, { color, width, dashed }: Stroke, isUnder: boolean): void {
  lineFormat.color = color;
  // Whether every Excel takes a fraction here is unconfirmed.
  lineFormat.weight = Math.max(1, Math.round(width));
  if (dashed) lineFormat.dashStyle = "Dash";
  if (isUnder) lineFormat.transparency = TRANSPARENCY;
}

/** Without the points at which it does not turn. */
const cornersOf = (points: readonly ShapePoint[]): ShapePoint[] =>
  points.filter(([x, y], index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after) return true;
    const turn = Math.atan2(y - before[1], x - before[0]) - Math.atan2(after[1] - y, after[0] - x);
    return Math.abs(turn) > 1e-6;
  });

function segments(points: readonly ShapePoint[], pen: Stroke, isUnder: boolean): Add[] {
  const width = Math.min(pen.width, NARROW + SHARE_OF_WIDTH * (pen.width - NARROW));
  return points.slice(1).map((end, index) => (shapes) => {
    const line = shapes.addLine(...points[index], ...end, "Straight");
    stroke(line, { ...pen, width }, isUnder);
    return line;
  });
}

const figure =
  (
    type: "Ellipse" | "Rectangle",
    box: Bounds,
    { pen, fill }: { pen?: Stroke; fill?: string },
    isUnder: boolean,
  ): Add =>
  (shapes) => {
    const [left, top, right, bottom] = box;
    const band = isUnder && fill ? { color: fill, width: BAND * (right - left) } : undefined;
    const inset = (band?.width ?? 0) / 2;
    const shape = shapes.addGeometricShape(type);
    shape.left = left + inset;
    shape.top = top + inset;
    shape.width = right - left - 2 * inset;
    shape.height = bottom - top - 2 * inset;
    if (fill && !band) shape.fill.setSolidColor(fill);
    else shape.fill.clear();
    const edge = band ?? pen;
    if (edge) stroke(shape, edge, isUnder);
    else shape.lineFormat.visible = false;
    return shape;
  };

const inscription =
  ({ text, size, bold = false, color = "#000000" }: Inscription, [x, y]: ShapePoint): Add =>
  (shapes) => {
    // Wide enough not to wrap in any font.
    const [across, down] = [(0.6 * estimatedWidth(text) + 0.1) * size, 0.65 * size];
    const box = addText(shapes, text, [Math.max(0, x - across), y - down, x + across, y + down], {
      size,
      bold,
      color,
    });
    box.textFrame.set({ horizontalAlignment: "Center", verticalAlignment: "Middle" });
    return box;
  };

/** The place that lies a share of the way through some columns or rows, or beyond them. */
function placeIn(edges: readonly number[], first: number, count: number, share: number): number {
  const index = Math.min(count - 1, Math.max(0, Math.floor(share * count)));
  const [start, end] = [edges[first + index], edges[first + index + 1]];
  return Math.max(0, start + (share * count - index) * (end - start));
}

/** For a layout that stands `at`. `labelsOf(owner)` takes them off. */
export function drawShapes(
  { shapes }: Pick<Layout, "shapes">,
  at: Area,
  sizes: Sizes,
  owner: string,
): Operation[] {
  const [lefts, tops] = [edgesOf(sizes.columns), edgesOf(sizes.rows)];
  function partsOf(shape: DrawnShape): Add[] {
    const { row, column, rows, columns } = shape.area;
    const place = ([x, y]: ShapePoint): ShapePoint => [
      placeIn(lefts, at.column + column, columns, x),
      placeIn(tops, at.row + row, rows, y),
    ];
    const isUnder = !shape.over;
    switch (shape.kind) {
      case "text":
        return [inscription(shape, place(shape.at))];
      case "line":
        return shape.pen ? segments(cornersOf(shape.points).map(place), shape.pen, isUnder) : [];
      case "circle": {
        const [[x, y], { radius }] = [shape.centre, shape];
        const box: Bounds = [...place([x - radius, y - radius]), ...place([x + radius, y + radius])];
        return [figure("Ellipse", box, shape, isUnder)];
      }
      case "polygon": {
        const points = shape.points.map(place);
        const [xs, ys] = [0, 1].map((axis) => [...new Set(points.map((point) => point[axis]))]);
        const box: Bounds = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
        const isRectangle = points.length === 4 && xs.length === 2 && ys.length === 2;
        // Office.js has no free form, so any other is drawn as its edges.
        return isRectangle
          ? [figure("Rectangle", box, shape, isUnder)]
          : segments(
              [...points, points[0]],
              shape.pen ?? { width: NARROW, color: shape.fill ?? "#000000" },
              isUnder,
            );
      }
    }
  }
  return [...shapes.filter(({ over }) => !over), ...shapes.filter(({ over }) => over)]
    .flatMap(partsOf)
    .map((add, index) =>
      operation(24, ({ worksheet }) => {
        add(worksheet.shapes).name = `${labelPrefixOf(owner)}shape${index}`;
      }),
    );
}
