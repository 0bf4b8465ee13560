import type { OrderMakers } from "../../../print/order";
import type { WorksheetsOrder } from "./orders";
import { makeWorksheetFiles, previewWorksheets } from "./worksheets";

export const magicMakers: OrderMakers<WorksheetsOrder> = {
  magic: {
    make: ({ worksheets }, format, tools) =>
      makeWorksheetFiles(worksheets, format === "xlsx" ? format : "pdf", tools),
    preview: ({ worksheets }, { words }) => previewWorksheets(words, worksheets),
  },
};
