const known = new Map<string, number[][]>();

/** Each two cells that lie `near` apart one way and `far` the other, as a knight's move is 1 and 2. */
export function pairsApart(size: number, near: number, far: number): readonly number[][] {
  const key = `${size} ${near} ${far}`;
  let pairs = known.get(key);
  if (pairs) return pairs;
  known.set(key, (pairs = []));
  for (let cell = 0; cell < size * size; cell++) {
    for (let other = cell + 1; other < Math.min(size * size, cell + (far + 1) * size); other++) {
      const across = Math.abs((other % size) - (cell % size));
      const down = Math.floor(other / size) - Math.floor(cell / size);
      if (Math.min(across, down) === near && Math.max(across, down) === far) pairs.push([cell, other]);
    }
  }
  return pairs;
}

/** One number for two cells, in either order. It is never the number of a cell. */
export const pairKey = ([one, other]: readonly number[]): number =>
  256 * (1 + Math.min(one, other)) + Math.max(one, other);
