// Jigsaw regions, made from blocks by trading cells across their borders.

import type { Random } from "../../../../common/random";
import { neighboursFor } from "./neighbours";

/** Bands of about √size rows, each cut into as many regions as it has rows. */
export function blockRegions(size: number, random: Random): number[] {
  const bandCount = Math.round(Math.sqrt(size));
  const heights = Array.from({ length: bandCount }, (_, band) => Math.floor((size + band) / bandCount));
  const turned = random.below(2) === 1;
  const regions = new Array<number>(size * size);
  let [top, count] = [0, 0];
  for (const height of random.shuffle(heights)) {
    for (let column = 0; column < size; column++) {
      for (let row = top; row < top + height; row++) {
        regions[turned ? column * size + row : row * size + column] = Math.floor(count++ / size);
      }
    }
    top += height;
  }
  return regions;
}

/** Tries some trades of a cell for a cell, in place. Regions stay connected, and too compact to be snakes. */
export function tradeCells(regions: number[], tries: number, random: Random): void {
  const size = Math.sqrt(regions.length);
  const neighbours = neighboursFor(size);
  const longestOutline = 2 * Math.ceil(2.9 * Math.sqrt(size));
  const members = Array.from({ length: size }, (): number[] => []);
  regions.forEach((region, cell) => members[region].push(cell));

  const isShapely = (start: number): boolean => {
    const reached = [start];
    let outline = 4 * size;
    for (const cell of reached) {
      for (const next of neighbours[cell]) {
        if (regions[next] !== regions[start]) continue;
        outline--;
        if (!reached.includes(next)) reached.push(next);
      }
    }
    return reached.length === size && outline <= longestOutline;
  };

  for (let tried = 0; tried < tries; tried++) {
    const given = random.below(regions.length);
    const ours = regions[given];
    const theirs = regions[neighbours[given][random.below(neighbours[given].length)]];
    if (theirs === ours) continue;
    const offers = members[theirs].filter((cell) =>
      neighbours[cell].some((next) => regions[next] === ours && next !== given),
    );
    if (offers.length === 0) continue;
    const taken = offers[random.below(offers.length)];
    [regions[given], regions[taken]] = [theirs, ours];
    if (isShapely(given) && isShapely(taken)) {
      members[ours][members[ours].indexOf(given)] = taken;
      members[theirs][members[theirs].indexOf(taken)] = given;
    } else {
      [regions[given], regions[taken]] = [ours, theirs];
    }
  }
}

/** Whether it looks like a jigsaw: no region is a whole line, and few are plain rectangles. */
export function isIrregular(regions: readonly number[]): boolean {
  const size = Math.sqrt(regions.length);
  const rows = Array.from({ length: size }, () => new Set<number>());
  const columns = Array.from({ length: size }, () => new Set<number>());
  regions.forEach((region, cell) => {
    rows[region].add(Math.floor(cell / size));
    columns[region].add(cell % size);
  });
  const rectangles = rows.filter((spanned, region) => spanned.size * columns[region].size === size);
  const hasLine = rectangles.some((spanned) => spanned.size === 1 || spanned.size === size);
  return size === 4 ? rectangles.length < size : !hasLine && rectangles.length <= size / 4;
}

/** Numbers the regions in the order in which a reader meets them. */
export function inReadingOrder(regions: readonly number[]): number[] {
  const order = [...new Set(regions)];
  return regions.map((region) => order.indexOf(region));
}
