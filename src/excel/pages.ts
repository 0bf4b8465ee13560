// Draws pages on one sheet, and sets it up to print them.
import { PuzzleError } from "../common/errors";
import { stacked } from "../print/layout/compose";
import { inCells } from "../print/layout/inCells";
import { edgesOf } from "../print/layout/layout";
import { type Page, inSameColumns, layoutOf } from "../print/layout/paginate";
import { type Paper, isOfficePaper } from "../print/layout/paper";
import { type Area, areaOf, partOf } from "./address";
import { hideGridlines } from "./formatting";
import { drawLayout } from "./layout";
import { type Operation, type Operations, operation } from "./operations";
import { isFault, targetsFor } from "./roundTrip";
import type { SheetRef, ActionContext } from "./actionContext";

/** Excel takes 1,026 page breaks. */
export const MOST_PAGES_ON_A_SHEET = 1027;

export interface DrawnPages {
  readonly operations: Operations;
  /** Where each page stands. */
  readonly areas: readonly Area[];
}

/**
 * Pages go one under another. Where their columns change, as from puzzles to compact answers, they go on in new
 * columns, below and to the right, and in a print area of their own.
 */
export function drawPages(pages: readonly Page[], paper: Paper): DrawnPages {
  const drawings: Operations[] = [];
  const printAreas: Area[] = [];
  const areas: Area[] = [];
  let corner = areaOf("A1");
  for (const group of inSameColumns(pages)) {
    const plain = group.map((page) => inCells(layoutOf(page)));
    if (plain.some(({ shapes }) => shapes.length > 0)) {
      throw new PuzzleError("impossible", "Cells cannot show free shapes", { details: { fault: "shapes" } });
    }
    const starts = edgesOf(plain.map((page) => page.rows.length));
    const whole = partOf(corner, 0, 0, starts[plain.length], plain[0].columns.length);
    drawings.push(drawLayout(stacked(plain), whole));
    printAreas.push(whole);
    areas.push(
      ...plain.map((page, index) => partOf(whole, starts[index], 0, page.rows.length, whole.columns)),
    );
    corner = partOf(whole, whole.rows, whole.columns);
  }
  const breaks = areas.slice(1).map(breakAbove);
  return { operations: [hideGridlines, drawings, setUpPrinting(printAreas, paper), breaks], areas };
}

const breakAbove = ({ row }: Area): Operation =>
  operation(2, ({ worksheet }) => void worksheet.horizontalPageBreaks.add(`A${row + 1}`));

/** The scale stays at 100%, because Excel ignores page breaks when it fits a sheet to pages. */
function setUpPrinting(printAreas: readonly Area[], { sheetMargin }: Paper): Operation {
  return operation(10, (sheet) => {
    const { pageLayout } = sheet.worksheet;
    pageLayout.orientation = "Portrait";
    pageLayout.centerHorizontally = true;
    pageLayout.leftMargin = sheetMargin;
    pageLayout.rightMargin = sheetMargin;
    pageLayout.topMargin = sheetMargin;
    pageLayout.bottomMargin = sheetMargin;
    pageLayout.setPrintArea(targetsFor(sheet, printAreas)[0]);
  });
}

// Excel has no paper of the sizes of paperbacks. Those pages print in the middle of the printer's own paper.
const PAPER_TYPES = { a4: "A4", letter: "Letter", b5: "B5", a5: "A5" } as const;

/** It has a batch of its own, because a printer can refuse a paper, which is no reason to lose the pages. */
export async function askForPaper(context: ActionContext, sheet: SheetRef, { name }: Paper): Promise<void> {
  if (!isOfficePaper(name)) return;
  const type = PAPER_TYPES[name];
  try {
    await context.retryAfterEdit(() =>
      context.send(context.finder(sheet), ({ worksheet }) => {
        worksheet.pageLayout.paperSize = type;
        return () => undefined;
      }),
    );
  } catch (error) {
    if (!isFault(error, "excel-error")) throw error;
  }
}
