// Finds patches that look like single cells. One true cell is enough to grow the whole grid from.

import { between, boxBlur, cross, distance, type Grey, minus, type Point } from "./image";
import type { Polarity } from "./lines";

export interface Seed {
  /** Clockwise. */
  corners: Point[];
  centre: Point;
  side: number;
}

const SMALLEST_AREA = 64;
/** Bounds the work on graph paper and halftones. */
const MOST_SEEDS = 1500;

/** Squarish patches enclosed by lines, those with the most neighbours like themselves first. */
export function findSeeds(level: Grey, polarity: Polarity): Seed[] {
  const { width, height } = level;
  const open = paperOf(level, polarity);
  const patch = new Int32Array(width * height);
  const seeds: Seed[] = [];
  for (let start = 0; start < open.length; start++) {
    if (open[start] === 0) continue;
    const area = fill(open, width, start, patch);
    if (area < SMALLEST_AREA || area > (width * height) / 8) continue;
    const seed = seedOf(patch.subarray(0, area), level);
    if (seed) seeds.push(seed);
  }
  const largest = seeds.sort((a, b) => b.side - a.side).slice(0, MOST_SEEDS);
  const isBeside = (a: Seed, b: Seed): boolean =>
    a !== b && Math.abs(a.side - b.side) < 0.2 * a.side && distance(a.centre, b.centre) < 2 * a.side;
  return largest
    .map((seed) => ({ seed, neighbours: largest.filter((other) => isBeside(seed, other)).length }))
    .sort((a, b) => (b.neighbours + 1) * b.seed.side - (a.neighbours + 1) * a.seed.side)
    .map(({ seed }) => seed);
}

/** 1 where a pixel is no darker than its surroundings. The rim is 0, so that a fill needs no other bounds. */
function paperOf({ width, height, data }: Grey, polarity: Polarity): Uint8Array {
  const near = boxBlur(data, width, height, 1);
  const around = boxBlur(data, width, height, 4);
  const open = new Uint8Array(data.length);
  // Beside a heavy line the mean is dark too, and a thin one shows only as a valley.
  const isValley = (at: number, step: number, depth: number): boolean =>
    (near[at - step] - near[at]) * polarity > depth && (near[at + step] - near[at]) * polarity > depth;
  for (let y = 3; y < height - 3; y++) {
    for (let at = y * width + 3, end = at + width - 6; at < end; at++) {
      const depth = 0.4 + 0.005 * around[at];
      const isLine =
        (around[at] - near[at]) * polarity > depth ||
        isValley(at, 3, depth) ||
        isValley(at, 3 * width, depth);
      open[at] = isLine ? 0 : 1;
    }
  }
  return open;
}

/** Closes the patch around `start`, lists its pixels in `patch` and counts them. */
function fill(open: Uint8Array, width: number, start: number, patch: Int32Array): number {
  const steps = [1, -1, width, -width];
  let count = 0;
  patch[count++] = start;
  open[start] = 0;
  for (let next = 0; next < count; next++) {
    for (let side = 0; side < 4; side++) {
      const at = patch[next] + steps[side];
      if (open[at] === 0) continue;
      open[at] = 0;
      patch[count++] = at;
    }
  }
  return count;
}

function seedOf(patch: Int32Array, { width, scale }: Grey): Seed | undefined {
  const pointAt = (at: number): Point => ({ x: (at % width) + 0.5, y: Math.floor(at / width) + 0.5 });
  const most = (measure: (x: number, y: number) => number): Point => {
    let best = 0;
    let bestValue = -Infinity;
    for (let index = 0; index < patch.length; index++) {
      const y = (patch[index] / width) | 0;
      const value = measure(patch[index] - y * width, y);
      if (value <= bestValue) continue;
      best = patch[index];
      bestValue = value;
    }
    return pointAt(best);
  };
  const farthestFrom = (from: Point): Point => most((x, y) => (x - from.x) ** 2 + (y - from.y) ** 2);
  const a = farthestFrom(pointAt(patch[0]));
  const c = farthestFrom(a);
  const diagonal = minus(c, a);
  const b = most((x, y) => x * diagonal.y - y * diagonal.x);
  const d = most((x, y) => y * diagonal.x - x * diagonal.y);

  const area = Math.abs(cross(diagonal, minus(d, b))) / 2;
  const sides = [distance(a, b), distance(b, c), distance(c, d), distance(d, a)];
  const side = Math.sqrt(area);
  const isSquarish =
    Math.max(...sides) < 1.8 * Math.min(...sides) &&
    distance(between(a, c), between(b, d)) < 0.12 * side &&
    distance(b, d) > 0.65 * distance(a, c);
  if (!isSquarish || patch.length < 0.55 * area || patch.length > 1.3 * area + 2 * side) return undefined;

  // The lines run a little outside the patch.
  const middle = between(between(a, c), between(b, d));
  const scaled = ({ x, y }: Point): Point => ({ x: x * scale, y: y * scale });
  const corners = [a, b, c, d].map((corner) => scaled(between(middle, corner, 1 + 4 / side)));
  return { corners, centre: scaled(middle), side: (side + 4) * scale };
}
