// Where things lie on the drawn board. A cell is CELL units square, and the grid's top left corner is the origin.
import type { Shape } from "../../engine/shape";

export const CELL = 36;
const CAGE_INSET = 2.5;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const cornerOf = ({ size }: Shape, cell: number): Point => ({
  x: CELL * (cell % size),
  y: CELL * Math.floor(cell / size),
});

/** A pencil mark's centre within its cell, and its height. */
export type Spot = Point & { readonly side: number };

/** Where a candidate stands when each digit has a place of its own. */
export function markSpot({ size, cages }: Shape, digit: number): Spot {
  const across = Math.ceil(Math.sqrt(size));
  const down = Math.ceil(size / across);
  // A cage's dashes run round the cell, and its sum takes the top.
  const [left, top, bottom] = cages.length > 0 ? [4, 10, 3] : [1.5, 1.5, 1.5];
  const [width, height] = [(CELL - 2 * left) / across, (CELL - top - bottom) / down];
  return {
    x: left + width * (((digit - 1) % across) + 0.5),
    y: top + height * (Math.floor((digit - 1) / across) + 0.5),
    side: Math.min(width, height, CELL / 3),
  };
}

const SIDES = [
  { dx: 0, dy: -1 },
  { dx: 1, dy: 0 },
  { dx: 0, dy: 1 },
  { dx: -1, dy: 0 },
];

/** A path round each group of cells, `inset` within its edge. A negative group is none. */
function outlines(shape: Shape, groups: ArrayLike<number>, inset: number): string {
  const { size } = shape;
  return Array.from(groups, (group, cell) => {
    if (group < 0) return "";
    const { x, y } = cornerOf(shape, cell);
    const isMate = (dx: number, dy: number): boolean => {
      const [column, row] = [x / CELL + dx, y / CELL + dy];
      return column >= 0 && column < size && groups[row * size + column] === group;
    };
    const lines = SIDES.filter(({ dx, dy }) => !isMate(dx, dy)).map(({ dx, dy }) => {
      const [from, to] = [-1, 1].map((way) => {
        const [alongX, alongY] = [way * dy, way * dx];
        // A line stops short at an outer corner, and runs on at an inner one.
        const beyond = isMate(alongX, alongY) ? (isMate(alongX + dx, alongY + dy) ? inset : 0) : -inset;
        const [out, along] = [CELL / 2 - inset, CELL / 2 + beyond];
        return `${x + CELL / 2 + dx * out + alongX * along} ${y + CELL / 2 + dy * out + alongY * along}`;
      });
      return `M${from}L${to}`;
    });
    return lines.join("");
  }).join("");
}

export const regionLines = (shape: Shape): string => outlines(shape, shape.regions, 0);

export const cageLines = (shape: Shape): string => outlines(shape, shape.cageOf, CAGE_INSET);

export const selectionLines = (shape: Shape, cells: readonly number[], inset: number): string =>
  outlines(
    shape,
    shape.regions.map((_, cell) => (cells.includes(cell) ? 0 : -1)),
    inset,
  );

export function cellLines({ size }: Shape): string {
  return Array.from(
    { length: size + 1 },
    (_, index) => `M${index * CELL} 0v${size * CELL}M0 ${index * CELL}h${size * CELL}`,
  ).join("");
}
