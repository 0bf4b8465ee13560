// What a rule looks like, as plain data for the board, the sheet and print.

/** In cells, from the grid's top left corner. The first cell's centre is (0.5, 0.5); a clue outside lies within 1. */
export interface Point {
  x: number;
  y: number;
}

/** Each picture has its own shade for these. `ink` is that of the grid's lines, and `paper` that of a blank cell. */
export type Colour = "ink" | "paper" | "grey" | "green" | "purple" | "blue";

/** Lengths are in cells. All lie under the digits, in the order given, and under the grid's lines unless `onTop`. */
export type Decoration = { onTop?: boolean } & (
  | /** It has round ends and corners. */
    { type: "line"; points: Point[]; width: number; colour: Colour; dashed?: boolean }
    /** A disc, or a square whose side is twice `radius`. An outline is `OUTLINE` wide. */
  | { type: "dot"; at: Point; radius: number; fill: Colour; outline?: Colour; square?: boolean }
  /** A pale wash over whole cells. */
  | { type: "tint"; cells: number[]; colour: Colour }
  /** ASCII text in `ink`, centred on `at`. */
  | { type: "label"; at: Point; text: string; height: number }
);

export const OUTLINE = 0.03;

export const centreOf = (cell: number, size: number): Point => ({
  x: (cell % size) + 0.5,
  y: Math.floor(cell / size) + 0.5,
});

/** The point that lies `distance` from one point in the direction of another. */
export function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

export const lineThrough = (
  cells: readonly number[],
  size: number,
  width: number,
  colour: Colour,
): Decoration => ({ type: "line", points: cells.map((cell) => centreOf(cell, size)), width, colour });

/** The three points of an arrowhead at `tip`, for a line that comes from `from`. */
export function arrowhead(from: Point, tip: Point, length: number): Point[] {
  const back = towards(tip, from, length);
  const [across, down] = [tip.y - back.y, back.x - tip.x];
  return [{ x: back.x + across, y: back.y + down }, tip, { x: back.x - across, y: back.y - down }];
}

/** What stands on the edge between two cells. */
export type EdgeMark = (at: Point) => Decoration[];

/** A mark halfway between a rule's two cells, beside any others there. A thin line joins cells that share no edge. */
export function markBetween(
  rule: { kind: string; cells: readonly number[] },
  { size, rules }: { size: number; rules: readonly { cells?: readonly number[] }[] },
  mark: EdgeMark,
): Decoration[] {
  const [one, other] = rule.cells.map((cell) => centreOf(cell, size));
  const [across, down] = [Math.abs(one.x - other.x), Math.abs(one.y - other.y)];
  const here = rules.filter(
    ({ cells }) => cells?.length === 2 && cells.every((cell) => rule.cells.includes(cell)),
  );
  const shift = across + down === 1 ? 0.32 * (here.indexOf(rule) - (here.length - 1) / 2) : 0;
  const at = { x: (one.x + other.x) / 2 + shift * down, y: (one.y + other.y) / 2 + shift * across };
  return [
    ...(across + down === 1 ? [] : [lineThrough(rule.cells, size, OUTLINE, "grey")]),
    ...mark(at).map((each) => ({ ...each, onTop: true })),
  ];
}

const INSET = 0.09;
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** A line just inside each side of a cell that borders on none of the others. */
export function outlineOf(
  cells: number[],
  size: number,
  pen: { width: number; colour: Colour; dashed?: boolean },
): Decoration[] {
  const has = (x: number, y: number): boolean => x >= 0 && x < size && cells.includes(y * size + x);
  return cells.flatMap((cell) => {
    const [x, y] = [cell % size, Math.floor(cell / size)];
    return SIDES.filter(([across, down]) => !has(x + across, y + down)).map(([across, down]): Decoration => {
      const end = (way: number): Point => {
        const [alongX, alongY] = [way * down, way * across];
        const turn = !has(x + alongX, y + alongY) ? -1 : Number(has(x + alongX + across, y + alongY + down));
        const [out, along] = [0.5 - INSET, 0.5 + turn * INSET];
        return { x: x + 0.5 + out * across + along * alongX, y: y + 0.5 + out * down + along * alongY };
      };
      return { type: "line", points: [end(-1), end(1)], ...pen };
    });
  });
}
