import { type Layout, edgesOf, total } from "./layout/layout";
import type { Page, PlacedImage } from "./layout/paginate";
import { type Paper, type Size, pageCornerOf } from "./layout/paper";
import { estimatedWidth } from "./layout/text";
import { DASHES, paint, rounded } from "./picture";

const FONTS = "'Noto Sans', 'Noto Sans JP', Helvetica, Arial, 'Hiragino Sans', 'Yu Gothic', sans-serif";
const SERIF = "'Noto Serif', Georgia, serif";
const ANCHORS = { Left: "start", Center: "middle", Right: "end" };
const MARGIN = 3;
const DASHED = `stroke-dasharray="${DASHES.join(" ")}"`;

export const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** A layout by itself, such as one puzzle. */
export function svgOf(layout: Layout, title: string): string {
  const size = { width: total(layout.columns) + 2 * MARGIN, height: total(layout.rows) + 2 * MARGIN };
  return drawing(title, size, [group(layout, MARGIN, MARGIN)]);
}

/** A page on its paper, as the PDF has it. */
export function pageAsSvg(page: Page, paper: Paper, title: string): string {
  const { rows, pieces, image } = page.contents();
  const { left, top } = pageCornerOf(paper, page.number);
  const [xs, ys] = [edgesOf(page.columns), edgesOf(rows)];
  const groups = pieces.map(({ layout, row, column, turned }) =>
    group(layout, left + xs[column], top + ys[row], turned),
  );
  return drawing(title, paper, image ? [...groups, imageElement(image, left, top)] : groups);
}

function imageElement({ bytes, box }: PlacedImage, left: number, top: number): string {
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const place = `x="${left + box[0]}" y="${top + box[1]}" width="${box[2] - box[0]}" height="${box[3] - box[1]}"`;
  return `<image ${place} href="data:image/jpeg;base64,${data}"/>`;
}

const drawing = (title: string, { width, height }: Size, elements: readonly string[]): string =>
  [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}pt" height="${height}pt" viewBox="0 0 ${width} ${height}" font-family="${FONTS}">`,
    `<title>${escaped(title)}</title>`,
    `<rect width="${width}" height="${height}" fill="#ffffff"/>`,
    ...elements,
    "</svg>\n",
  ].join("\n");

function group(layout: Layout, left: number, top: number, turned = false): string {
  const elements: string[] = [];
  paint(layout, {
    measure: estimatedWidth,
    fill(box, color) {
      const [left, top, right, bottom] = box.map(rounded);
      elements.push(`<path d="M${left} ${top}H${right}V${bottom}H${left}Z" fill="${color}"/>`);
    },
    stroke(segments, pen) {
      const path = segments.map((segment) => `M${segment.map(rounded).join(" ")}`).join("");
      const ends = pen.dashed ? DASHED : `stroke-linecap="square"`;
      elements.push(
        `<path d="${path}" fill="none" stroke="${pen.color}" stroke-width="${pen.width}" ${ends}/>`,
      );
    },
    trace(steps, pen, fill = "none") {
      const path = steps.map(({ verb, points }) => verb + points.flat().map(rounded).join(" ")).join("");
      const line = pen
        ? ` stroke="${pen.color}" stroke-width="${rounded(pen.width)}" stroke-linecap="round" stroke-linejoin="round"${pen.dashed ? ` ${DASHED}` : ""}`
        : "";
      elements.push(`<path d="${path}" fill="${fill}"${line}/>`);
    },
    write({ text, x, y, align, size, bold, serif, color }) {
      const face = `${bold ? ' font-weight="bold"' : ""}${serif ? ` font-family="${SERIF}"` : ""}`;
      const look = `font-size="${rounded(size)}"${face} fill="${color}"`;
      elements.push(
        `<text x="${rounded(x)}" y="${rounded(y)}" text-anchor="${ANCHORS[align]}" ${look}>${escaped(text)}</text>`,
      );
    },
  });
  const transform = `translate(${rounded(left)} ${rounded(top)})${turned ? " rotate(90)" : ""}`;
  return [`<g transform="${transform}">`, ...elements, "</g>"].join("\n");
}
