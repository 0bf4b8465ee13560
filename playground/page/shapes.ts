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
const LINE_HEIGHT = 1.22;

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
    if (shape.geometricShapeType === "Ellipse")
      canvas.ellipse(left + width / 2, top + height / 2, width / 2, height / 2, 0, 0, 2 * Math.PI);
    else canvas.rect(left, top, width, height);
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

/** A text box wraps between words, and between Japanese characters. */
function linesOf(canvas: UniverRenderingContext, text: string, width: number): string[] {
  const lines = [""];
  for (const piece of text.match(/[!-\u2e7f]+ *|./gu) ?? []) {
    const last = lines[lines.length - 1];
    if (last && canvas.measureText((last + piece).trimEnd()).width > width) lines.push(piece);
    else lines[lines.length - 1] += piece;
  }
  return lines;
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
  const lines = linesOf(canvas, text, right - left);
  const above = { Top: 0, Bottom: lines.length - 1 }[frame.verticalAlignment] ?? (lines.length - 1) / 2;
  lines.forEach((line, index) => canvas.fillText(line, x, y + (index - above) * LINE_HEIGHT * font.size));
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
