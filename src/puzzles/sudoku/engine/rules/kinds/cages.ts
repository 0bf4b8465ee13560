import type { Decoration, Point } from "../decoration";
import { areCells, isWhole, readSum, type RuleKind, writeSum } from "../ruleKind";

/** No digit repeats in it, and they add up to `sum`. A sum of 0 means that none is given. */
export interface Cage {
  sum: number;
  cells: number[];
}

const INSET = 0.09;
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** A dashed line just inside each side of a cell that borders on no other cell of the cage. */
function outline(cells: number[], size: number): Decoration[] {
  const has = (x: number, y: number): boolean => x >= 0 && x < size && cells.includes(y * size + x);
  return cells.flatMap((cell) => {
    const [x, y] = [cell % size, Math.floor(cell / size)];
    return SIDES.filter(([across, down]) => !has(x + across, y + down)).map(([across, down]): Decoration => {
      const end = (way: number): Point => {
        const [alongX, alongY] = [way * down, way * across];
        const turn = !has(x + alongX, y + alongY) ? -1 : Number(has(x + alongX + across, y + alongY + down));
        const [out, along] = [0.5 - INSET, 0.5 + turn * INSET];
        return { x: x + 0.5 + out * across + along * alongX, y: y + 0.5 + out * down + along * alongY };
      };
      return { type: "line", points: [end(-1), end(1)], width: 0.015, colour: "ink", dashed: true };
    });
  });
}

function corner({ sum, cells }: Cage, size: number): Decoration[] {
  const first = Math.min(...cells);
  const at = { x: (first % size) + 0.2, y: Math.floor(first / size) + 0.18 };
  return [
    { type: "dot", at, radius: 0.14, fill: "paper", square: true },
    { type: "label", at, text: String(sum), height: 0.24 },
  ];
}

export const cages: RuleKind<Cage[]> = {
  kind: "cages",
  schema: (value): value is Cage[] =>
    Array.isArray(value) && value.every((cage) => isWhole(cage?.sum) && areCells(cage.cells)),
  text: {
    write: (all) => all.map(writeSum).join("_"),
    read: (text) => text.split("_").filter(Boolean).map(readSum),
  },
  constraints: (all) => all.map(({ sum, cells }) => ({ type: "distinct-sum", cells, total: sum })),
  draw: (all, { size }) =>
    all.flatMap((cage) => [...outline(cage.cells, size), ...(cage.sum > 0 ? corner(cage, size) : [])]),
  allowsUniqueness: false,
};
