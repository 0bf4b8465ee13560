// A square's colours are conditional formats, which Excel finds by any one cell that they cover.
import { type Area, WHOLE_SHEET, addressOf, partOf } from "../../../excel/address";
import { colourScale, scalesAndMarksOf } from "../../../excel/colourScale";
import { highlight, findHighlights } from "../../../excel/highlights";
import type { Operations } from "../../../excel/operations";
import { constant } from "../../../excel/queries";
import { type Footprint, touches } from "./inserted";
import type { SquareExtras } from "./extras";
import { sumCells } from "./sums";

const OWNER = "magicSums";
const SUMS_LOOK = { fill: "#E4E7EB", color: "#1F2933", bold: true };
const MOST_SQUARES = 20;

export const shadingOfSums = findHighlights(OWNER, WHOLE_SHEET);

export function colouring(square: Area, { colourScale: isScaled, liveSums }: SquareExtras): Operations {
  return [isScaled && colourScale(square), liveSums && highlight(OWNER, sumCells(square), SUMS_LOOK)];
}

/** Gives what takes the colours off `squares`, by corners that none of `neighbours` shares. */
export function uncolouring(
  squares: readonly Footprint[],
  neighbours: readonly Footprint[],
): ReturnType<typeof scalesAndMarksOf> {
  const ownCorner = (area: Area): Area | undefined =>
    [partOf(area, 0, 0), partOf(area, area.rows - 1, area.columns - 1)].find(
      (corner) => !neighbours.some((neighbour) => touches(neighbour, corner)),
    );
  const corners = squares
    .slice(0, MOST_SQUARES)
    .flatMap(({ square, hasSums }) => (hasSums ? [square, sumCells(square)[0]] : [square]))
    .flatMap((area) => ownCorner(area) ?? []);
  const distinct = [...new Map(corners.map((corner) => [addressOf(corner), corner])).values()];
  return distinct.length > 0 ? scalesAndMarksOf(OWNER, distinct) : constant([]);
}
