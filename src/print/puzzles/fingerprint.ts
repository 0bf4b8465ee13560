import { setCode } from "../../common/setCode";

/** The same for a square grid in all eight of its turns and reflections. */
export function squareFingerprint(cells: readonly (number | null)[]): string {
  const size = Math.sqrt(cells.length);
  const turns = Array.from({ length: 8 }, (_, turn) =>
    cells.map((_, cell) => {
      const [row, column] = [Math.floor(cell / size), cell % size].map((place, axis) =>
        turn & (1 << axis) ? size - 1 - place : place,
      );
      return cells[turn & 4 ? column * size + row : row * size + column];
    }),
  );
  const [least, next] = turns.map(String).sort();
  return setCode(least) + setCode(`${next} `);
}
