import { PuzzleError, requireInteger } from "../../../common/errors";
import { findGrids, gridsWithin, isInside, prominence } from "./findGrids";
import { between, cross, minus, type Picture, type Point, type Pyramid, pyramidOf, quantile } from "./image";
import type { Polarity } from "./lines";
import { cornersOf } from "./mesh";
import { type PictureGridReading, readPictureGrid } from "./readGrid";
import { noGrid, requireReadableSize } from "./faults";

export interface PictureToRead extends Picture {
  /** Where the grid is, if it was missed: its four corners, in order around it. */
  corners?: readonly Point[];
}

/** The first search is of about this many pixels. */
const FIRST_AREA = 800 * 800;
const LEAST_LEGIBILITY = 0.45;
const MOST_GRIDS = 4;
/** A puzzle that is this prominent leaves no room for a larger one. */
const DOMINANT = 0.4;

export function readBestGrid(picture: PictureToRead): PictureGridReading {
  const { width, height, data, corners } = picture;
  requireInteger("width", width, 1, Number.MAX_SAFE_INTEGER);
  requireInteger("height", height, 1, Number.MAX_SAFE_INTEGER);
  requireReadableSize(width, height);
  if (data?.length !== width * height * 4) {
    throw new PuzzleError("bad-argument", "data must have four bytes for each pixel", {
      details: { argument: "data", found: data?.length ?? 0 },
    });
  }
  const pyramid = Math.min(width, height) >= 32 ? pyramidOf(picture) : undefined;
  const best = pyramid && (corners ? readWithin(pyramid, corners) : search(pyramid));
  if (best) return best;
  throw noGrid();
}

/** From 0 to about 2. */
function quality({ givens, doubtful, unique, legibility }: PictureGridReading): number {
  return legibility + (unique ? 1 : 0) - doubtful.length / givens.length;
}

function readWithin(pyramid: Pyramid, corners: readonly Point[]): PictureGridReading | undefined {
  const isClockwise =
    corners.length === 4 && cross(minus(corners[2], corners[0]), minus(corners[3], corners[1])) > 0;
  const clockwise = isClockwise ? corners : [...corners].reverse();
  const isConvex = (at: number): boolean =>
    cross(minus(clockwise[(at + 1) % 4], clockwise[at]), minus(clockwise[(at + 2) % 4], clockwise[at])) > 0;
  if (corners.length !== 4 || ![0, 1, 2, 3].every(isConvex)) return undefined;
  const [classic, ...small] = gridsWithin(pyramid, clockwise).map((grid) => readPictureGrid(pyramid, grid));
  return small.find((reading) => quality(reading) > quality(classic) + 0.3) ?? classic;
}

interface Candidate extends PictureGridReading {
  prominence: number;
}

/** Looks at one scale after another, for dark lines and for light ones, until a puzzle leaves little doubt. */
function search(pyramid: Pyramid): PictureGridReading | undefined {
  const first = Math.max(
    0,
    pyramid.findIndex(({ width, height }) => width * height <= FIRST_AREA),
  );
  const levels = [first, first + 1, first - 1, first - 2].flatMap((at) => pyramid[at] ?? []);
  const isDarkTheme = quantile(pyramid[pyramid.length - 1].data, 0.75) < 50;
  const polarities: Polarity[] = isDarkTheme ? [-1, 1] : [1, -1];
  let best: Candidate | undefined;
  for (const level of levels) {
    for (const polarity of polarities) {
      for (const grid of findGrids(pyramid, level, polarity).slice(0, MOST_GRIDS)) {
        const standing = prominence(grid, level);
        if (best && standing < best.prominence * (isClear(best) ? 1.05 : 0.3)) continue;
        const found = { ...readPictureGrid(pyramid, grid), prominence: standing };
        if (found.legibility >= LEAST_LEGIBILITY && (!best || isBetter(found, best))) best = found;
      }
      if (best && isClear(best) && best.prominence > DOMINANT) return best;
    }
    // The finer levels that are left would show only smaller grids.
    if (best && isClear(best) && level !== levels[0]) return best;
  }
  return best;
}

const hasBlanks = ({ givens }: PictureGridReading): boolean => givens.includes(0);
const isClear = (reading: PictureGridReading): boolean => quality(reading) > 1.9 && hasBlanks(reading);

/** Of two readings of one place the clearer wins. Of two places the more prominent does, unless it is a solution. */
function isBetter(one: Candidate, other: Candidate): boolean {
  const [a, b] = [one, other].map(({ mesh }) => cornersOf(mesh));
  const isSamePlace = isInside(between(a[0], a[2]), b) || isInside(between(b[0], b[2]), a);
  if (isSamePlace && one.givens.length === other.givens.length) return quality(one) > quality(other);
  const weight = (each: Candidate): number => each.prominence * each.legibility * (hasBlanks(each) ? 1 : 0.5);
  return weight(one) > weight(other);
}
