// Draws pages on one sheet, and sets it up to print them.
import { PuzzleError } from "../common/errors";
import { stacked } from "../print/layout/compose";
import { inCells } from "../print/layout/inCells";
import { type Layout, edgesOf } from "../print/layout/layout";
import { type Page, inSameColumns, layoutOf } from "../print/layout/paginate";
import { type Paper, isOfficePaper } from "../print/layout/paper";
import type { DrawnShape } from "../print/layout/shapes";
import { type Area, areaOf, partOf } from "./address";
import { hideGridlines } from "./formatting";
import { labelWidthOf, rowHeightOf } from "./labels";
import { drawLayout } from "./layout";
import { type Operation, type Operations, operation } from "./operations";
import { each } from "./queries";
import { type Query, isFault, targetsFor } from "./roundTrip";
import { drawShapes } from "./shapes";
import { write } from "./write";
import type { SheetRef, ActionContext } from "./actionContext";

/** Excel takes 1,026 page breaks. */
export const MOST_PAGES_ON_A_SHEET = 1027;

const CORNER = areaOf("A1");

/** Each becomes a few of Excel's, and it grows slow with thousands. */
const MOST_SHAPES = 2000;

export interface DrawnPages {
  readonly operations: Operations;
  /** Where each page stands. */
  readonly areas: readonly Area[];
  /** What floats over the cells, with the sizes that the sheet is asked to have. `drawPageShapes` draws it. */
  readonly floating: Pick<Layout, "shapes" | "columns" | "rows">;
}

/**
 * Pages go one under another. Where their columns change, as from puzzles to compact answers, they go on in new
 * columns, below and to the right, and in a print area of their own.
 */
export function drawPages(pages: readonly Page[], paper: Paper): DrawnPages {
  const drawings: Operations[] = [];
  const printAreas: Area[] = [];
  const areas: Area[] = [];
  const floating = { shapes: [] as DrawnShape[], columns: [] as number[], rows: [] as number[] };
  let corner = CORNER;
  for (const group of inSameColumns(pages)) {
    const plain = group.map((page) => inCells(layoutOf(page)));
    const starts = edgesOf(plain.map((page) => page.rows.length));
    const whole = partOf(corner, 0, 0, starts[plain.length], plain[0].columns.length);
    const layout = stacked(plain);
    drawings.push(drawLayout(layout, whole));
    for (const shape of layout.shapes) {
      const { row, column, rows, columns } = shape.area;
      floating.shapes.push({ ...shape, area: partOf(whole, row, column, rows, columns) });
    }
    floating.columns = floating.columns.concat(layout.columns);
    floating.rows = floating.rows.concat(layout.rows);
    printAreas.push(whole);
    areas.push(
      ...plain.map((page, index) => partOf(whole, starts[index], 0, page.rows.length, whole.columns)),
    );
    corner = partOf(whole, whole.rows, whole.columns);
  }
  requireDrawable(floating.shapes);
  const breaks = areas.slice(1).map(breakAbove);
  return { operations: [hideGridlines, drawings, setUpPrinting(printAreas, paper), breaks], areas, floating };
}

function requireDrawable(shapes: readonly DrawnShape[]): void {
  // Office.js has no free form to fill, as the figures for infants need.
  if (shapes.some((shape) => shape.kind === "polygon" && shape.points.length !== 4))
    throw new PuzzleError("impossible", "A sheet cannot show these figures", {
      details: { fault: "shapes" },
    });
  if (shapes.length > MOST_SHAPES)
    throw new PuzzleError("too-large", "A sheet cannot hold so many clues", {
      details: { fault: "many-shapes" },
    });
}

/** On a sheet that has its pages. Excel rounds the sizes that it is given, so one row or column of each size is read. */
export async function drawPageShapes(
  context: ActionContext,
  sheet: SheetRef,
  { floating }: DrawnPages,
): Promise<void> {
  const { shapes } = floating;
  if (shapes.length === 0) return;
  const measured = (asked: readonly number[], sizeAt: (index: number) => Query<number>): Query<number[]> => {
    const distinct = [...new Set(asked)];
    const query = each(distinct.map((size) => sizeAt(asked.indexOf(size))));
    return (proxy) => {
      const collect = query(proxy);
      return () => {
        const found = collect();
        return asked.map((size) => found[distinct.indexOf(size)]);
      };
    };
  };
  const { columns, rows } = await context.read(sheet, {
    columns: measured(floating.columns, (column) => labelWidthOf(partOf(CORNER, 0, column))),
    rows: measured(floating.rows, (row) => rowHeightOf(partOf(CORNER, row, 0))),
  });
  // A killer's sums have thin rows of their own, and a clue goes by the whole cell.
  for (const { area } of shapes) {
    const height = rows.slice(area.row, area.row + area.rows).reduce((sum, one) => sum + one);
    rows.fill(height / area.rows, area.row, area.row + area.rows);
  }
  await write(context, sheet, drawShapes(floating, CORNER, { columns, rows }, "page"));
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
