import * as v from "valibot";
import type { OrderKind } from "../../../print/order";
import { requireWorksheets } from "../engine/worksheets/worksheets";
import { type Worksheets, requestOf, worksheetSettingsSchema } from "../sheet/worksheetSettings";
import { describeWorksheetError } from "../words/worksheets";

export interface WorksheetsOrder {
  readonly kind: "magic";
  readonly worksheets: Worksheets;
}

export const WORKSHEETS_ORDER: OrderKind<WorksheetsOrder> = {
  kind: "magic",
  schema: v.object({
    kind: v.literal("magic"),
    worksheets: v.object({ ...worksheetSettingsSchema.entries, seed: v.number() }),
  }),
  // Worksheets are pages, with no pictures to place elsewhere.
  formats: ["pdf", "xlsx"],
  require: ({ worksheets }) => void requireWorksheets(requestOf(worksheets)),
  describeError: describeWorksheetError,
};

export const magicOrders = [WORKSHEETS_ORDER];
