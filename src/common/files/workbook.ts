// The values in an .xlsx or .xlsm, whichever program saved it. Macros are not even unpacked.
import { strFromU8, unzipSync } from "fflate";
import { SaxesParser } from "saxes";
import { PuzzleError } from "../errors";
import { fileError, unreadKind } from "./faults";

/** As in Office.js: a formula gives its last result, a date its number, and an error its text. `null` is empty. */
export type WorkbookValue = string | number | boolean | null;

export interface WorkbookSheet {
  readonly name: string;
  readonly hidden: boolean;
  /** From A1, and all of one length. A merge has its value in its first cell. */
  readonly rows: readonly (readonly WorkbookValue[])[];
  /** The numbers that are shown as dates, such as `2026-01-02`, by `row,column` from 0. */
  readonly dates: Readonly<Record<string, string>>;
}

export interface WorkbookContents {
  readonly sheets: readonly WorkbookSheet[];
  /** Its defined names. `range` is such as `'Day 1'!$B$3:$J$11`, and `scope` is the sheet that a name is local to. */
  readonly names: readonly { readonly name: string; readonly range: string; readonly scope?: string }[];
}

/** In bytes. A book of 1,000 classic puzzles unpacks to 10 million. */
const LARGEST_WORKBOOK = 100e6;

/** From A1 to the last row and column of each sheet, in all. Each takes memory, even if it is empty. */
const MOST_CELLS = 10e6;

/** Throws the errors of faults.ts. The limits are checked before any cell is read. */
export async function readWorkbook(bytes: Uint8Array, limit = LARGEST_WORKBOOK): Promise<WorkbookContents> {
  if (bytes[0] === COMPOUND_FILE) throw unreadKind(isEncrypted(bytes) ? "password" : "old-office");
  const { readXlsx } = await import(/* webpackChunkName: "hucre" */ "hucre/xlsx");
  try {
    requireXlsx(bytes);
    if (unpackedSize(bytes) > limit) throw fileError("large-workbook", { limit });
    const links = attributesIn(bytes, "xl/_rels/workbook.xml.rels", "Relationship");
    requireParts(bytes, links);
    if (cellsSpanned(bytes, links) > MOST_CELLS) throw fileError("wide-sheet", { limit: MOST_CELLS });
    const skipped = sheetsWithoutCells(bytes, links);
    const { sheets, namedRanges = [] } = await readXlsx(bytes, {
      sheets: ({ index }) => !skipped.has(index),
      // Whatever the workbook's own: this one has no false leap day, so `valuesOf` can undo it exactly.
      dateSystem: "1904",
    });
    if (sheets.length === 0) throw new Error("It has no worksheet");
    const is1904 = /1|true/.test(attributesIn(bytes, "xl/workbook.xml", "workbookPr")[0]?.date1904 ?? "");
    return {
      sheets: sheets.map(({ name, hidden, veryHidden, rows }) => ({
        name,
        hidden: Boolean(hidden || veryHidden),
        ...valuesOf(rows, is1904 ? EPOCH_1904 : EPOCH_1900),
      })),
      names: namedRanges,
    };
  } catch (error) {
    throw error instanceof PuzzleError ? error : fileError("damaged-workbook", { reason: String(error) });
  }
}

/** A sheet's cells as text, for readers that take a table from CSV too. A date is never taken for its number. */
export const textsOf = ({ rows, dates }: WorkbookSheet): string[][] =>
  rows.map((values, row) =>
    values.map((value, column) =>
      typeof value === "number" ? (dates[`${row},${column}`] ?? String(value)) : String(value ?? ""),
    ),
  );

/** A cell's address, such as `Sheet1!B3`, from its row and column counted from 0. */
export function addressIn({ name }: WorkbookSheet, row: number, column: number): string {
  const letters = (index: number): string =>
    index < 0 ? "" : letters(Math.floor(index / 26) - 1) + String.fromCharCode(65 + (index % 26));
  return `${name}!${letters(column)}${row + 1}`;
}

const MILLISECONDS_A_DAY = 86_400_000;
const EPOCH_1900 = Date.UTC(1899, 11, 30);
const EPOCH_1904 = Date.UTC(1904, 0, 1);

