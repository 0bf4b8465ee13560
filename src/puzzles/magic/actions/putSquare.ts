import type { Square } from "../engine/square";
import {
  type Area,
  WHOLE_SHEET,
  addressOf,
  areaOf,
  bounding,
  contains,
  intersection,
  partOf,
} from "../../../excel/address";
import { eraseLines } from "../../../excel/borders";
import { style } from "../../../excel/formatting";
import { readWithHighlights } from "../../../excel/highlights";
import { drawOnSheet } from "../../../excel/layout";
import { type FormatFor, legible } from "../../../excel/legible";
import { type NumberShape, roomForNumbers, showingAllDigits } from "../../../excel/numberCells";
import { type Operations, blockAt, select } from "../../../excel/operations";
import { type Output, writeOutput } from "../../../excel/output";
import { type Target, place, requireOnSheet } from "../../../excel/place";
import { type Sheet, constant, contentsOf, each, usedPart } from "../../../excel/queries";
import { recordReceipts } from "../../../excel/receipts";
import type { Query } from "../../../excel/roundTrip";
import { noteIfUnreadable } from "../../../excel/stored";
import type { ActionContext } from "../../../excel/actionContext";
import { addSheet } from "../../../excel/write";
import type { Words } from "../../../common/words";
import { MIXED_FORMAT } from "../sheet/numberFormat";
import { ownSquare } from "../sheet/ownSquare";
import { colouring, uncolouring } from "./colours";
import {
  partsOfInserted,
  recordSquare,
  recordedSquares,
  standing,
  startsAt,
  storedSquares,
} from "./inserted";
import { areSumsOf, squaresWithSums, sumBlocks, sumCells } from "./sums";
import { magicWords } from "../words";
import type { SquareExtras } from "./extras";

const ON_NEW_SHEET = areaOf("B2");
// With the point.
const DECIMALS_SHOWN = 4;

// How far from the anchor the sums of an unrecorded square are looked for.
const NEARBY = 22;

/** Puts a square at the top left of `at`, or on a new sheet if the person chose that. It gives the square's area. */
export function putSquare(
  context: ActionContext,
  sheet: Sheet,
  at: Area,
  square: Square,
  extras: SquareExtras,
): Promise<Area> {
  return context.choice === "new-sheet"
    ? putOnNewSheet(context, square, extras)
    : putInPlace(context, sheet, at, square, extras);
}

async function putInPlace(
  context: ActionContext,
  sheet: Sheet,
  at: Area,
  square: Square,
  extras: SquareExtras,
): Promise<Area> {
  const { area, blocks, numbers, colours } = draw(context.words, at, square, extras);
  requireOnSheet(context.words, bounding(blocks.map((block) => block.area)));
  const nearby = intersection(partOf(area, 0, 0, NEARBY, NEARBY), WHOLE_SHEET) ?? area;
  const { inserted, room, around, used, ...first } = await context.read(sheet, {
    inserted: storedSquares.query,
    room: each(numbers.map((part) => roomForNumbers(part.area, part.shape))),
    around: contentsOf(nearby),
    used: extras.drawsGrid ? usedPart(WHOLE_SHEET) : constant(undefined),
  });
  noteIfUnreadable(context, inserted, magicWords(context.words).squaresRecord);

  const unrecorded = squaresWithSums(nearby, around.entries).map((found) => ({
    square: found,
    hasSums: true,
  }));
  const known = [...unrecorded, ...recordedSquares(inserted)];
  const earlier = known.filter((footprint) => startsAt(footprint, area));
  const neighbours = standing(known).filter((footprint) => !startsAt(footprint, area));
  const own = { square: area, hasSums: Boolean(extras.liveSums) };
  const { unhighlight } = await readWithHighlights(
    context,
    sheet,
    {},
    uncolouring([own, ...earlier], neighbours),
  );
  const holdsNothingElse = !used || earlier.some((old) => contains(bounding(partsOfInserted(old)), used));
  const isDrawn = Boolean(extras.drawsGrid) && holdsNothingElse && typeof context.choice !== "object";
  if (extras.drawsGrid && !isDrawn) context.notes.add(magicWords(context.words).insert.notDrawn);
  const fitting = isDrawn
    ? [earlier.map((old) => eraseLines(old.square)), squareCells(numbers, area)]
    : room.flat().map((column) => column.make);
  const undo: Query<Operations> = (proxy) => {
    const uncolour = uncolouring([own], neighbours)(proxy);
    return () => [uncolour(), room.flat().map((column) => column.undo)];
  };

  await place(context, first.sheet, blocks, {
    supersedes: [
      ...new Map(earlier.flatMap(partsOfInserted).map((part) => [addressOf(part), part])).values(),
    ],
    isSuperseded: (part, entries) =>
      earlier.some((old) => areSumsOf(context.words, old.square, part, entries)),
    before: [unhighlight, fitting],
    after: [colours, recordSquare(inserted, area, own.hasSums)],
    undo,
  });
  return area;
}

