// Sets as bit masks: digit d is bit d - 1, and the nth cell of a unit is bit n.

export const bitOf = (digit: number): number => 1 << (digit - 1);
export const lowestIndex = (mask: number): number => 31 - Math.clz32(mask & -mask);
export const lowestDigit = (mask: number): number => 32 - Math.clz32(mask & -mask);
export const isSingle = (mask: number): boolean => mask !== 0 && (mask & (mask - 1)) === 0;

const SIZES = new Uint8Array(1 << 16);
for (let mask = 1; mask < SIZES.length; mask++) SIZES[mask] = SIZES[mask >> 1] + (mask & 1);

/** The number of members of a mask of up to 16 bits. */
export const sizeOf = (mask: number): number => SIZES[mask];

export function indexesOf(mask: number): number[] {
  const indexes: number[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) indexes.push(lowestIndex(rest));
  return indexes;
}

export const digitsOf = (mask: number): number[] => indexesOf(mask).map((index) => index + 1);

export function maskOf(digits: readonly number[]): number {
  let mask = 0;
  for (const digit of digits) mask |= bitOf(digit);
  return mask;
}

/** Lists for `findCombination`, by size, that a search may fill and refill. */
export const scratchMasks = (): Uint16Array[] =>
  Array.from({ length: 17 }, (_, size) => new Uint16Array(size));

/**
 * Looks through the ways to choose `count` of the masks, none of them empty, whose union has exactly `size`
 * members. Gives the first thing that `use` makes of one; `chosen` has a bit for each mask taken.
 */
export function findCombination<Result>(
  masks: ArrayLike<number>,
  count: number,
  size: number,
  use: (chosen: number, union: number) => Result | undefined,
  from = 0,
  chosen = 0,
  union = 0,
): Result | undefined {
  if (count === 0) return sizeOf(union) === size ? use(chosen, union) : undefined;
  for (let index = from; index <= masks.length - count; index++) {
    const wider = union | masks[index];
    if (masks[index] === 0 || sizeOf(wider) > size) continue;
    const result = findCombination(masks, count - 1, size, use, index + 1, chosen | (1 << index), wider);
    if (result !== undefined) return result;
  }
  return undefined;
}
