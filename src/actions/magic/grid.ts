// How a square looks on a sheet that it has to itself.
import { type Area, bounding } from "../../excel/address";
import { CENTRED, cellSize, innerLines, outline, style } from "../../excel/formatting";
import type { NumberShape } from "../../excel/numberCells";
import { type Operations, operation } from "../../excel/operations";

const POINTS_PER_DIGIT = 6.75;
const SMALLEST_SIDE = 30;
// Beyond this, long numbers get wide cells and not huge ones.
const LARGEST_SIDE = 60;

export function squareCells(parts: readonly { area: Area; shape: NumberShape }[]): Operations {
  const grid = bounding(parts.map(({ area }) => area));
  const longest = Math.max(...parts.map(({ shape }) => shape.length));
  const width = Math.max(SMALLEST_SIDE, (longest + 2) * POINTS_PER_DIGIT);
  return [cellSize(grid, { width, height: Math.min(width, LARGEST_SIDE) }), style(grid, CENTRED)];
}

export function gridLines(square: Area): Operations {
  return [
    innerLines(square, { weight: "Thin", color: "#595959" }),
    outline(square, { weight: "Medium", color: "#000000" }),
  ];
}

const SIDES = [
  "EdgeTop",
  "EdgeBottom",
  "EdgeLeft",
  "EdgeRight",
  "InsideHorizontal",
  "InsideVertical",
] as const;

export function eraseLines(square: Area): Operations {
  return operation(3 + 3 * SIDES.length, (sheet) => {
    const { borders } = sheet.range(square).format;
    for (const side of SIDES) borders.getItem(side).style = "None";
  });
}
