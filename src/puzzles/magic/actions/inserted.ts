// Where squares were inserted on a sheet. Whether each is still there is for the sheet's receipts to say.
import * as v from "valibot";
import { type Area, addressOf, areaOf, intersection } from "../../../excel/address";
import type { Operation } from "../../../excel/operations";
import { addressSchema } from "../../../excel/receipts";
import { type Loaded, isUnreadable, stored } from "../../../excel/stored";
import { sumAreas } from "./sums";
import { SQUARES_KEY } from "../sheet/key";

const schema = v.object({
  squares: v.array(
    v.object({
      address: addressSchema,
      sums: v.boolean(),
    }),
  ),
});
export type Inserted = Loaded<v.InferOutput<typeof schema>>;

export const storedSquares = stored({ home: "sheet", key: SQUARES_KEY, schema });

// A replaced square stays on the list for a while, because Undo can bring it back.
const MOST_RECORDED = 200;

export function recordSquare(earlier: Inserted, square: Area, sums: boolean): Operation | undefined {
  if (isUnreadable(earlier)) return undefined;
  const address = addressOf(square);
  const kept = (earlier.value?.squares ?? []).filter((old) => old.address !== address || old.sums !== sums);
  return storedSquares.save({ squares: [...kept, { address, sums }].slice(-MOST_RECORDED) });
}

export interface Footprint {
  readonly square: Area;
  readonly hasSums: boolean;
}

export const partsOfInserted = ({ square, hasSums }: Footprint): Area[] =>
  hasSums ? [square, ...sumAreas(square)] : [square];

export const touches = (footprint: Footprint, area: Area): boolean =>
  partsOfInserted(footprint).some((part) => intersection(part, area));

export const startsAt = ({ square }: Footprint, { row, column }: Area): boolean =>
  square.row === row && square.column === column;

/** The newest first. */
export function recordedSquares(inserted: Inserted): Footprint[] {
  const squares = inserted.value?.squares ?? [];
  return squares.map(({ address, sums }) => ({ square: areaOf(address), hasSums: sums })).reverse();
}

/** Without those whose place a newer square with the same anchor has taken. */
export function standing(newestFirst: readonly Footprint[]): Footprint[] {
  return newestFirst.filter(
    (one, index) => newestFirst.findIndex((other) => startsAt(other, one.square)) === index,
  );
}
