// A mesh is the points where a grid's lines cross. It is grown from one cell, a row at a time, and so follows
// perspective, curl and folds without a model of any of them.

import { between, distance, mean, minus, plus, type Point, quantile } from "./image";
import { FULL_REACH, type PaperTones, type Traced, traceLine } from "./lines";

/** Rows of points. */
export type Mesh = Point[][];

export interface MeasuredMesh {
  mesh: Mesh;
  /** The contrast of each edge of each row line, and of each column line. */
  rows: number[][];
  columns: number[][];
  /** The contrast of a thin line. */
  usual: number;
}

/** Enough to hold a grid wherever its seed was, where a spreadsheet's own lines go on around it. */
const MOST_LINES = 19;
/** Below this a line cannot be told from noise. */
const FAINTEST = 0.004;
const NEAR_REACH = 4;
const LINK_REACH = 4;
const BENDS = [-0.26, -0.13, 0.13, 0.26];

export const transposed = <Item>(rows: Item[][]): Item[][] =>
  rows[0].map((_, at) => rows.map((row) => row[at]));

/** After a quarter turn clockwise, the bottom left is the top left. */
export function turned<Item>(rows: Item[][], turns: number): Item[][] {
  return turns % 4 === 0 ? rows : turned(transposed([...rows].reverse()), turns - 1);
}

/** Clockwise from the top left. */
export const cornersOf = (mesh: Mesh): Point[] => [0, 3, 2, 1].map((turns) => turned(mesh, turns)[0][0]);

export function cellSide(mesh: Mesh): number {
  const sides = (rows: Mesh): number[] =>
    rows.map((row) => distance(row[0], row[row.length - 1]) / (row.length - 1));
  return Math.sqrt(mean(sides(mesh)) * mean(sides(transposed(mesh))));
}

/** The position at these parts of the width and height of a cell. */
export function pointIn(mesh: Mesh, row: number, column: number, right: number, down: number): Point {
  const along = (line: Point[]): Point => between(line[column], line[column + 1], right);
  return between(along(mesh[row]), along(mesh[row + 1]), down);
}

/** A flat grid seen in perspective (Heckbert's mapping of a square onto a quadrilateral). */
export function meshWithin([a, b, c, d]: readonly Point[], size: number): Mesh {
  const [skew, right, bottom] = [minus(plus(a, c), plus(b, d)), minus(b, c), minus(d, c)];
  const determinant = right.x * bottom.y - right.y * bottom.x;
  const g = (skew.x * bottom.y - skew.y * bottom.x) / determinant;
  const h = (right.x * skew.y - right.y * skew.x) / determinant;
  const parts = Array.from({ length: size + 1 }, (_, index) => index / size);
  return parts.map((v) =>
    parts.map((u) => {
      const { x, y } = plus(plus(a, plus(minus(b, a), b, g), u), plus(minus(d, a), d, h), v);
      const depth = g * u + h * v + 1;
      return { x: x / depth, y: y / depth };
    }),
  );
}

/** Moves every line of the mesh onto the picture's, and measures it. */
export function fitMesh(paper: PaperTones, rough: Mesh, usual = 0.05, reach = FULL_REACH): MeasuredMesh {
  const fitRows = (mesh: Mesh): { mesh: Mesh; contrasts: number[][] } => {
    const lines = mesh.map((points, row) => {
      const [above, below] = [Math.max(0, row - 1), Math.min(mesh.length - 1, row + 1)];
      const across = points.map((point, at) =>
        minus(plus(point, minus(mesh[below][at], mesh[above][at]), 1 / (below - above)), point),
      );
      return traceLine(paper, points, across, usual, reach);
    });
    return { mesh: lines.map(({ points }) => points), contrasts: lines.map(({ contrasts }) => contrasts) };
  };
  const byRows = fitRows(rough);
  const byColumns = fitRows(transposed(byRows.mesh));
  const [rows, columns] = [byRows.contrasts, byColumns.contrasts];
  return { mesh: transposed(byColumns.mesh), rows, columns, usual: thinLine([...rows, ...columns].flat()) };
}

export const refitted = (paper: PaperTones, mesh: Mesh, usual: number): MeasuredMesh =>
  fitMesh(paper, mesh, usual, NEAR_REACH);

const thinLine = (contrasts: number[]): number => Math.max(FAINTEST, quantile(contrasts, 0.3));

interface Extension {
  line: Point[];
  contrasts: number[];
  /** Both the new line and the edges that lead to it must be there. */
  evidence: number;
}

/** The next line below the mesh. */
function extension(paper: PaperTones, mesh: Mesh, usual: number): Extension {
  const [before, last] = mesh.slice(-2);
  const around = (at: number): number[] => [Math.max(0, at - 1), Math.min(last.length - 1, at + 1)];
  const ownSteps = last.map((point, at) => minus(point, before[at]));
  const steps = ownSteps.map((step, at) =>
    between(step, between(ownSteps[around(at)[0]], ownSteps[around(at)[1]])),
  );
  const links = last.map((point, at) => {
    const [left, right] = around(at);
    const across = plus({ x: 0, y: 0 }, minus(last[right], last[left]), 1 / (right - left));
    const link = (bend: number, reach: number): Traced =>
      traceLine(paper, [point, plus(plus(point, steps[at]), across, bend)], [across, across], usual, reach);
    const straight = link(0, LINK_REACH);
    if (straight.contrasts[0] > usual / 2) return straight;
    // At a fold a line turns sharply.
    const [bent] = BENDS.map((bend) => link(bend, 2)).sort((a, b) => b.contrasts[0] - a.contrasts[0]);
    return bent.contrasts[0] > usual / 2 ? bent : straight;
  });
  const ends = links.map(({ points }) => points[1]);
  const { points, contrasts } = traceLine(paper, ends, steps, usual, FULL_REACH);
  const linkContrasts = links.map((link) => link.contrasts[0]);
  return {
    line: points,
    contrasts: [...contrasts, ...linkContrasts],
    evidence: Math.min(quantile(contrasts, 0.5), quantile(linkContrasts, 0.5)),
  };
}

/**
 * The mesh around a cell, as far as the lines go, and one row more on each side: a grid's border may be undrawn,
 * or outside the picture. Undefined if there is no grid here.
 */
export function grownFrom(paper: PaperTones, [a, b, c, d]: Point[]): MeasuredMesh | undefined {
  const seed = fitMesh(
    paper,
    fitMesh(
      paper,
      transposed([
        [a, d],
        [b, c],
      ]),
    ).mesh,
  );
  let { mesh } = seed;
  const seen = [...seed.rows, ...seed.columns].flat();
  const extend = (side: number, { line }: Extension): Mesh => turned([...turned(mesh, side), line], 4 - side);
  // A side that failed is tried again only once the others are done, with the more that is known by then.
  for (let round = 0; round < 2; round++) {
    for (let open = [0, 1, 2, 3]; open.length > 0;) {
      const usual = thinLine(seen);
      open = open.filter((side) => {
        const facing = turned(mesh, side);
        if (facing.length >= MOST_LINES) return false;
        const next = extension(paper, facing, usual);
        if (next.evidence < Math.max(FAINTEST, usual / 5)) return false;
        mesh = extend(side, next);
        seen.push(...next.contrasts);
        return true;
      });
    }
  }
  if (mesh.length < 3 || mesh[0].length < 3) return undefined;
  const usual = thinLine(seen);
  for (let side = 0; side < 4; side++) mesh = extend(side, extension(paper, turned(mesh, side), usual));
  return { ...refitted(paper, mesh, usual), usual };
}
