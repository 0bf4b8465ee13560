// The lines of a layout or a plan, as cells' borders.
import { groupBy } from "../common/groupBy";
import { type Line, type Stroke, type Side, weightOf } from "../print/layout/layout";
import type { Area } from "./address";
import { inChunks } from "./formatting";
import { type Operation, type Operations, operation } from "./operations";
import { targetsFor } from "./roundTrip";

type Border = `${Excel.BorderIndex}`;

const BORDERS: Record<Side, readonly Border[]> = {
  top: ["EdgeTop"],
  bottom: ["EdgeBottom"],
  left: ["EdgeLeft"],
  right: ["EdgeRight"],
  around: ["EdgeTop", "EdgeBottom", "EdgeLeft", "EdgeRight"],
  between: ["InsideHorizontal", "InsideVertical"],
  falling: ["DiagonalDown"],
  rising: ["DiagonalUp"],
};
const EVERY_BORDER = [...BORDERS.around, ...BORDERS.between, ...BORDERS.falling, ...BORDERS.rising];

export function eraseLines(area: Area): Operation {
  return operation(3 + 2 * EVERY_BORDER.length, (sheet) => {
    const { borders } = sheet.range(area).format;
    for (const border of EVERY_BORDER) borders.getItem(border).style = "None";
  });
}

/** A single row or column has no line inside it that way. */
const bordersOf = (areas: readonly Area[], side: Side): Border[] =>
  BORDERS[side].filter(
    (border) =>
      (border !== "InsideHorizontal" || areas.some(({ rows }) => rows > 1)) &&
      (border !== "InsideVertical" || areas.some(({ columns }) => columns > 1)),
  );

/** Lines of one pen and side go together, the lightest first, so that the heavier shows where two meet. */
export function drawLines(lines: readonly Line[]): Operations {
  const rank = (pen: Stroke): number =>
    weightOf(pen) === "Thin" ? Number(pen.dashed ?? false) : 1 + pen.width;
  return [...groupBy(lines, (line) => line.pen)]
    .sort(([one], [other]) => rank(one) - rank(other))
    .map(([pen, ofPen]) =>
      [...groupBy(ofPen, (line) => line.side)].map(([side, group]) =>
        inChunks(group.map(({ area }) => area)).map((areas) => drawSide(areas, side, pen)),
      ),
    );
}

function drawSide(areas: readonly Area[], side: Side, pen: Stroke): Operation {
  const line = {
    style: pen.dashed ? "Dash" : "Continuous",
    weight: weightOf(pen),
    color: pen.color,
  } as const;
  return operation(
    3 + 4 * BORDERS[side].length,
    (sheet) => {
      for (const { format } of targetsFor(sheet, areas)) {
        for (const border of bordersOf(areas, side)) format.borders.getItem(border).set(line);
      }
    },
    22 * areas.length,
  );
}
