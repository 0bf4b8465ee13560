// What an action can put in cells. `ActionContext.write` sends a list of operations in one sync where it fits.
import { type Area, bounding, cellCount, joinNeighbours, partOf } from "./address";
import type { SheetProxy } from "./roundTrip";

/** Text is always stored as text, so a formula has to say that it is one. `null` leaves the cell alone. */
export type CellInput = string | number | { readonly formula: string } | null;
export type Rows = readonly (readonly CellInput[])[];

export interface Block {
  readonly area: Area;
  readonly rows: Rows;
}

export interface Operation {
  /** An upper estimate of its share of the request. */
  readonly bytes: number;
  /** The cell contents that it writes, to tell what was and was not written after a failure. */
  readonly block?: Block;
  apply(sheet: SheetProxy): void;
}

/** Operations nest freely, and `false` or `undefined` stands for none. */
export type Operations = Operation | false | undefined | readonly Operations[];

export function flatten(operations: Operations): Operation[] {
  if (!operations) return [];
  return "apply" in operations ? [operations] : operations.flatMap(flatten);
}

// A call, with the object path that leads to it, takes up to about this much JSON.
const BYTES_PER_CALL = 400;
const BYTES_PER_BLOCK = 200_000;

/** An operation that makes about `calls` Office.js calls or assignments. */
export function operation(calls: number, apply: (sheet: SheetProxy) => void, extraBytes = 0): Operation {
  return { bytes: calls * BYTES_PER_CALL + extraBytes, apply };
}

/** `rows` with their top-left cell at that of `at`. */
export function blockAt(at: Area, rows: Rows): Block {
  return { area: partOf(at, 0, 0, rows.length, rows[0].length), rows };
}

/** Writes `rows` from the top-left cell of `at`, in bands where there are many. It checks nothing: see `place`. */
export function values(at: Area, rows: Rows): Operation[] {
  const operations: Operation[] = [];
  let first = 0;
  let bytes = 0;
  rows.forEach((row, index) => {
    for (const cell of row) bytes += cellBytes(cell);
    if (bytes < BYTES_PER_BLOCK && index < rows.length - 1) return;
    const block = blockAt(partOf(at, first, 0), rows.slice(first, index + 1));
    const write = (sheet: SheetProxy): void => {
      sheet.range(block.area).values = block.rows.map((cells) => cells.map(asTyped));
    };
    operations.push({ ...operation(callsToFill(block.area), write, bytes), block });
    first = index + 1;
    bytes = 0;
  });
  return operations;
}

// The library splits an array into pieces of 1,500 cells, at four calls each.
const callsToFill = (area: Area): number => 2 + 4 * Math.floor(cellCount(area) / 1000);

export function cellBytes(cell: CellInput): number {
  if (typeof cell === "number") return Number.isInteger(cell) && Math.abs(cell) < 1e7 ? 9 : 25;
  return cell === null ? 5 : textBytes(typeof cell === "string" ? cell : cell.formula);
}

/** Plain ASCII takes a byte a character; anything else, as JSON, takes six at most. */
export const textBytes = (text: string): number => 4 + text.length * (/[^ !#-[\]-~]/.test(text) ? 6 : 1);

// Excel parses a string as if it were typed. Only these can turn into a formula, number, date, truth value or error.
const MIGHT_BE_PARSED = /\p{N}|^\s*([=+\-@'#＝＋－＠＇]|(true|false)\s*$)/iu;

function asTyped(cell: CellInput): string | number | null {
  if (typeof cell === "string") return MIGHT_BE_PARSED.test(cell) ? `'${cell}` : cell;
  return entryOf(cell);
}

/** What `Contents.entries` gives for a cell once it is written. */
export function entryOf(cell: CellInput): string | number | null {
  return typeof cell === "object" && cell !== null ? cell.formula : cell;
}

/** One format for the whole area, in US codes, whatever the locale. */
export function numberFormat(area: Area, code: string): Operation {
  return operation(2, (sheet) => {
    // A single value fills the range, as Microsoft documents; the types know only the array form.
    sheet.range(area).numberFormat = code as unknown as string[][];
  });
}

/** A format for each cell; `null` leaves one alone. */
export function numberFormats(area: Area, codes: (string | null)[][]): Operation {
  const apply: Operation["apply"] = (sheet) => {
    sheet.range(area).numberFormat = codes;
  };
  return operation(callsToFill(area), apply, JSON.stringify(codes).length);
}

export const activate: Operation = operation(1, ({ worksheet }) => worksheet.activate());

/** It cannot be undone, and it clears Excel's Undo list. */
export const deleteSheet: Operation = operation(1, ({ worksheet }) => worksheet.delete());

/** Selects the cells. Before ExcelApi 1.18 a selection is one rectangle, so it is the smallest that holds them. */
export function select(areas: readonly Area[]): Operation {
  const joined = joinNeighbours(areas);
  return operation(2, (sheet) => {
    const [scattered] = joined.length > 1 ? sheet.ranges(joined) : [];
    if (scattered?.select && Office.context.requirements.isSetSupported("ExcelApi", "1.18"))
      scattered.select();
    else sheet.range(bounding(joined)).select();
  });
}
