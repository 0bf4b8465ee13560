// Finds the places in a picture that are ruled like a sudoku.

import {
  between,
  cross,
  distance,
  type Grey,
  levelFor,
  mean,
  minus,
  type Point,
  type Pyramid,
  quantile,
} from "./image";
import type { PaperTones, Polarity } from "./lines";
import { cellSide, cornersOf, fitMesh, grownFrom, type MeasuredMesh, meshWithin, refitted } from "./mesh";
import { findSeeds } from "./seeds";

/** The sizes that are read, each with the rows and columns of its boxes, upright and on its side. */
const BOXES: Record<number, number[][]> = {
  9: [[3, 3]],
  6: [
    [2, 3],
    [3, 2],
  ],
  4: [[2, 2]],
};
const SIZES = [9, 6, 4];
const MOST_TRIES = 24;
const LEAST_SCORE = 0.75;

export interface GridInPicture extends MeasuredMesh {
  /** About 1 for a whole grid, and more where its boxes show. */
  score: number;
}

const paperFor = (pyramid: Pyramid, side: number, polarity: Polarity): PaperTones => ({
  level: levelFor(pyramid, side, 20),
  polarity,
});

/** The grids that grow from cells seen at one level, the most prominent first. */
export function findGrids(pyramid: Pyramid, level: Grey, polarity: Polarity): GridInPicture[] {
  const grids: GridInPicture[] = [];
  let seeds = findSeeds(level, polarity);
  for (let tries = 0; tries < MOST_TRIES && seeds.length > 0; tries++) {
    const [seed, ...rest] = seeds;
    const grow = (corners: Point[]): MeasuredMesh | undefined =>
      grownFrom(paperFor(pyramid, distance(corners[0], corners[1]), polarity), corners);
    let grown = grow(seed.corners);
    // Where the thin lines are faint, the seed was a whole box.
    if (grown && Math.min(grown.mesh.length, grown.mesh[0].length) <= 7) {
      const finer = grow(seed.corners.map((corner) => between(seed.centre, corner, 1 / 3)));
      if (finer && Math.min(finer.mesh.length, finer.mesh[0].length) > 9) grown = finer;
    }
    const found = grown ? SIZES.flatMap((size) => bestWindows(grown, size)) : [];
    const best = found.filter(({ score }) => score > Math.max(...found.map((grid) => grid.score)) - 0.04);
    grids.push(...best);
    const taken = best.filter(({ score }) => score > 0.95).map(({ mesh }) => cornersOf(mesh));
    seeds = rest.filter(
      ({ centre, side }) =>
        distance(centre, seed.centre) > 1.5 * Math.min(side, seed.side) &&
        !taken.some((corners) => isInside(centre, corners)),
    );
    // Grids are costly to grow, and a page has few that matter.
    if (grown && grown.mesh.length * grown.mesh[0].length > 100) tries += 3;
  }
  return grids.sort((a, b) => b.score ** 2 * prominence(b, level) - a.score ** 2 * prominence(a, level));
}

/** The grid's width as a part of the picture's, less for being off its centre. */
export function prominence({ mesh }: MeasuredMesh, { width, height, scale }: Grey): number {
  const corners = cornersOf(mesh);
  const centre = { x: mean(corners.map(({ x }) => x)), y: mean(corners.map(({ y }) => y)) };
  const offCentre = distance(centre, { x: (width * scale) / 2, y: (height * scale) / 2 });
  const side = cellSide(mesh) * (mesh.length - 1);
  return (side / (Math.min(width, height) * scale)) * (1 - offCentre / (Math.max(width, height) * scale));
}

/** For each size, the grid that lies within these corners. */
export function gridsWithin(pyramid: Pyramid, corners: readonly Point[]): MeasuredMesh[] {
  return SIZES.map((size) => {
    const mesh = meshWithin(corners, size);
    const [dark, light] = ([1, -1] as const).map((polarity) => {
      const paper = paperFor(pyramid, cellSide(mesh), polarity);
      const rough = fitMesh(paper, mesh);
      return refitted(paper, rough.mesh, rough.usual);
    });
    return dark.usual >= light.usual ? dark : light;
  });
}

export function isInside(point: Point, clockwise: readonly Point[]): boolean {
  return clockwise.every((from, at) => cross(minus(clockwise[(at + 1) % 4], from), minus(point, from)) > 0);
}

/** The two squares of the mesh, of this size, that are most like a sudoku. */
function bestWindows({ mesh, rows, columns, usual }: MeasuredMesh, size: number): GridInPicture[] {
  const part = <Item>(lines: Item[][], line: number, from: number, length: number): Item[][] =>
    lines.slice(line, line + size + 1).map((items) => items.slice(from, from + length));
  const presence = (contrasts: number[]): number =>
    mean(contrasts.map((contrast) => Math.min(1, contrast / (0.4 * usual))));
  const found: GridInPicture[] = [];
  for (let top = 0; top + size < mesh.length; top++) {
    for (let left = 0; left + size < mesh[0].length; left++) {
      const [across, down] = [part(rows, top, left, size), part(columns, left, top, size)];
      const beyond = [
        ...[left - 1, left + size].map((at) => rows.slice(top + 1, top + size).map((line) => line[at] ?? 0)),
        ...[top - 1, top + size].map((at) =>
          columns.slice(left + 1, left + size).map((line) => line[at] ?? 0),
        ),
      ];
      const goesOn = mean(beyond.map(presence));
      const boxes = Math.max(
        ...BOXES[size].map(([tall, wide]) => Math.min(boxing(across, tall), boxing(down, wide))),
      );
      // Any part of a larger grid has all its lines.
      if (size < 9 && goesOn > 0.25 && boxes < 0.5) continue;
      const lines = [...across, ...down];
      const inner = [across, down].flatMap((each) => each.slice(1, -1));
      const whole = (presence(lines.flat()) + 2 * presence(inner.flat())) / 3;
      const score = whole + 0.15 * boxes - 0.1 * goesOn - (size < 9 ? 0.05 : 0);
      if (score < LEAST_SCORE) continue;
      found.push({ mesh: part(mesh, top, left, size + 1), rows: across, columns: down, usual, score });
    }
  }
  return found.sort((a, b) => b.score - a.score).slice(0, 2);
}

/** From -1 to 1: how much heavier each `period`th line is than the others. The border counts for less. */
function boxing(lines: number[][], period: number): number {
  const weights = lines.map((contrasts) => Math.log(quantile(contrasts, 0.5) + 0.004));
  const thin = Math.max(...weights.filter((_, at) => at % period !== 0));
  const heavier = (weight: number): number => Math.max(-1, Math.min(1, (weight - thin) / 0.4));
  const heavy = weights.filter((_, at) => at % period === 0).map(heavier);
  return 0.7 * Math.min(...heavy.slice(1, -1)) + 0.15 * (heavy[0] + heavy[heavy.length - 1]);
}
