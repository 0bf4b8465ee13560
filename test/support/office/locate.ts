import type { Workbook } from "../../../playground/host/model/workbook";

/** The sheet with this name or id, or the active one. */
export function sheetIn(workbook: Workbook, name?: string) {
  const sheet = name === undefined ? workbook.activeSheet : workbook.find(name);
  if (!sheet)
    throw new Error(
      `There is no sheet ${name}, only ${workbook.sheets.map((each) => each.name).join(", ")}.`,
    );
  return sheet;
}

/** Reads `B3:J11` on the active sheet, or `Some sheet!B3:J11`; the name needs no quotes. */
export function locate(workbook: Workbook, address: string) {
  const split = address.lastIndexOf("!");
  const sheet = sheetIn(workbook, split < 0 ? undefined : address.slice(0, split).replace(/^'(.*)'$/, "$1"));
  const areas = sheet.parse(address.slice(split + 1));
  return { sheet, areas, area: areas[0] };
}
