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

/** The side of the square that each pencil mark has, and its centre within the cell. */
export function markSpot({ size, cages }: Shape, digit: number): Point & { side: number } {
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

export type Spot = Point & { readonly side: number; readonly width?: number };

/** Centre marks stand side by side, in as few lines as will do. */
export function centreSpot({ size, cages }: Shape, index: number, count: number): Spot {
  const [side, width] = size > 9 ? [7.4, 7.8] : count > 4 ? [8.6, 5.6] : [10, 6.6];
  const rows = Math.ceil(count / (size > 9 || count <= 4 ? 4 : 5));
  const across = Math.ceil(count / rows);
  const row = Math.floor(index / across);
  const inRow = Math.min(across, count - row * across);
  return {
    x: CELL / 2 + width * ((index % across) - (inRow - 1) / 2),
    y: CELL / 2 + (cages.length > 0 ? 1.5 : 0) + side * (row - (rows - 1) / 2),
    side,
    width,
  };
}

/** Places on a square of three by three, in the order in which corner marks take them. */
const CORNER_PLACES = [0, 2, 6, 8, 1, 7, 3, 5];

/** Corner marks go round the edge in reading order, clear of a cage's dashes and its sum. */
export function cornerSpot(shape: Shape, cell: number, digits: readonly number[], index: number): Spot {
  if (digits.length > CORNER_PLACES.length) return markSpot(shape, digits[index]);
  const cage = shape.cages[shape.cageOf[cell]];
  const place = CORNER_PLACES.slice(0, digits.length).sort()[index];
  const reach = cage ? 10.5 : 12;
  const shift = cage?.sum && cage.cells[0] === cell ? ([9, 4.5][place] ?? 0) : 0;
  return {
    x: CELL / 2 + reach * ((place % 3) - 1) + shift,
    y: CELL / 2 + reach * (Math.floor(place / 3) - 1),
    side: cage ? 7.5 : 8.6,
    width: shape.size > 9 ? undefined : 6,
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

export const selectionLines = (shape: Shape, cells: readonly number[]): string =>
  outlines(
    shape,
    shape.regions.map((_, cell) => (cells.includes(cell) ? 0 : -1)),
    1.6,
  );

export function cellLines({ size }: Shape): string {
  return Array.from(
    { length: size + 1 },
    (_, index) => `M${index * CELL} 0v${size * CELL}M0 ${index * CELL}h${size * CELL}`,
  ).join("");
}
