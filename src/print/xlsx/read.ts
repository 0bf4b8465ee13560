// The values in an .xlsx or .xlsm, whichever program saved it. Macros are not even unpacked.
import { strFromU8, unzipSync } from "fflate";
import { SaxesParser } from "saxes";
import { PuzzleError } from "../../common/errors";
import type { CellValue } from "./library";

/** As in Office.js: a formula gives its last result, a date its number, and an error its text. `null` is empty. */
export type WorkbookValue = string | number | boolean | null;

export interface WorkbookSheet {
  readonly name: string;
  readonly hidden: boolean;
  /** From A1, and all of one length. A merge has its value in its first cell. */
  readonly rows: readonly (readonly WorkbookValue[])[];
}

export interface WorkbookContents {
  readonly sheets: readonly WorkbookSheet[];
  /** Its defined names. `range` is such as `'Day 1'!$B$3:$J$11`, and `scope` is the sheet that a name is local to. */
  readonly names: readonly { readonly name: string; readonly range: string; readonly scope?: string }[];
}

/** In bytes. A book of 1,000 classic puzzles unpacks to 10 million. */
export const LARGEST_WORKBOOK = 100e6;

/**
 * Throws `too-large` with the fault `large-workbook`, before unpacking, if the parts come to more than `limit` bytes,
 * and with `wide-sheet` for a sheet that spans more than 20 million cells. Throws `bad-format` with the fault
 * `damaged-workbook` for all else that cannot be read.
 */
export async function readWorkbook(bytes: Uint8Array, limit = LARGEST_WORKBOOK): Promise<WorkbookContents> {
  const { readXlsx } = await import(/* webpackChunkName: "hucre" */ "hucre/xlsx");
  try {
    if (unpackedSize(bytes) > limit) {
      const details = { fault: "large-workbook", limit };
      throw new PuzzleError("too-large", `The workbook unpacks to more than ${limit} bytes`, { details });
    }
    const links = attributesIn(bytes, "xl/_rels/workbook.xml.rels", "Relationship");
    checkTexts(bytes, links);
    const skipped = sheetsWithoutCells(bytes, links);
    const { sheets, namedRanges = [] } = await readXlsx(bytes, {
      sheets: ({ index }) => !skipped.has(index),
      // Whatever the workbook's own: this one has no false leap day, so `valueOf` can undo it exactly.
      dateSystem: "1904",
    });
    if (sheets.length === 0) throw new Error("It has no worksheet");
    return {
      sheets: sheets.map(({ name, hidden, veryHidden, rows }) => ({
        name,
        hidden: Boolean(hidden || veryHidden),
        rows: rows.map((row) => row.map(valueOf)),
      })),
      names: namedRanges,
    };
  } catch (error) {
    if (error instanceof PuzzleError) throw error;
    const { message } = error as Error;
    // The library has no class for this error.
    if (/^Sheet ".*" spans /.test(message)) {
      throw new PuzzleError("too-large", "A sheet spans too many cells", {
        details: { fault: "wide-sheet" },
      });
    }
    const details = { fault: "damaged-workbook" };
    throw new PuzzleError("bad-format", `The workbook cannot be read: ${message}`, { details });
  }
}

const MILLISECONDS_A_DAY = 86_400_000;

const valueOf = (value: CellValue): WorkbookValue =>
  typeof value === "object" && value !== null
    ? (value.getTime() - Date.UTC(1904, 0, 1)) / MILLISECONDS_A_DAY
    : value;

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

/** Without the part that holds the texts, the library would give their cells as empty. */
function checkTexts(bytes: Uint8Array, links: readonly Attributes[]): void {
  const target = links.find(({ Type }) => Type.endsWith("/sharedStrings"))?.Target;
  if (target && !partOf(bytes, new URL(target, "file:///xl/").pathname.slice(1))) {
    throw new Error("Its texts are missing");
  }
}

/** The places of chart sheets and their like, at which the library would refuse the whole workbook. */
function sheetsWithoutCells(bytes: Uint8Array, links: readonly Attributes[]): Set<number> {
  const others = links.filter(({ Type }) => !Type.endsWith("/worksheet")).map(({ Id }) => Id);
  const sheets = attributesIn(bytes, "xl/workbook.xml", "sheet");
  return new Set(sheets.flatMap((sheet, index) => (others.includes(sheet["r:id"]) ? [index] : [])));
}