export async function putOnNewSheet(
  context: ActionContext,
  square: Square,
  extras: SquareExtras,
): Promise<Area> {
  const { area, blocks, numbers, colours } = draw(context.words, ON_NEW_SHEET, square, extras);
  await addSheet(context, magicWords(context.words).sheetNames.square, [
    style(bounding(blocks.map((block) => block.area)), { verticalAlign: "Center" }),
    squareCells(numbers, extras.drawsGrid ? area : undefined),
    blocks.map((block) => writeOutput(block, undefined, false)),
    colours,
    recordReceipts({ status: "absent" }, blocks),
    recordSquare({ status: "absent" }, area, Boolean(extras.liveSums)),
    select([ON_NEW_SHEET]),
  ]);
  return area;
}

interface Drawing {
  readonly area: Area;
  readonly blocks: (Output & Target)[];
  /** The square and its sums, without the labels. */
  readonly numbers: { readonly area: Area; readonly shape: NumberShape }[];
  readonly colours: Operations;
}

function draw(words: Words, at: Area, square: Square, extras: SquareExtras): Drawing {
  const own = blockAt(at, square);
  const { area } = own;
  const sums = extras.liveSums ? sumCells(area) : [];
  const { denominator } = extras;
  const shape = shapeOf(square, denominator);
  const total = square[0].reduce((sum, number) => sum + number);
  const sumShape = { ...shape, length: shapeOf([[total]], denominator).length };
  const showing = (numbers: NumberShape): FormatFor =>
    denominator
      ? (entry, format) => (typeof entry === "string" ? legible(entry, format) : MIXED_FORMAT)
      : showingAllDigits(numbers);
  return {
    area,
    blocks: [
      { ...own, kind: "magic-square", formatFor: extras.formatFor ?? showing(shape) },
      ...(extras.liveSums ? sumBlocks(words, area) : []).map((block) => ({
        ...block,
        kind: "magic-sums",
        isPart: true,
        formatFor: showing(sumShape),
      })),
    ],
    numbers: [{ area, shape }, ...sums.map((part) => ({ area: part, shape: sumShape }))],
    colours: colouring(area, extras),
  };
}

function squareCells(numbers: Drawing["numbers"], ruled?: Area): Operations {
  const longest = Math.max(...numbers.map(({ shape }) => shape.length));
  return drawOnSheet(ownSquare(bounding(numbers.map(({ area }) => area)), longest, ruled));
}

function shapeOf(rows: Square, denominator?: number): NumberShape {
  // General rounds a fraction to fit its column, so the whole part and a few decimals need room.
  const lengthOf = (number: number): number => String(Math.trunc(number)).length;
  const areWhole = rows.every((row) => row.every(Number.isInteger));
  const extremes = rows.flatMap((row) => [Math.min(...row), Math.max(...row)]);
  const longest = Math.max(...extremes.map(lengthOf));
  if (denominator) return { length: longest + ` ${denominator}/${denominator}`.length, areWhole };
  return { length: areWhole ? longest : longest + DECIMALS_SHOWN, areWhole };
}
