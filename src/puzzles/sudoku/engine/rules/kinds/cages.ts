import { type Decoration, outlineOf } from "../decoration";
import { areCells, isWhole, readSum, type RuleKind, writeSum } from "../ruleKind";

/** No digit repeats in it, and they add up to `sum`. A sum of 0 means that none is given. */
export interface Cage {
  sum: number;
  cells: number[];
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
    all.flatMap((cage) => [
      ...outlineOf(cage.cells, size, { width: 0.015, colour: "ink", dashed: true }),
      ...(cage.sum > 0 ? corner(cage, size) : []),
    ]),
  allowsUniqueness: false,
};
