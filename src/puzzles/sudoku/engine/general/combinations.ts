const NONE = new Uint16Array(0);

/** For each size of grid, the sets by `256 * count + total`. */
const known = new Map<number, Map<number, Uint16Array>>();

/** The sets of `count` different digits up to `size` that add up to `total`. Digit d is bit d - 1. */
export function combinationsOf(size: number, count: number, total: number): Uint16Array {
  if (total < 1 || total > 255) return NONE;
  let ofSize = known.get(size);
  if (!ofSize) known.set(size, (ofSize = new Map()));
  let sets = ofSize.get(256 * count + total);
  if (!sets) ofSize.set(256 * count + total, (sets = Uint16Array.from(addSets([], size, count, total, 0))));
  return sets;
}

function addSets(sets: number[], highest: number, count: number, total: number, chosen: number): number[] {
  if (count === 0 && total === 0) sets.push(chosen);
  if (count === 0 || highest < count || total < count || total > count * highest) return sets;
  addSets(sets, highest - 1, count, total, chosen);
  return addSets(sets, highest - 1, count - 1, total - highest, chosen | (1 << (highest - 1)));
}
