import {
  arrowhead,
  centreOf,
  type Decoration,
  lineThrough,
  OUTLINE,
  type Point,
  towards,
} from "../decoration";
import { sumOf, takeOutside } from "../inventing";
import { areDistinct, type RuleKind, withSum, type WithSum } from "../ruleKind";

/** Every diagonal, from each of its ends, with the place outside the grid where its sum stands. */
function diagonalsOf(size: number): { cells: number[]; from: Point }[] {
  const isInside = (x: number, y: number): boolean => x >= 0 && x < size && y >= 0 && y < size;
  const found: { cells: number[]; from: Point }[] = [];
  for (let cell = 0; cell < size * size; cell++) {
    for (let way = 0; way < 4; way++) {
      const [across, down] = [way & 1 ? -1 : 1, way & 2 ? -1 : 1];
      let [x, y] = [cell % size, Math.floor(cell / size)];
      if (isInside(x - across, y - down)) continue;
      const from = { x: x - across + 0.5, y: y - down + 0.5 };
      const cells: number[] = [];
      for (; isInside(x, y); x += across, y += down) cells.push(y * size + x);
      found.push({ cells, from });
    }
  }
  return found;
}

/** The digits along a diagonal add up to the sum, and may repeat. */
export const littleKiller: RuleKind<WithSum<"little-killer">> = {
  ...withSum("little-killer"),
  fits: ({ cells }) => areDistinct(cells, 1, 16),
  constraints: ({ cells, sum }) => [{ type: "sum", cells, added: cells.length, total: sum }],
  draw({ cells, sum }, { size }): Decoration[] {
    const first = centreOf(cells[0], size);
    const from = diagonalsOf(size).find((each) => String(each.cells) === String(cells))?.from;
    // Cells that are no whole diagonal must be shown one by one.
    if (!from) {
      const at = { x: first.x - 0.28, y: first.y - 0.32 };
      return [
        lineThrough(cells, size, 2 * OUTLINE, "grey"),
        { type: "label", at, text: `${sum}`, height: 0.24 },
      ];
    }
    const [tail, tip] = [towards(from, first, 0.32), towards(from, first, 0.62)];
    return [
      { type: "label", at: from, text: `${sum}`, height: 0.42 },
      { type: "line", points: [tail, tip], width: OUTLINE, colour: "ink" },
      { type: "line", points: arrowhead(tail, tip, 0.09), width: OUTLINE, colour: "ink" },
    ];
  },
  invent(solution, random, taken) {
    const size = Math.sqrt(solution.length);
    const met = new Set<string>();
    return random.shuffle(diagonalsOf(size)).flatMap(({ cells, from }) => {
      const key = String([...cells].sort());
      if (cells.length < 2 || met.has(key) || met.size === 2 * size || !takeOutside(taken, from)) return [];
      met.add(key);
      return { kind: "little-killer", cells, sum: sumOf(cells.map((cell) => solution[cell])) };
    });
  },
};
