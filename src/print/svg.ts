import { type Layout, total } from "./layout/layout";
import { type Page, layoutOf } from "./layout/paginate";
import { type Paper, type Size, cornerOf } from "./layout/paper";
import { estimatedWidth } from "./layout/text";
import { DASHES, paint, rounded } from "./picture";

const FONTS = "'Noto Sans JP', Helvetica, Arial, 'Hiragino Sans', 'Yu Gothic', sans-serif";
const ANCHORS = { Left: "start", Center: "middle", Right: "end" };
const MARGIN = 3;

const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** A layout by itself, such as one puzzle. */
export function svgOf(layout: Layout, title: string): string {
  const size = { width: total(layout.columns) + 2 * MARGIN, height: total(layout.rows) + 2 * MARGIN };
  return drawing(layout, title, size, { left: MARGIN, top: MARGIN });
}

/** A page on its paper, as the PDF has it. */
export const pageAsSvg = (page: Page, paper: Paper, title: string): string =>
  drawing(layoutOf(page), title, paper, cornerOf(paper, page.number));

function drawing(
  layout: Layout,
  title: string,
  { width, height }: Size,
  corner: { left: number; top: number },
): string {
  const elements: string[] = [];
  paint(layout, {
    measure: estimatedWidth,
    fill(box, color) {
      const [left, top, right, bottom] = box.map(rounded);
      elements.push(`<path d="M${left} ${top}H${right}V${bottom}H${left}Z" fill="${color}"/>`);
    },
    stroke(segments, pen) {
      const path = segments.map((segment) => `M${segment.map(rounded).join(" ")}`).join("");
      const ends = pen.dashed ? `stroke-dasharray="${DASHES.join(" ")}"` : `stroke-linecap="square"`;
      elements.push(
        `<path d="${path}" fill="none" stroke="${pen.color}" stroke-width="${pen.width}" ${ends}/>`,
      );
    },
    write({ text, x, y, align, size, bold, color }) {
      const look = `font-size="${rounded(size)}"${bold ? ' font-weight="bold"' : ""} fill="${color}"`;
      elements.push(
        `<text x="${rounded(x)}" y="${rounded(y)}" text-anchor="${ANCHORS[align]}" ${look}>${escaped(text)}</text>`,
      );
    },
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}pt" height="${height}pt" viewBox="0 0 ${width} ${height}">`,
    `<title>${escaped(title)}</title>`,
    `<rect width="${width}" height="${height}" fill="#ffffff"/>`,
    `<g transform="translate(${rounded(corner.left)} ${rounded(corner.top)})" font-family="${FONTS}">`,
    ...elements,
    "</g>",
    "</svg>\n",
  ].join("\n");
}
