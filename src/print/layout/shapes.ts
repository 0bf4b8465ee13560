// What is drawn over cells without keeping to their edges: lines, dots, figures and marks.
import type { Area } from "./area";
import type { Stroke } from "./style";

export type ShapePoint = readonly [x: number, y: number];
export type Bounds = readonly [left: number, top: number, right: number, bottom: number];

interface Placed {
  /** The cell that it is measured by: `[0, 0]` is its top left, `[1, 1]` its bottom right. Points may lie outside it. */
  readonly area: Area;
  /** Above the grid's lines, as a dot on an edge is. Otherwise it lies under them. Digits are above both. */
  readonly over?: boolean;
}

interface Painted extends Placed {
  /** Its width is in points. */
  readonly pen?: Stroke;
  readonly fill?: string;
}

export type Figure =
  | (Painted & { readonly kind: "line" | "polygon"; readonly points: readonly ShapePoint[] })
  | (Painted & { readonly kind: "circle"; readonly centre: ShapePoint; readonly radius: number });

/** Text with its middle `at` a point. */
export interface Inscription extends Placed {
  readonly kind: "text";
  readonly at: ShapePoint;
  readonly text: string;
  readonly size: number;
  readonly bold?: boolean;
  readonly color?: string;
}

export type DrawnShape = Figure | Inscription;

/** As in SVG: move, line, cubic curve and close. */
export interface PathStep {
  readonly verb: "M" | "L" | "C" | "Z";
  readonly points: readonly ShapePoint[];
}

export const pointInBounds = ([left, top, right, bottom]: Bounds, [x, y]: ShapePoint): ShapePoint => [
  left + x * (right - left),
  top + y * (bottom - top),
];

// How far a curve's handles reach, for a quarter of a circle of radius 1.
const KAPPA = 0.5523;
const QUARTERS: readonly ShapePoint[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const CLOSE: PathStep = { verb: "Z", points: [] };

/** `box` is where the figure's cell stands. */
export function outlineOf(figure: Figure, box: Bounds): PathStep[] {
  if (figure.kind !== "circle") {
    const steps = figure.points.map((point, index): PathStep => ({
      verb: index ? "L" : "M",
      points: [pointInBounds(box, point)],
    }));
    return figure.kind === "polygon" ? [...steps, CLOSE] : steps;
  }
  const { centre, radius } = figure;
  const at = (x: number, y: number): ShapePoint =>
    pointInBounds(box, [centre[0] + radius * x, centre[1] + radius * y]);
  const arcs = QUARTERS.map(([x, y]): PathStep => ({
    verb: "C",
    points: [at(x - KAPPA * y, y + KAPPA * x), at(KAPPA * x - y, KAPPA * y + x), at(-y, x)],
  }));
  return [{ verb: "M", points: [at(1, 0)] }, ...arcs, CLOSE];
}
