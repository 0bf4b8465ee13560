// Finding and rearranging a sheet that the add-in made.
import type { Area } from "./address";
import { customProperty, each } from "./queries";
import type { Query } from "./roundTrip";
import { type Operation, operation } from "./operations";

/** A hidden sheet cannot be activated. */
export const visibleSheetIds: Query<string[]> = ({ workbook }) => {
  const sheets = workbook.worksheets.load("items/id,items/visibility");
  return () => sheets.items.filter((sheet) => sheet.visibility === "Visible").map((sheet) => sheet.id);
};

export const allSheetIds: Query<string[]> = ({ workbook }) => {
  const sheets = workbook.worksheets.load("items/id");
  return () => sheets.items.map((sheet) => sheet.id);
};

/** Asks about another sheet in the same batch. `query` must not address cells. */
export function onSheet<Result>(id: string, query: Query<Result>): Query<Result> {
  return (sheet) => query({ ...sheet, worksheet: sheet.workbook.worksheets.getItem(id) });
}

export const idOfActiveSheet: Query<string> = ({ workbook }) => {
  const sheet = workbook.worksheets.getActiveWorksheet().load("id");
  return () => sheet.id;
};

/** Those of the sheets that have the custom property `key`. */
export function sheetsWith(key: string, ids: readonly string[]): Query<string[]> {
  const has =
    (id: string): Query<boolean> =>
    ({ workbook }) => {
      const property = customProperty(workbook.worksheets.getItem(id), key);
      return () => property() !== undefined;
    };
  return (sheet) => {
    const found = each(ids.map(has))(sheet);
    return () => found().flatMap((isThere, index) => (isThere ? [ids[index]] : []));
  };
}

/** Takes away contents, formatting and merging, and leaves any comments. */
export function erase(area: Area): Operation {
  return operation(4, (sheet) => {
    const range = sheet.range(area);
    range.unmerge();
    range.clear("Contents");
    range.clear("Formats");
  });
}

/** Excel shows "###" for a number that does not fit. */
export function shrinkToFit(area: Area): Operation {
  return operation(3, (sheet) => void (sheet.range(area).format.shrinkToFit = true));
}

/** Keeps the top `rows` on screen; 0 frees them. */
export function freezeRows(rows: number): Operation {
  return operation(2, ({ worksheet: { freezePanes } }) =>
    rows > 0 ? freezePanes.freezeRows(rows) : freezePanes.unfreeze(),
  );
}
