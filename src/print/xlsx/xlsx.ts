// A workbook that prints as the PDF does, and checks its exercises with no add-in and no macro.
import type { ReportProgress } from "../../common/progress";
import { absolute } from "../layout/area";
import { type Page, type Part, type Printout, inSameColumns, layoutOf } from "../layout/paginate";
import { type Paper, isOfficePaper } from "../layout/paper";
import { amended } from "./amend";
import type { WriteOptions, WriteSheet } from "./library";
import { styleMaker } from "./styles";
import { type DrawnSheet, MEASURING_FONT, worksheetOfPages } from "./worksheet";

const MAKER = "Cell Puzzles";
const POINTS_PER_INCH = 72;
// More would make typing slow, with all their conditional formats.
const MOST_EXERCISES_ON_A_SHEET = 300;
const PLACEHOLDER = { text: "", anchor: { from: { row: 0, col: 0 } } };
// A cell holds 32,767 characters.
const RECORD_PIECES = /[^]{1,30000}/g;

export interface NamedSheet extends DrawnSheet {
  readonly name: string;
}

export const writeXlsx = (printout: Printout, report?: ReportProgress): Promise<Uint8Array> =>
  writeSheets(printout, sheetsOf(printout.parts, report));

export function sheetsOf(parts: readonly Part[], report?: ReportProgress): NamedSheet[] {
  const styleOf = styleMaker();
  const pageCount = parts.reduce((count, { pages }) => count + pages.length, 0);
  let pagesDone = 0;
  return parts.flatMap((part) =>
    inSameColumns(part.pages)
      .flatMap(inSheets)
      .map((pages, index) => ({
        name: index === 0 ? part.name : `${part.name} ${index + 1}`,
        ...worksheetOfPages(pages, styleOf, () => report?.(pagesDone++, pageCount)),
      })),
  );
}

/** A sheet's name as a formula has it. */
export const sheetReferenceOf = (name: string): string => `'${name.replaceAll("'", "''")}'!`;

export async function writeSheets(
  { title, paper, record, lines = [] }: Omit<Printout, "parts">,
  drawn: readonly NamedSheet[],
): Promise<Uint8Array> {
  const sheets = drawn.map(({ name, contents, anchors }): WriteSheet => ({
    ...contents,
    name,
    view: { showGridLines: false },
    pageSetup: pageSetupOf(paper),
    // With no password, so that a teacher can lift it.
    protection: { sheet: true, ...(anchors.length > 0 && { objects: true }) },
    ...(anchors.length > 0 && { textBoxes: [PLACEHOLDER] }),
  }));
  // A sheet is what every spreadsheet program keeps when it saves a workbook again.
  const addHidden = (name: string, texts: readonly string[]): void =>
    void sheets.push({ name, rows: texts.map((text) => [text]), hidden: true, protection: { sheet: true } });
  if (lines.length > 0) addHidden(MAKER, [MAKER, ...lines]);
  if (record) addHidden("Record", record.match(RECORD_PIECES) ?? []);
  const workbook = await writeWorkbook(title, {
    sheets,
    // The library's own `printArea` leaves out the quotes that a name such as "Puzzles 2" needs.
    namedRanges: drawn.map(({ name, area }) => ({
      name: "_xlnm.Print_Area",
      scope: name,
      range: sheetReferenceOf(name) + absolute(area),
    })),
  });
  return amended(
    workbook,
    isOfficePaper(paper.name) ? undefined : paper,
    drawn.map(({ anchors }) => anchors),
  );
}

export async function writeWorkbook(title: string, options: WriteOptions): Promise<Uint8Array> {
  const { writeXlsx: write } = await import(/* webpackChunkName: "hucre" */ "hucre/xlsx");
  const properties = { title, creator: MAKER, lastModifiedBy: MAKER };
  return write({ ...options, defaultFont: MEASURING_FONT, properties });
}

function inSheets(pages: Page[]): Page[][] {
  const perPage = layoutOf(pages[pages.length >> 1]).exercises.length;
  const most = Math.min(pages.length, Math.ceil(MOST_EXERCISES_ON_A_SHEET / perPage));
  return Array.from({ length: Math.ceil(pages.length / most) }, (_, at) =>
    pages.slice(at * most, (at + 1) * most),
  );
}

function pageSetupOf({ name, sheetMargin }: Paper): WriteSheet["pageSetup"] {
  const margin = sheetMargin / POINTS_PER_INCH;
  return {
    paperSize: isOfficePaper(name) ? name : undefined,
    orientation: "portrait",
    horizontalCentered: true,
    verticalCentered: true,
    margins: { left: margin, right: margin, top: margin, bottom: margin, header: 0, footer: 0 },
  };
}
