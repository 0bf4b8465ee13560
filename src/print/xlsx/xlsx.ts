// A workbook that prints as the PDF does, and checks its exercises with no add-in and no macro.
import type { ReportProgress } from "../../common/progress";
import { absolute } from "../layout/area";
import { type Page, type Printout, inSameColumns, layoutOf } from "../layout/paginate";
import type { Paper } from "../layout/paper";
import { onCustomPaper } from "./customPaper";
import type { WriteOptions, WriteSheet } from "./library";
import { styleMaker } from "./styles";
import { MEASURING_FONT, drawPages } from "./worksheet";

const POINTS_PER_INCH = 72;
// More would make typing slow, with all their conditional formats.
const MOST_EXERCISES_ON_A_SHEET = 300;

export async function writeXlsx(
  { title, paper, parts }: Printout,
  report?: ReportProgress,
): Promise<Uint8Array> {
  const styleOf = styleMaker();
  const pageCount = parts.reduce((count, { pages }) => count + pages.length, 0);
  let pagesDone = 0;
  const sheets: WriteSheet[] = [];
  const namedRanges: WriteOptions["namedRanges"] = [];
  for (const part of parts) {
    for (const [index, pages] of inSameColumns(part.pages).flatMap(inSheets).entries()) {
      const name = index === 0 ? part.name : `${part.name} ${index + 1}`;
      const { contents, area } = drawPages(pages, styleOf, () => report?.(pagesDone++, pageCount));
      sheets.push({
        ...contents,
        name,
        view: { showGridLines: false },
        pageSetup: pageSetupOf(paper),
        // With no password, so that a teacher can lift it.
        protection: { sheet: true },
      });
      // The library's own `printArea` leaves out the quotes that a name such as "Puzzles 2" needs.
      const range = `'${name.replaceAll("'", "''")}'!${absolute(area)}`;
      namedRanges.push({ name: "_xlnm.Print_Area", scope: name, range });
    }
  }
  const { writeXlsx: write } = await import(/* webpackChunkName: "hucre" */ "hucre/xlsx");
  const workbook = await write({
    sheets,
    namedRanges,
    defaultFont: MEASURING_FONT,
    properties: { title, creator: "Cell Puzzles", lastModifiedBy: "Cell Puzzles" },
  });
  return paper.name === "6x9" ? onCustomPaper(workbook, paper) : workbook;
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
    paperSize: name === "6x9" ? undefined : name,
    orientation: "portrait",
    horizontalCentered: true,
    verticalCentered: true,
    margins: { left: margin, right: margin, top: margin, bottom: margin, header: 0, footer: 0 },
  };
}
