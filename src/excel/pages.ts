// Draws pages on one sheet, and sets it up to print them.
import { stacked } from "../sheet/compose";
import { inCells } from "../sheet/inCells";
import { edgesOf } from "../sheet/layout";
import { type Page, inSameColumns } from "../sheet/paginate";
import type { Paper } from "../sheet/paper";
import { type Area, addressOf, areaOf, partOf } from "./address";
import { hideGridlines } from "./formatting";
import { drawLayout } from "./layout";
import { type Operation, type Operations, operation } from "./operations";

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
    const plain = group.map(inCells);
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

/**
 * The scale stays at 100%, because Excel ignores page breaks when it fits a sheet to pages. The paper stays the
 * printer's own, since a printer can refuse another; every page fits both A4 and Letter.
 */
function setUpPrinting(printAreas: readonly Area[], { sheetMargin }: Paper): Operation {
  return operation(10, ({ worksheet: { pageLayout } }) => {
    pageLayout.orientation = "Portrait";
    pageLayout.centerHorizontally = true;
    pageLayout.leftMargin = sheetMargin;
    pageLayout.rightMargin = sheetMargin;
    pageLayout.topMargin = sheetMargin;
    pageLayout.bottomMargin = sheetMargin;
    pageLayout.setPrintArea(printAreas.map(addressOf).join(","));
  });
}
