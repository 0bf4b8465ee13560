// What an action can ask of a sheet. `ActionContext.read` sends any number of these in one round trip.
import { type Area, parseAreas } from "./address";
import type { Query } from "./roundTrip";

export type CellValue = string | number | boolean;

export interface Sheet {
  readonly id: string;
  readonly name: string;
  readonly isProtected: boolean;
  /** The keys of its custom properties, in lower case. */
  readonly propertyKeys: readonly string[];
}

export const hasProperty = (sheet: Sheet, key: string): boolean =>
  sheet.propertyKeys.includes(key.toLowerCase());

/**
 * The value of a sheet's custom property, if it has one. All of them are loaded, because office.js sends the
 * look-up of a single one as a write, which may cost the person their Undo list.
 */
export function customProperty(worksheet: Excel.Worksheet, key: string): () => string | undefined {
  const properties = worksheet.customProperties.load("items/key,items/value");
  return () => properties.items.find((item) => item.key.toLowerCase() === key.toLowerCase())?.value;
}

export const sheetFacts: Query<Sheet> = ({ worksheet }) => {
  worksheet.load("id,name,protection/protected");
  const properties = worksheet.customProperties.load("items/key");
  return () => ({
    id: worksheet.id,
    name: worksheet.name,
    isProtected: worksheet.protection.protected,
    propertyKeys: properties.items.map(({ key }) => key.toLowerCase()),
  });
};

export const structure: Query<{ sheetNames: string[]; isProtected: boolean }> = ({ workbook }) => {
  const sheets = workbook.worksheets.load("items/name");
  const protection = workbook.protection.load("protected");
  return () => ({ sheetNames: sheets.items.map((sheet) => sheet.name), isProtected: protection.protected });
};

/** Only the address is loaded: asking for the areas of a whole sheet hangs Excel. */
export const selectedAreas: Query<Area[]> = (sheet) => {
  const selection = sheet.temporary(sheet.workbook.getSelectedRanges()).load("address");
  return () => parseAreas(selection.address);
};

/** The part of `area` in which cells have content, or with `"formatting"`, content or formatting. */
export function usedPart(
  area: Area,
  counting: "content" | "formatting" = "content",
): Query<Area | undefined> {
  return (sheet) => {
    const used = sheet.temporary(sheet.range(area).getUsedRangeOrNullObject(counting === "content"));
    used.load("address");
    return () => (used.isNullObject ? undefined : parseAreas(used.address)[0]);
  };
}

/**
 * The merged areas whose top-left cell lies in `area`. Excel fails the batch above 512 of them, and some builds clear
 * the Undo list. The `address` of them all can give only the first cell of one that reaches out of `area`.
 */
export function mergedAreas(area: Area): Query<Area[]> {
  return (sheet) => {
    const merged = sheet
      .temporary(sheet.range(area).getMergedAreasOrNullObject())
      .load("areas/items/address");
    return () =>
      merged.isNullObject ? [] : merged.areas.items.flatMap(({ address }) => parseAreas(address));
  };
}

/** The values of a small area. For one of unknown size, use `readInBands`. */
export function valuesIn(area: Area): Query<CellValue[][]> {
  return (sheet) => {
    const range = sheet.range(area).load("values");
    return () => range.values;
  };
}

/** What the cells show. */
export function textsIn(area: Area): Query<string[][]> {
  return (sheet) => {
    const range = sheet.range(area).load("text");
    return () => range.text;
  };
}

export function numberFormatsIn(area: Area): Query<string[][]> {
  return (sheet) => {
    const range = sheet.range(area).load("numberFormat");
    return () => range.numberFormat;
  };
}

/** Whether a filter, or the person, has hidden any row of `area`. */
export function hasHiddenRows(area: Area): Query<boolean> {
  return (sheet) => {
    const range = sheet.range(area).load("rowHidden");
    // It is null where only some are.
    return () => range.rowHidden !== false;
  };
}

/** What cells hold, as opposed to what they show. */
export interface Contents {
  /** Each cell's constant or formula; "" for an empty cell. */
  readonly entries: CellValue[][];
  /** Whether any of the cells is filled by a formula elsewhere, even with empty text. */
  readonly spilled: boolean;
}

export function contentsOf(area: Area): Query<Contents> {
  return (sheet) => {
    const range = sheet.range(area).load("formulas,valueTypes,hasSpill");
    return () => {
      const entries: CellValue[][] = range.formulas;
      // hasSpill is null where only some of the cells spill. The types show a spilled number too; empty text is a blank.
      const filledFromElsewhere = range.valueTypes.some((types, row) =>
        types.some((type, column) => type !== "Empty" && type !== "String" && entries[row][column] === ""),
      );
      return { entries, spilled: range.hasSpill !== false || filledFromElsewhere };
    };
  };
}

/** A query that asks Excel nothing. */
export function constant<Value>(value: Value): Query<Value> {
  return () => () => value;
}

export type Results<Queries> = { [Name in keyof Queries]: Queries[Name] extends Query<infer R> ? R : never };

/** Several named queries as one. */
export function allQueries<Queries extends Record<string, Query<unknown>>>(
  queries: Queries,
): Query<Results<Queries>> {
  return (sheet) => {
    const collectors = Object.entries(queries).map(([name, query]) => [name, query(sheet)] as const);
    return () =>
      Object.fromEntries(collectors.map(([name, collect]) => [name, collect()])) as Results<Queries>;
  };
}

/** A list of queries as one. */
export function each<Result>(queries: readonly Query<Result>[]): Query<Result[]> {
  return (sheet) => {
    const collectors = queries.map((query) => query(sheet));
    return () => collectors.map((collect) => collect());
  };
}
