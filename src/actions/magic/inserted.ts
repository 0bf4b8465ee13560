// Where squares were inserted on a sheet. Whether each is still there is for the sheet's receipts to say.
import * as v from "valibot";
import {
  type Area,
  addressOf,
  areaOf,
  bounding,
  contains,
  intersection,
  isSameArea,
} from "../../excel/address";
import type { Visit } from "../../excel/visit";
import { intactOutput } from "../../excel/intact";
import type { Sheet } from "../../excel/queries";
import { addressSchema } from "../../excel/receipts";
import type { Operation } from "../../excel/operations";
import { type Loaded, isUnreadable, stored } from "../../excel/stored";
import { sumAreas, withSums } from "./sums";

const schema = v.object({
  squares: v.array(
    v.object({
      address: addressSchema,
      sums: v.boolean(),
    }),
  ),
});
export type Inserted = Loaded<v.InferOutput<typeof schema>>;

export const storedSquares = stored({ home: "sheet", key: "cellPuzzles.magicSquares", schema });

// A replaced square stays on the list for a while, because Undo can bring it back.
const MOST_RECORDED = 20;

export function recordSquare(earlier: Inserted, square: Area, sums: boolean): Operation | undefined {
  if (isUnreadable(earlier)) return undefined;
  const address = addressOf(square);
  const kept = (earlier.value?.squares ?? []).filter((old) => old.address !== address || old.sums !== sums);
  return storedSquares.save({ squares: [...kept, { address, sums }].slice(-MOST_RECORDED) });
}

/** For each recorded square, its own area and then those of its sums. */
function footprints(inserted: Inserted): Area[][] {
  return (inserted.value?.squares ?? []).map(({ address, sums }) => {
    const square = areaOf(address);
    return sums ? [square, ...sumAreas(square)] : [square];
  });
}

const overlap = (some: Area[], others: Area[]): boolean =>
  some.some((area) => others.some((other) => intersection(area, other)));

/** The recorded square that a block of filled cells is, or is a part of, as it is where a whole line is blank. */
export function recordedSquareAt(inserted: Inserted, block: Area): Area | undefined {
  const newestFirst = footprints(inserted).reverse();
  const whole = newestFirst.find((areas) => isSameArea(bounding(areas), block));
  // A block that is a square in itself may be the person's own, typed where one of ours once stood.
  if (whole || (block.rows === block.columns && block.rows >= 3)) return whole?.[0];
  const standing = newestFirst.filter((areas, index) => !overlap(areas, newestFirst.slice(0, index).flat()));
  return standing.find((areas) => contains(bounding(areas), block))?.[0];
}

/**
 * What would be left of the earlier squares that `targets` overlap. Half a square, or the sums of one that has
 * gone, would mislead, so these are cleared. Parts that the person has changed are theirs, and are not listed.
 */
export async function leftovers(
  visit: Visit,
  sheet: Sheet,
  inserted: Inserted,
  targets: Area[],
): Promise<Area[]> {
  const overlapped = footprints(inserted).filter((areas) => overlap(areas, targets));
  const parts = overlapped.flat().filter((area) => !targets.some((target) => contains(target, area)));
  const intact = await intactOutput(visit, sheet, distinct(parts));
  const isIntact = (area: Area): boolean => intact.some((other) => isSameArea(other, area));
  // A changed square that loses only a label still has a use for its sums.
  const spoilt = overlapped.filter(([square]) => isIntact(square) || overlap(withSums(square), targets));
  return distinct(spoilt.flat().filter(isIntact));
}

const distinct = (areas: Area[]): Area[] => [
  ...new Map(areas.map((area) => [addressOf(area), area])).values(),
];
