// How a square looks on a sheet that it has to itself.
import type { Area } from "../../../print/layout/area";
import { EMPTY, type Layout, type Line } from "../../../print/layout/layout";
import { CENTRED } from "../../../print/layout/ranges";

const POINTS_PER_DIGIT = 6.75;
const SMALLEST_SIDE = 30;
// Beyond this, long numbers get wide cells and not huge ones.
const LARGEST_SIDE = 60;

/** Square cells for `numbers`, with room for `longest` characters, and lines for the part that is `ruled`. */
export function ownSquare(numbers: Area, longest: number, ruled?: Area): Layout {
  const width = Math.max(SMALLEST_SIDE, (longest + 2) * POINTS_PER_DIGIT);
  return {
    ...EMPTY,
    sizes: [{ area: numbers, width, height: Math.min(width, LARGEST_SIDE) }],
    looks: [{ areas: [numbers], ...CENTRED }],
    lines: ruled ? linesOf(ruled) : [],
  };
}

const linesOf = (area: Area): Line[] => [
  { area, side: "between", pen: { width: 0.5, color: "#595959" } },
  { area, side: "around", pen: { width: 1.5, color: "#000000" } },
];
