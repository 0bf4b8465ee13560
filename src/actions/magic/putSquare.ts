import type { Square } from "../../engines/magic/square";
import { type Area, areaOf, bounding } from "../../excel/address";
import type { Visit } from "../../excel/visit";
import { colourScale, scalesAndMarksOf } from "../../excel/colourScale";
import { CENTRED, cellSize, style } from "../../excel/formatting";
import { highlight, readWithHighlights } from "../../excel/highlights";
import { type NumberShape, removeNumbers, roomForNumbers, showAllDigits } from "../../excel/numberCells";
import { place, requireOnSheet } from "../../excel/place";
import { type Sheet, each } from "../../excel/queries";
import { recordReceipts } from "../../excel/receipts";
import { type Block, type Operations, blockAt, select, values } from "../../excel/operations";
import { noteIfUnreadable } from "../../excel/stored";
import { addSheet } from "../../excel/write";
import type { Words } from "../../i18n";
import { queue } from "../queue";
import { leftovers, recordSquare, storedSquares } from "./inserted";
import { sumBlocks, sumCells } from "./sums";

export interface Trimmings {
  readonly liveSums?: boolean;
  readonly colourScale?: boolean;
}

const MARK_OWNER = "magicSums";
const SUMS_LOOK = { fill: "#E4E7EB", color: "#1F2933", bold: true };
const ON_NEW_SHEET = areaOf("B2");
const POINTS_PER_DIGIT = 6.75;
// With the point.
const DECIMALS_SHOWN = 4;

// A conditional format's id may be its position, which another insert would change between the read and the write.
const inserts = queue();

/** Puts a square at the top left of `at`, or on a new sheet if the person chose that. It gives the square's area. */
export function putSquare(
  visit: Visit,
  sheet: Sheet,
  at: Area,
  square: Square,
  trimmings: Trimmings,
): Promise<Area> {
  return visit.choice === "new-sheet"
    ? putOnNewSheet(visit, square, trimmings)
    : inserts.inTurn(() => putInPlace(visit, sheet, at, square, trimmings));
}

async function putInPlace(
  visit: Visit,
  sheet: Sheet,
  at: Area,
  square: Square,
  trimmings: Trimmings,
): Promise<Area> {
  const { area, blocks, numbers, colours } = draw(visit.words, at, square, trimmings);
  const targets = blocks.map((block) => block.area);
  requireOnSheet(visit.words, bounding(targets));
  const queries = {
    inserted: storedSquares.query,
    room: each(numbers.map((part) => roomForNumbers(part.area, part.shape))),
  };
  const first = await readWithHighlights(visit, sheet, queries, scalesAndMarksOf(MARK_OWNER, targets));
  const { inserted, room } = first;
  noteIfUnreadable(visit, inserted, visit.words.magic.squaresRecord);
  const leftOver = await leftovers(visit, sheet, inserted, targets);
  const { unhighlight } =
    leftOver.length === 0
      ? first
      : await readWithHighlights(visit, sheet, {}, scalesAndMarksOf(MARK_OWNER, [...targets, ...leftOver]));
  await place(visit, first.sheet, blocks, {
    before: [unhighlight, leftOver.map(removeNumbers), room],
    after: [colours, recordSquare(inserted, area, Boolean(trimmings.liveSums))],
  });
  return area;
}

export async function putOnNewSheet(visit: Visit, square: Square, trimmings: Trimmings): Promise<Area> {
  const { area, blocks, numbers, colours } = draw(visit.words, ON_NEW_SHEET, square, trimmings);
  const grid = bounding(numbers.map((part) => part.area));
  const longest = Math.max(...numbers.map(({ shape }) => shape.length));
  await addSheet(visit, visit.words.magic.sheetNames.square, [
    cellSize(grid, { width: Math.max(30, (longest + 2) * POINTS_PER_DIGIT), height: 30 }),
    style(bounding(blocks.map((block) => block.area)), { verticalAlign: "Center" }),
    style(grid, CENTRED),
    numbers.map((part) => showAllDigits(part.area, part.shape)),
    blocks.map((block) => values(block.area, block.rows)),
    colours,
    recordReceipts({ status: "absent" }, blocks),
    recordSquare({ status: "absent" }, area, Boolean(trimmings.liveSums)),
    select([ON_NEW_SHEET]),
  ]);
  return area;
}

interface Drawing {
  readonly area: Area;
  readonly blocks: Block[];
  /** The square and its sums, without the labels. */
  readonly numbers: { readonly area: Area; readonly shape: NumberShape }[];
  readonly colours: Operations;
}

function draw(words: Words, at: Area, square: Square, trimmings: Trimmings): Drawing {
  const own = blockAt(at, square);
  const { area } = own;
  const sums = trimmings.liveSums ? sumCells(area) : [];
  const shape = shapeOf(square);
  const sumShape = { ...shape, length: shapeOf([[square[0].reduce((sum, number) => sum + number)]]).length };
  return {
    area,
    blocks: trimmings.liveSums ? [own, ...sumBlocks(words, area)] : [own],
    numbers: [{ area, shape }, ...sums.map((part) => ({ area: part, shape: sumShape }))],
    colours: [
      trimmings.colourScale && colourScale(area),
      trimmings.liveSums && highlight(MARK_OWNER, sums, SUMS_LOOK),
    ],
  };
}

function shapeOf(rows: Square): NumberShape {
  // General rounds a fraction to fit its column, so the whole part and a few decimals need room.
  const lengthOf = (number: number): number => String(Math.trunc(number)).length;
  const areWhole = rows.every((row) => row.every(Number.isInteger));
  const extremes = rows.flatMap((row) => [Math.min(...row), Math.max(...row)]);
  const longest = Math.max(...extremes.map(lengthOf));
  return { length: areWhole ? longest : longest + DECIMALS_SHOWN, areWhole };
}
