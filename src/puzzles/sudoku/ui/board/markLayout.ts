// Where a player's centre and corner marks stand in a cell. They shrink rather than touch each other or a cage's sum.
import type { Shape } from "../../engine/shape";
import type { CellFace } from "./faces";
import { CELL, cornerOf, type Point } from "./geometry";

/** Marks of one size, and the centre of each. */
export interface MarkLayout {
  readonly height: number;
  readonly width: number;
  readonly points: readonly Point[];
}

const LARGEST_CENTRE = 10.5;
const LARGEST_CORNER = 8.6;
/** The height of a cage's sum, from the cell's top, and the width of each of its digits. */
const SUM = { bottom: 10.5, digit: 5.6 };

/** A mark's width for a height of 1. */
const aspectOf = ({ size }: Shape): number => (size > 9 ? 1.16 : 0.64);

/** Clear of the grid's lines, or of a cage's dashes. */
const insetOf = ({ cageOf }: Shape, cell: number): number => (cageOf[cell] >= 0 ? 3.6 : 2);

function sumWidth({ cages, cageOf }: Shape, cell: number): number {
  const cage = cages[cageOf[cell]];
  return cage?.sum && cage.cells[0] === cell ? SUM.digit * String(cage.sum).length : 0;
}

/** In reading order, along the top and the bottom. The middle is left to the centre marks. */
function cornerLayout(shape: Shape, cell: number, count: number): MarkLayout {
  const [inset, aspect, sum] = [insetOf(shape, cell), aspectOf(shape), sumWidth(shape, cell)];
  const inTop = Math.min(count, Math.max(2, sum > 0 ? Math.floor(count / 3) : Math.ceil(count / 2)));
  const rows = [
    { length: inTop, left: inset + sum, way: -1 },
    { length: count - inTop, left: inset, way: 1 },
  ];
  const right = CELL - inset;
  const height = Math.min(
    LARGEST_CORNER - (inset - 2) / 2,
    ...rows.map(({ length, left }) => (right - left) / length / aspect),
  );
  const width = aspect * height;
  const points = rows.flatMap(({ length, left, way }) =>
    Array.from({ length }, (_, index) => ({
      x: left + width / 2 + ((right - left - width) * index) / Math.max(1, length - 1),
      y: CELL / 2 + way * (CELL / 2 - inset - height / 2),
    })),
  );
  return { height, width, points };
}

/** Side by side, in as few lines as will keep them large. */
function centreLayout(shape: Shape, cell: number, count: number, corners: MarkLayout): MarkLayout {
  const [inset, aspect] = [insetOf(shape, cell), aspectOf(shape)];
  const taken = inset + (corners.points.length > 0 ? corners.height : 0);
  const top = Math.max(taken, sumWidth(shape, cell) > 0 ? SUM.bottom : 0);
  const bottom = CELL - (corners.points.length > 2 ? taken : inset);
  const heightIn = (lines: number): number =>
    Math.min(
      LARGEST_CENTRE - (aspect > 1 ? 1.5 : 0.9 * (lines - 1)),
      (bottom - top) / lines,
      (CELL - 2 * inset) / Math.ceil(count / lines) / aspect,
    );
  // One more line must gain much, since a single line is read at a glance.
  const lines = [2, 3, 4].reduce((best, more) => (heightIn(more) > 1.12 * heightIn(best) ? more : best), 1);
  const [height, across] = [heightIn(lines), Math.ceil(count / lines)];
  const half = (height * Math.ceil(count / across)) / 2;
  const first = Math.max(top, Math.min(CELL / 2 - half, bottom - 2 * half));
  const width = aspect * height;
  const points = Array.from({ length: count }, (_, index) => {
    const line = Math.floor(index / across);
    const length = Math.min(across, count - line * across);
    return { x: CELL / 2 + width * ((index % across) - (length - 1) / 2), y: first + height * (line + 0.5) };
  });
  return { height, width, points };
}

export function layOutMarks(
  shape: Shape,
  cell: number,
  inCentre: number,
  inCorners: number,
): Record<"marks" | "corners", MarkLayout> {
  const corners = cornerLayout(shape, cell, inCorners);
  return { corners, marks: centreLayout(shape, cell, inCentre, corners) };
}

/** A path with a patch behind each mark of `digit`. It lies under the cells, so that none has to be drawn again. */
export function patchesBehind(shape: Shape, faces: readonly CellFace[], digit: number): string {
  let path = "";
  faces.forEach((face, cell) => {
    for (const kind of ["marks", "corners"] as const) {
      const at = face.roles || face.isForeign ? -1 : face[kind].indexOf(digit);
      if (at < 0) continue;
      const { width, height, points } = layOutMarks(shape, cell, face.marks.length, face.corners.length)[
        kind
      ];
      const { x, y } = cornerOf(shape, cell);
      const [left, top, across, down] = [
        x + points[at].x - width / 2,
        y + points[at].y - height / 2,
        width,
        height,
      ].map((length) => Math.round(10 * length) / 10);
      path += `M${left} ${top}h${across}v${down}h-${across}z`;
    }
  });
  return path;
}
