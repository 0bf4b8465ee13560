// Room for the timing in columns that are a person's.
import { WHOLE_SHEET, bounding, contains } from "../../../excel/address";
import { cellSize } from "../../../excel/formatting";
import { labelWidthOf } from "../../../excel/labels";
import { type Room, roomForNumbers } from "../../../excel/numberCells";
import { allQueries, each, usedPart } from "../../../excel/queries";
import type { Query } from "../../../excel/roundTrip";
import { TIMING, VERDICT, singleCellsOf } from "../sheet/frame";
import { TIMING_WIDTHS } from "../sheet/playSheet";

// The label is about as wide as the seconds.
const SHAPE = { length: 10, areWhole: false };
// In points. In less than about the usual width, the timing would shrink past reading.
const LEAST_WIDTH = 45;

const PLACES = singleCellsOf(TIMING);
const COLUMNS = { ...TIMING, row: 0, rows: WHOLE_SHEET.rows };

/** The timing shrinks to fit. A column that is too narrow for that is widened, unless other cells would change with it. */
export const roomForTiming: Query<Room[]> = (sheet) => {
  const collect = allQueries({
    shrinking: roomForNumbers(TIMING, SHAPE),
    widths: each(PLACES.map(labelWidthOf)),
    used: usedPart(COLUMNS),
  })(sheet);
  return () => {
    const { shrinking, widths, used } = collect();
    const areFree = !used || contains(bounding([TIMING, VERDICT]), used);
    return widths.map((width, index) =>
      areFree && width > 0 && width < LEAST_WIDTH
        ? {
            make: [cellSize(PLACES[index], { width: TIMING_WIDTHS[index] }), ...shrinking[index].make],
            undo: [cellSize(PLACES[index], { width }), ...shrinking[index].undo],
          }
        : shrinking[index],
    );
  };
};
