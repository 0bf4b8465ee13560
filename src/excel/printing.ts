import { type Area, addressOf, partOf } from "./address";
import { type Operation, operation } from "./operations";

/** The room on a page, in points, that both A4 and US Letter have inside our margins, less some slack. */
export const PAGE = { width: 459, height: 690 };

const MARGIN_POINTS = 36;

/**
 * Prints `area` as pages of `rowsPerPage` rows, each of which must fit `PAGE`. The scale stays at 100%, because
 * Excel ignores page breaks when it fits a sheet to pages; the paper size stays the person's own.
 */
export function printAsPages(area: Area, rowsPerPage: number): Operation[] {
  const setUp = operation(10, ({ worksheet: { pageLayout } }) => {
    pageLayout.setPrintArea(addressOf(area));
    pageLayout.orientation = "Portrait";
    pageLayout.centerHorizontally = true;
    pageLayout.leftMargin = MARGIN_POINTS;
    pageLayout.rightMargin = MARGIN_POINTS;
    pageLayout.topMargin = MARGIN_POINTS;
    pageLayout.bottomMargin = MARGIN_POINTS;
  });
  const breaks = Array.from({ length: Math.ceil(area.rows / rowsPerPage) - 1 }, (_, page) =>
    operation(2, ({ worksheet }) => {
      worksheet.horizontalPageBreaks.add(addressOf(partOf(area, (page + 1) * rowsPerPage, 0)));
    }),
  );
  return [setUp, ...breaks];
}
