// What a person types or pastes into the grid on screen, by Excel's rules in place of Univer's.
import { CellValueType, type ICellData, type IStyleData, type Nullable } from "@univerjs/core";
import { AFTER_CELL_EDIT, SheetInterceptorService } from "@univerjs/sheets";
import { ExcelError } from "../errors";
import { areaAt } from "./area";
import type { Workbook } from "./workbook";
import { enter } from "./cells";
import { numberFormatOf, withNumberFormat } from "./styles";
import { LONGEST_TEXT, typed } from "./typing";

const BEFORE_UNIVERS_OWN = 1000;
// They have priority 0, and the one that ends the chain has -1.
const AFTER_UNIVERS_OWN = -0.5;
/** A field, in quotes or bare, and what ends it. */
const FIELD = /(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/g;
/** Univer marks a paragraph's end, and a picture, with a control character. */
const ONE_LINE = /^(\P{Cc}+)\r\n$/u;

/** The entry, or if a cell cannot take it, as much of it as a cell can hold as text. */
function acceptable(entry: string): string {
  try {
    typed(entry, false);
    return entry;
  } catch (error) {
    if (!(error instanceof ExcelError)) throw error;
    return `'${entry}`.slice(0, LONGEST_TEXT);
  }
}

/** What was typed, unless it is a formula, several lines or text after an apostrophe, which Univer gets right. */
function plainEntry(cell: Nullable<ICellData>): string | undefined {
  // In a formatted cell Univer's editor can style the first key unlike the rest, and then takes it all for rich text.
  if (cell?.p) return ONE_LINE.exec(cell.p.body?.dataStream ?? "")?.[1];
  return typeof cell?.v === "string" && cell.t !== CellValueType.FORCE_STRING ? cell.v : undefined;
}

/** Hides each entry from Univer's own parsing, and then puts it back as Excel reads it. Gives a function that stops it. */
export function typeLikeExcel({ injector, model }: Workbook): () => void {
  const edits = injector.get(SheetInterceptorService).writeCellInterceptor;
  const styleOf = (cell: Nullable<ICellData>): IStyleData => model.getStyles().get(cell?.s) || {};
  const stops = [
    edits.intercept(AFTER_CELL_EDIT, {
      priority: BEFORE_UNIVERS_OWN,
      handler: (cell, _, next) => next(plainEntry(cell) === undefined ? cell : { ...cell, v: null, p: null }),
    }),
    edits.intercept(AFTER_CELL_EDIT, {
      priority: AFTER_UNIVERS_OWN,
      handler(cell, { worksheet, row, col, origin }, next) {
        const entry = plainEntry(origin);
        if (entry === undefined) return next(cell);
        const own = numberFormatOf(styleOf(worksheet.getCellRaw(row, col)));
        const { content, format } = typed(acceptable(entry), own === "@");
        const implied = format &&
          own === "General" && { s: { ...styleOf(cell), ...withNumberFormat(format) } };
        return next({ ...cell, ...content, ...implied });
      },
    }),
  ];
  return () => stops.forEach((stop) => stop());
}

function rowsOf(text: string): string[][] {
  const rows: string[][] = [[]];
  for (const [, quoted, bare, end] of text.replace(/\r\n?/g, "\n").replace(/\n$/, "").matchAll(FIELD)) {
    rows[rows.length - 1].push(acceptable(bare ?? quoted.replaceAll('""', '"')));
    if (end === "") break;
    if (end === "\n") rows.push([]);
  }
  return rows;
}

/** Lines go down from the selection's first cell and tabs across. The cells keep their formats. */
export function pasteText({ activeSheet: sheet, history }: Workbook, text: string): void {
  const rows = rowsOf(text);
  const [{ startRow, startColumn }] = sheet.selection.slice(-1);
  const columns = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const area = areaAt(startRow, startColumn, rows.length, columns);
  history.step("person", () => enter(sheet, area, (row, column) => rows[row][column] ?? null));
  sheet.select([area]);
}