function valuesOf(cells: (WorkbookValue | Date)[][], epoch: number): Pick<WorkbookSheet, "rows" | "dates"> {
  const dates: Record<string, string> = {};
  const rows = cells.map((values, row) =>
    values.map((value, column) => {
      if (typeof value !== "object" || value === null) return value;
      const elapsed = value.getTime() - EPOCH_1904;
      dates[`${row},${column}`] = new Date(epoch + elapsed).toJSON()?.slice(0, 10) ?? "#NUM!";
      return elapsed / MILLISECONDS_A_DAY;
    }),
  );
  return { rows, dates };
}

/** The first byte of an old Office file, and of the wrapper around a new one that has a password. */
const COMPOUND_FILE = 0xd0;

const isEncrypted = (bytes: Uint8Array): boolean =>
  new TextDecoder("utf-16le").decode(bytes).includes("EncryptedPackage");

/** Other programs' files are zip archives too. Each is known by a part that it always has. */
const LOOKALIKES = [
  ["xl/workbook.bin", "spreadsheet", "xlsb"],
  ["word/document.xml", "other", "docx"],
  ["ppt/presentation.xml", "other", "pptx"],
] as const;

function requireXlsx(bytes: Uint8Array): void {
  const names: string[] = [];
  unzipSync(bytes, { filter: ({ name }) => names.push(name) < 0 });
  const other = LOOKALIKES.find(([part]) => names.includes(part));
  if (other) throw unreadKind(other[1], other[2]);
  if (names.some((name) => name.startsWith("xl/"))) return;
  const isOds = strFromU8(bytes.subarray(0, 100), true).includes("opendocument.spreadsheet");
  throw isOds ? unreadKind("spreadsheet", "ods") : unreadKind("other", "zip");
}

const REFERENCE = /<(?:\w{1,20}:)?(?:c|row)\s(?:[^<>]{0,200}?\s)?r\s*=\s*["']([a-z]*)(\d+)/gi;

/** The library fills each row up to its last cell as it goes, and counts them only afterwards. */
function cellsSpanned(bytes: Uint8Array, links: readonly Attributes[]): number {
  const paths = new Set(links.filter(({ Type }) => Type.endsWith("/worksheet")).map(pathOf));
  let total = 0;
  for (const part of Object.values(unzipSync(bytes, { filter: ({ name }) => paths.has(name) }))) {
    let [rows, columns] = [0, 1];
    for (const [, letters, row] of strFromU8(part).matchAll(REFERENCE)) {
      rows = Math.max(rows, Number(row));
      columns = Math.max(
        columns,
        [...letters].reduce((column, letter) => 26 * column + parseInt(letter, 36) - 9, 0),
      );
    }
    total += rows * columns;
  }
  return total;
}

const pathOf = ({ Target }: Attributes): string => new URL(Target, "file:///xl/").pathname.slice(1);

const MOST_DEFLATION = 1032;

/** By the archive's own list. The library stops a part that outgrows its stated size, unless that is 0. */
function unpackedSize(bytes: Uint8Array): number {
  let total = 0;
  unzipSync(bytes, {
    filter({ size, originalSize }) {
      total += originalSize || size * MOST_DEFLATION;
      return false;
    },
  });
  return total;
}

type Attributes = Record<string, string>;

const partOf = (bytes: Uint8Array, path: string): Uint8Array | undefined =>
  unzipSync(bytes, { filter: ({ name }) => name === path })[path];

function attributesIn(bytes: Uint8Array, path: string, element: string): Attributes[] {
  const found: Attributes[] = [];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => {
    if (name.split(":").at(-1) === element) found.push(attributes);
  });
  const part = partOf(bytes, path);
  if (part) parser.write(strFromU8(part)).close();
  return found;
}

/** Without these parts, the library would give texts as empty, and dates as numbers. */
function requireParts(bytes: Uint8Array, links: readonly Attributes[]): void {
  const needed = links.filter(({ Type }) => /\/(sharedStrings|styles)$/.test(Type));
  if (needed.some((link) => !partOf(bytes, pathOf(link)))) throw new Error("A part is missing");
}

/** The places of chart sheets and their like, at which the library would refuse the whole workbook. */
function sheetsWithoutCells(bytes: Uint8Array, links: readonly Attributes[]): Set<number> {
  const others = links.filter(({ Type }) => !Type.endsWith("/worksheet")).map(({ Id }) => Id);
  const sheets = attributesIn(bytes, "xl/workbook.xml", "sheet");
  return new Set(sheets.flatMap((sheet, index) => (others.includes(sheet["r:id"]) ? [index] : [])));
}
