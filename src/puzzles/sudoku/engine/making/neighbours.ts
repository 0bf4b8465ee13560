const known: number[][][] = [];

/** For each cell, those that share an edge with it. */
export function neighboursFor(size: number): readonly (readonly number[])[] {
  return (known[size] ??= Array.from({ length: size * size }, (_, cell) => {
    const beside = [cell - 1, cell + 1].filter(
      (other) => Math.floor(other / size) === Math.floor(cell / size),
    );
    return [...beside, cell - size, cell + size].filter((other) => other >= 0 && other < size * size);
  }));
}
