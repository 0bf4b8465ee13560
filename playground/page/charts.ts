import type { SpreadsheetSkeleton, UniverRenderingContext } from "@univerjs/preset-sheets-core";
import type { Chart } from "../host";

const PAD = 34;

/** In pixels. The legend is always drawn under the columns. */
export function drawChart(
  canvas: UniverRenderingContext,
  skeleton: SpreadsheetSkeleton,
  { title, data, at, colours }: Chart,
): void {
  const { startX: left, startY: top } = skeleton.getCellWithCoordByIndex(at.startRow, at.startColumn, false);
  const { endX: right, endY: bottom } = skeleton.getCellWithCoordByIndex(at.endRow, at.endColumn, false);
  const valueAt = (row: number, column: number): unknown =>
    skeleton.worksheet.getCell(data.startRow + row, data.startColumn + column)?.v ?? "";
  const stacks = Array.from({ length: data.endColumn - data.startColumn }, (_, column) =>
    colours.map((_, row) => Number(valueAt(row + 1, column + 1))),
  );
  const tallest = Math.max(1, ...stacks.map((stack) => stack.reduce((sum, value) => sum + value, 0)));
  const [floor, pitch] = [bottom - 1.6 * PAD, (right - left - 2 * PAD) / stacks.length];
  const scale = (floor - top - 1.3 * PAD) / tallest;
  const box = (colour: string, x: number, y: number, width: number, height: number): void => {
    canvas.fillStyle = colour;
    canvas.fillRect(x, y, width, height);
  };
  const write = (
    words: unknown,
    x: number,
    y: number,
    size = 12,
    align: CanvasTextAlign = "center",
  ): void => {
    Object.assign(canvas, {
      fillStyle: "#404040",
      font: `${size}px sans-serif`,
      textAlign: align,
      textBaseline: "middle",
    });
    canvas.fillText(String(words), x, y);
  };
  box("#d9d9d9", left, top, right - left, bottom - top);
  box("#ffffff", left + 1, top + 1, right - left - 2, bottom - top - 2);
  write(title, (left + right) / 2, top + PAD / 1.6, 17);
  for (const value of [0, tallest]) write(value, left + PAD - 6, floor - value * scale, 12, "right");
  stacks.forEach((stack, column) => {
    const middle = left + PAD + (column + 0.5) * pitch;
    let y = floor;
    stack.forEach((value, row) =>
      box(colours[row], middle - pitch / 5, (y -= value * scale), pitch / 2.5, value * scale),
    );
    write(valueAt(0, column + 1), middle, floor + 12);
  });
  colours.forEach((colour, row) => {
    const x = (left + right) / 2 + (row - colours.length / 2) * 90;
    box(colour, x, bottom - 21, 9, 9);
    write(valueAt(row + 1, 0), x + 14, bottom - 16, 12, "left");
  });
}
