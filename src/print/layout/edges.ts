import { type Area, joinNeighbours } from "./area";
import type { Line, Stroke } from "./layout";

/** The lines inside a square grid wherever two neighbours are in different groups, joined into runs. */
export function linesBetweenGroups(size: number, groupOf: ArrayLike<number>, pen: Stroke): Line[] {
  const lines: Line[] = [];
  for (let line = 1; line < size; line++) {
    const tops: Area[] = [];
    const lefts: Area[] = [];
    for (let along = 0; along < size; along++) {
      const [under, beside] = [line * size + along, along * size + line];
      if (groupOf[under] !== groupOf[under - size])
        tops.push({ row: line, column: along, rows: 1, columns: 1 });
      if (groupOf[beside] !== groupOf[beside - 1])
        lefts.push({ row: along, column: line, rows: 1, columns: 1 });
    }
    for (const area of joinNeighbours(tops)) lines.push({ area, side: "top", pen });
    for (const area of joinNeighbours(lefts)) lines.push({ area, side: "left", pen });
  }
  return lines;
}
