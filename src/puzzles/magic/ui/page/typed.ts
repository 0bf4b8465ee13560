// What has been typed on magic.html, which every tab shares and a reload keeps.
import * as v from "valibot";
import { deviceStore } from "../../../../common/device/deviceStore";
import { listOf } from "../../engine/square";

export const ORDERS = listOf(10, (index) => index + 3);

export type TypedRows = readonly (readonly string[])[];

interface Typed {
  /** One for each order that has been used, and first the one that is shown. */
  readonly squares: readonly TypedRows[];
  readonly sum: string;
  readonly numbers: string;
}

export const fitsPage = (rows: TypedRows): boolean =>
  ORDERS.includes(rows.length) && rows.every(({ length }) => length === rows.length);

const EXAMPLE = ["2,,", ",5,", ",3,"].map((row) => row.split(","));

const square = v.pipe(
  v.array(v.array(v.string())),
  v.check((rows) => fitsPage(rows)),
);

export const typedSquares = deviceStore<Typed>({
  key: "cellPuzzles.site.magic",
  schema: v.object({ squares: v.pipe(v.array(square), v.nonEmpty()), sum: v.string(), numbers: v.string() }),
  empty: { squares: [EXAMPLE], sum: "", numbers: "" },
});
