// A layout's labels as small text boxes, for a grid whose cells must keep their addresses.
import { type Layout, edgesOf, total } from "../sheet/layout";
import type { Area } from "./address";
import { type Operation, operation } from "./operations";
import type { Query } from "./roundTrip";

/** Where some cells are on their sheet, in points. */
export interface Frame {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Excel rounds sizes to the screen's pixels, so on a sheet that exists this is truer than adding them up. */
export const frameOf =
  (area: Area): Query<Frame> =>
  (sheet) => {
    const range = sheet.range(area).load("left,top,width,height");
    return () => ({ left: range.left, top: range.top, width: range.width, height: range.height });
  };

const prefixOf = (owner: string): string => `cellPuzzles.${owner}.`;

const CHARACTER_TO_SIZE = 0.62;
const LINE_TO_SIZE = 1.25;
const INSET = 1;

/** Each box covers only its cell's corner, so that the cell can still be clicked. */
export function drawLabels({ labels, columns, rows }: Layout, frame: Frame, owner: string): Operation[] {
  const [lefts, tops] = [edgesOf(columns), edgesOf(rows)];
  return labels.map(({ area, text, size }, index) =>
    operation(24, ({ worksheet }) => {
      const box = worksheet.shapes.addTextBox(String(text));
      box.name = prefixOf(owner) + index;
      box.left = frame.left + (lefts[area.column] * frame.width) / total(columns) + INSET;
      box.top = frame.top + (tops[area.row] * frame.height) / total(rows);
      box.width = String(text).length * size * CHARACTER_TO_SIZE + 2 * INSET;
      box.height = size * LINE_TO_SIZE;
      box.fill.clear();
      box.lineFormat.visible = false;
      box.textFrame.set({ leftMargin: 0, rightMargin: 0, topMargin: 0, bottomMargin: 0 });
      box.textFrame.textRange.font.set({ size, color: "#000000" });
    }),
  );
}

/** Finds the labels that `owner` drew, and gives the operations that take them off. */
export const labelsOf =
  (owner: string): Query<Operation[]> =>
  ({ worksheet }) => {
    const shapes = worksheet.shapes.load("items/id,items/name");
    return () =>
      shapes.items
        .filter(({ name }) => name.startsWith(prefixOf(owner)))
        .map(({ id }) => operation(3, (later) => later.worksheet.shapes.getItem(id).delete()));
  };
