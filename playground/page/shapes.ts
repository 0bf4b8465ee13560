// Draws the host's shapes and charts on Univer's canvas, so that they scroll and zoom with the cells.
import type { FUniver } from "@univerjs/core/facade";
import {
  SheetExtension,
  type SpreadsheetSkeleton,
  type UniverRenderingContext,
} from "@univerjs/preset-sheets-core";
import type { Host, Shape } from "../host";
import { drawChart } from "./charts";

const PIXELS_PER_POINT = 4 / 3;
const OVER_BORDERS = 100;

/** In multiples of the line's weight. */
function dashesOf(style: string): number[] {
  const dash = style.startsWith("Long") ? [8, 3] : style.startsWith("System") ? [3, 1] : [4, 3];
  return (style.match(/Dash|Dot/g) ?? []).flatMap((part) => (part === "Dash" ? dash : [1, 1]));
}

function drawOutline(canvas: UniverRenderingContext, shape: Shape): void {
  const { left, top, width, height, rises, fill, lineFormat } = shape;
  canvas.beginPath();
  if (shape.type === "Line") {
    canvas.moveTo(left, rises ? top + height : top);
    canvas.lineTo(left + width, rises ? top : top + height);
  } else {
    canvas.rect(left, top, width, height);
    canvas.globalAlpha = 1 - fill.transparency;
    canvas.fillStyle = fill.foregroundColor || "transparent";
    canvas.fill();
  }
  if (!lineFormat.visible) return;
  canvas.globalAlpha = 1 - lineFormat.transparency;
  canvas.strokeStyle = lineFormat.color;
  canvas.lineWidth = lineFormat.weight;
  canvas.setLineDash(dashesOf(lineFormat.dashStyle).map((length) => length * lineFormat.weight));
  canvas.stroke();
}

function drawText(canvas: UniverRenderingContext, { text, font, textFrame: frame, ...box }: Shape): void {
  const [left, right] = [box.left + frame.leftMargin, box.left + box.width - frame.rightMargin];
  const [top, bottom] = [box.top + frame.topMargin, box.top + box.height - frame.bottomMargin];
  const x = { Left: left, Right: right }[frame.horizontalAlignment] ?? (left + right) / 2;
  const y = { Top: top, Bottom: bottom }[frame.verticalAlignment] ?? (top + bottom) / 2;
  if (frame.horizontalOverflow === "Clip" && frame.verticalOverflow === "Clip") canvas.clip();
  canvas.globalAlpha = 1;
  canvas.fillStyle = font.color;
  canvas.font = `${font.italic ? "italic " : ""}${font.bold ? "bold " : ""}${font.size}px "${font.name}", sans-serif`;
  canvas.textAlign = frame.horizontalAlignment.toLowerCase() as CanvasTextAlign;
  canvas.textBaseline = frame.verticalAlignment.toLowerCase() as CanvasTextBaseline;
  canvas.fillText(text, x, y);
}

class ShapeLayer extends SheetExtension {
  override uKey = "shapes";
  protected override Z_INDEX = OVER_BORDERS;

  constructor(private readonly host: Host) {
    super();
  }

  override draw(canvas: UniverRenderingContext, _scale: unknown, skeleton: SpreadsheetSkeleton): void {
    const { worksheet } = skeleton;
    for (const chart of this.host.charts(worksheet.getSheetId())) {
      canvas.save();
      drawChart(canvas, skeleton, chart);
      canvas.restore();
    }
    for (const shape of this.host.shapes(worksheet.getSheetId())) {
      if (!shape.visible) continue;
      canvas.save();
      canvas.scale(PIXELS_PER_POINT, PIXELS_PER_POINT);
      drawOutline(canvas, shape);
      if (shape.text) drawText(canvas, shape);
      canvas.restore();
    }
  }
}

export function showShapes(univerAPI: FUniver, host: Host): void {
  const workbook = univerAPI.getActiveWorkbook()!;
  univerAPI.registerSheetMainExtension(workbook.getId(), new ShapeLayer(host));
  let drawn: (readonly unknown[])[] = [];
  let frame = 0;
  function redraw(): void {
    frame = 0;
    const sheet = workbook.getActiveSheet();
    const shapes = [host.shapes(sheet.getSheetId()), host.charts(sheet.getSheetId())];
    if (shapes.some((some, index) => some !== drawn[index])) sheet.refreshCanvas();
    drawn = shapes;
  }
  host.onStateChange(() => (frame ||= requestAnimationFrame(redraw)));
  redraw();
}
