import { SYMBOLS } from "../../units";
import type { RuleKind } from "../ruleKind";

/** A jigsaw: each cell's region, in place of its box. */
export const regions: RuleKind<number[]> = {
  kind: "regions",
  schema: (value): value is number[] => Array.isArray(value) && value.every(Number.isInteger),
  text: {
    write: (regionOf) => Array.from(regionOf, (region) => SYMBOLS[region + 1]).join(""),
    read: (text) => [...text].map((symbol) => SYMBOLS.indexOf(symbol) - 1),
  },
  constraints(regionOf, { size }) {
    const members: number[][] = [];
    while (members.length < size) members.push([]);
    // While a jigsaw is being entered, a cell may have no region.
    for (let cell = 0; cell < regionOf.length; cell++) members[regionOf[cell]]?.push(cell);
    return members.map((cells) => ({ type: "all-different", cells, unit: "region" }));
  },
  // Its borders are the grid's own heavy lines.
  draw: () => [],
  allowsUniqueness: true,
};
