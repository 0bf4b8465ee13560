// A layout's free shapes as DrawingML, which the library cannot write.
import { type Layout, edgesOf } from "../layout/layout";
import {
  type Bounds,
  type Figure,
  type Inscription,
  type ShapePoint,
  outlineOf,
  pointInBounds,
} from "../layout/shapes";
import { estimatedWidth } from "../layout/text";
import { escaped } from "../svg";

const emu = (points: number): number => Math.round(points * 12_700);
const ELEMENTS = { M: "moveTo", L: "lnTo", C: "cubicBezTo", Z: "close" };

/** Shapes float above the cells, so a pale one that belongs under a digit lets it show through. */
function paintOf(color: string | undefined, isUnder: boolean): string {
  if (!color) return "<a:noFill/>";
  const alpha = isUnder ? '<a:alpha val="45000"/>' : "";
  return `<a:solidFill><a:srgbClr val="${color.slice(1).toUpperCase()}">${alpha}</a:srgbClr></a:solidFill>`;
}

interface Drawn {
  readonly bounds: Bounds;
  readonly look: string;
  readonly body?: string;
}

function figure(shape: Figure, cell: Bounds): Drawn {
  const path = outlineOf(shape, cell);
  const [xs, ys] = [0, 1].map((axis) => path.flatMap(({ points }) => points.map((point) => point[axis])));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  // A path may not have a side of no length.
  const [right, bottom] = [Math.max(left + 0.1, ...xs), Math.max(top + 0.1, ...ys)];
  const point = ([x, y]: ShapePoint): string => `<a:pt x="${emu(x - left)}" y="${emu(y - top)}"/>`;
  const steps = path.map(
    ({ verb, points }) => `<a:${ELEMENTS[verb]}>${points.map(point).join("")}</a:${ELEMENTS[verb]}>`,
  );
  const { pen, fill, over } = shape;
  const dashes = pen?.dashed ? '<a:prstDash val="dash"/>' : "";
  const look =
    `<a:custGeom><a:avLst/><a:gdLst/><a:ahLst/><a:cxnLst/><a:rect l="0" t="0" r="r" b="b"/><a:pathLst>` +
    `<a:path w="${emu(right - left)}" h="${emu(bottom - top)}">${steps.join("")}</a:path></a:pathLst></a:custGeom>` +
    `${paintOf(fill, !over)}<a:ln w="${emu(pen?.width ?? 0)}" cap="rnd">${paintOf(pen?.color, !over)}${dashes}<a:round/></a:ln>`;
  return { bounds: [left, top, right, bottom], look };
}

function inscription({ at, text, size, bold, color = "#000000" }: Inscription, cell: Bounds): Drawn {
  const [x, y] = pointInBounds(cell, at);
  const half = (estimatedWidth(text) * size) / 2 + 1;
  return {
    bounds: [x - half, y - 0.7 * size, x + half, y + 0.7 * size],
    look: '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom><a:noFill/><a:ln><a:noFill/></a:ln>',
    body:
      '<xdr:txBody><a:bodyPr wrap="none" lIns="0" tIns="0" rIns="0" bIns="0" anchor="ctr"/><a:p><a:pPr algn="ctr"/><a:r>' +
      `<a:rPr sz="${Math.round(100 * size)}" b="${bold ? 1 : 0}">${paintOf(color, false)}<a:latin typeface="Arial"/></a:rPr>` +
      `<a:t>${escaped(text)}</a:t></a:r></a:p></xdr:txBody>`,
  };
}

/** The column or row that holds a place, and how far into it that is. */
function within(edges: readonly number[], place: number): [index: number, offset: number] {
  const after = edges.findIndex((edge) => edge > place);
  const index = after < 0 ? edges.length - 1 : Math.max(0, after - 1);
  return [index, emu(Math.max(0, place - edges[index]))];
}

/** For a layout that starts in `firstRow`. Each is tied to cells, so it follows whatever width the columns get. */
export function anchorsOf({ columns, rows, shapes }: Layout, firstRow: number, firstId: number): string[] {
  const [xs, ys] = [edgesOf(columns), edgesOf(rows)];
  const marker = (name: string, x: number, y: number): string => {
    const [[column, across], [row, down]] = [within(xs, x), within(ys, y)];
    return `<xdr:${name}><xdr:col>${column}</xdr:col><xdr:colOff>${across}</xdr:colOff><xdr:row>${firstRow + row}</xdr:row><xdr:rowOff>${down}</xdr:rowOff></xdr:${name}>`;
  };
  return [...shapes.filter(({ over }) => !over), ...shapes.filter(({ over }) => over)].map((shape, index) => {
    const { row, column, rows, columns } = shape.area;
    const cell: Bounds = [xs[column], ys[row], xs[column + columns], ys[row + rows]];
    const {
      bounds,
      look,
      body = "",
    } = shape.kind === "text" ? inscription(shape, cell) : figure(shape, cell);
    const [left, top, right, bottom] = bounds;
    const id = firstId + index + 2;
    return (
      `<xdr:twoCellAnchor>${marker("from", left, top)}${marker("to", right, bottom)}<xdr:sp macro="" textlink="">` +
      `<xdr:nvSpPr><xdr:cNvPr id="${id}" name="Shape ${id}"/><xdr:cNvSpPr/></xdr:nvSpPr><xdr:spPr><a:xfrm>` +
      `<a:off x="${emu(left)}" y="${emu(top)}"/><a:ext cx="${emu(right - left)}" cy="${emu(bottom - top)}"/></a:xfrm>` +
      `${look}</xdr:spPr>${body}</xdr:sp><xdr:clientData/></xdr:twoCellAnchor>`
    );
  });
}

export const drawingOf = (anchors: readonly string[]): string =>
  '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n' +
  '<xdr:wsDr xmlns:xdr="http://schemas.openxmlformats.org/drawingml/2006/spreadsheetDrawing" ' +
  `xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main">${anchors.join("")}</xdr:wsDr>`;
