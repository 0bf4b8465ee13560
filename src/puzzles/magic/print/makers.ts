import type { OrderMakers } from "../../../print/order";
import type { WorksheetsOrder } from "./orders";
import { makeWorksheetFiles, previewWorksheets } from "./worksheets";

export const magicMakers: OrderMakers<WorksheetsOrder> = {
  magic: {
    make: ({ worksheets }, format, workshop) =>
      makeWorksheetFiles(worksheets, format === "xlsx" ? format : "pdf", workshop),
    preview: ({ worksheets }, { words }) => previewWorksheets(words, worksheets),
  },
};
