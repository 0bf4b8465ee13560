import type { Picture } from "./image";
import { type Mesh, pointIn } from "./mesh";

/** The grid alone, flat and upright, `side` pixels wide. */
export function straightened({ width, height, data }: Picture, mesh: Mesh, side: number): Picture {
  const size = mesh.length - 1;
  const flat = new Uint8ClampedArray(side * side * 4);
  const sums = new Uint16Array(flat.length);
  // Four samples to a pixel, so that thin lines stay whole.
  for (let y = 0; y < 2 * side; y++) {
    const down = ((y + 0.5) * size) / (2 * side);
    const ends = mesh[0]
      .slice(1)
      .map((_, column) => [0, 1].map((right) => pointIn(mesh, Math.floor(down), column, right, down % 1)));
    for (let x = 0; x < 2 * side; x++) {
      const across = ((x + 0.5) * size) / (2 * side);
      const column = Math.floor(across);
      const [start, end] = ends[column];
      const left = Math.floor(start.x + (end.x - start.x) * (across - column));
      const top = Math.floor(start.y + (end.y - start.y) * (across - column));
      if (left < 0 || top < 0 || left >= width || top >= height) continue;
      const from = 4 * (top * width + left);
      const to = 4 * ((y >> 1) * side + (x >> 1));
      for (let channel = 0; channel < 4; channel++) sums[to + channel] += data[from + channel];
    }
  }
  for (let at = 0; at < flat.length; at++) flat[at] = sums[at] / 4;
  return { width: side, height: side, data: flat };
}
