// A book's pages of words: the title, the copyright, the contents and the dividers.
import { type Band, heightOf } from "../layout/compose";
import { space } from "../layout/headings";
import { type Stroke, type Style, inWholePixels } from "../layout/layout";
import { type Run, slotOf } from "../layout/paginate";
import { split } from "../puzzles/choose";
import {
  BLACK,
  GREY,
  HAIRLINE,
  WHITE,
  clipped,
  fittedLines,
  headingAlign,
  leastType,
  textBandsOf,
  typeIn,
} from "../puzzles/design";
import { type PrintContext, footerOf } from "../puzzles/tiles";
import { bookWords } from "../words";

const ONE = { across: 1, down: 1 };
const DARK = "#262626";

export const heightOfPage = (context: PrintContext): number =>
  slotOf(context.paper, ONE, [], footerOf(context)).height;

/** Blocks of bands on as many pages as they need. None is parted. */
export function flowed(context: PrintContext, blocks: readonly Band[][]): Run[] {
  const pages = split(blocks, (block, page) => heightOf([...page.flat(), ...block]) > heightOfPage(context));
  return pages.map((page) => ({ ...ONE, tiles: [], heading: page.flat(), mark: "" }));
}

const gap = (height: number): Band => space(inWholePixels(height));

function rule(pen: Stroke, from = 0, to = 1, height = 9): Band {
  return { height, fields: [{ text: "", style: { size: 7 }, underline: pen, from, to }] };
}

const filled = (bands: readonly Band[], fill: string): Band[] =>
  bands.map(({ height, fields: [field = { text: "", style: { size: 7 } }] }) => ({
    height,
    fields: [{ ...field, style: { ...field.style, fill, color: WHITE } }],
  }));

const displayAlign = ({ design }: PrintContext): Style["align"] =>
  design.style === "modern" ? "Left" : "Center";

/** Large words, set off in the style's own way. */
function display(context: PrintContext, text: string, size: number): Band[] {
  const { design, paper } = context;
  const style = typeIn(design, Math.round(size), { bold: true, align: displayAlign(context) });
  const lines = fittedLines(text, 0.92 * paper.room.width, style, 4, typeIn(design, 13).size);
  const [thick, thin] = [
    { width: 2.25, color: BLACK },
    { width: 0.75, color: BLACK },
  ];
  switch (design.style) {
    case "modern":
      return [...lines, rule({ width: 4.5, color: BLACK }, 0, 0.25, 15), gap(21)];
    case "classic":
      return [
        rule(thick),
        rule(thin, 0, 1, 3.75),
        gap(18),
        ...lines,
        rule(thin, 0, 1, 18),
        rule(thick, 0, 1, 3.75),
        gap(24),
      ];
    case "bold":
      return [...filled([gap(27), ...lines, gap(27)], DARK), gap(24)];
  }
}

const under = (context: PrintContext, text: string, size: number, more?: Partial<Style>): Band[] =>
  text
    ? fittedLines(
        text,
        context.paper.room.width,
        typeIn(context.design, size, { align: displayAlign(context), ...more }),
        3,
        leastType(context.design),
      )
    : [];

/** `top` stands `share` of the way down the spare room, and `bottom` near the foot. */
function displayPage(context: PrintContext, share: number, top: Band[], bottom: Band[] = []): Run {
  const spare = Math.max(0, heightOfPage(context) - heightOf([...top, ...bottom]));
  // Excel limits the height of a row.
  const gaps = (height: number): Band[] => [gap(height / 2), gap(height / 2)];
  const heading = [
    ...gaps(spare * share),
    ...top,
    ...(bottom.length > 0 ? [...gaps(spare * (0.92 - share)), ...bottom] : []),
  ];
  return { ...ONE, tiles: [], heading, unnumbered: true, mark: "" };
}

export interface Titles {
  readonly title: string;
  readonly subtitle: string;
  readonly author: string;
}

/** `extent` says what the book holds. */
export const titlePage = (context: PrintContext, { title, subtitle, author }: Titles, extent: string): Run =>
  displayPage(
    context,
    0.3,
    [
      ...display(context, title, context.paper.room.width / 9.5),
      ...under(context, subtitle, 17),
      gap(subtitle ? 12 : 0.75),
      ...under(context, extent, 12, { color: GREY }),
    ],
    under(context, author, 16, { bold: true }),
  );

export function copyrightPage(context: PrintContext, { title, author }: Titles, year: number): Run {
  const style = typeIn(context.design, 9, { align: headingAlign(context.design) });
  const { width } = context.paper.room;
  const paragraphs = bookWords(context.words)
    .copyright(year, author)
    .flatMap((text) => [gap(style.size * 0.7), ...textBandsOf(text, width, style)]);
  return displayPage(context, 1, [...textBandsOf(title, width, { ...style, bold: true }), ...paragraphs]);
}

/** `above` is its number, and `below` its other lines. */
export const dividerPage = (
  context: PrintContext,
  above: string,
  name: string,
  below: readonly string[],
): Run =>
  displayPage(context, 0.36, [
    ...under(context, above, 13, { color: GREY }),
    gap(9),
    ...display(context, name, context.paper.room.width / 11),
    ...below.flatMap((line, index) => [
      ...under(context, line, index === 0 ? 17 : 12, index === 0 ? {} : { color: GREY }),
      gap(9),
    ]),
  ]);

/** At the top of a page of words. */
export function chapterHeading(context: PrintContext, text: string): Band[] {
  const style = typeIn(context.design, 20, { bold: true, align: headingAlign(context.design) });
  return [...textBandsOf(text, context.paper.room.width, style), gap(12)];
}

export function contentsPages(
  context: PrintContext,
  entries: readonly { name: string; page: number }[],
): Run[] {
  const [left, right] = (["Left", "Right"] as const).map((align) => typeIn(context.design, 12, { align }));
  const lines = entries.map(({ name, page }): Band[] => {
    const rows = textBandsOf(name, 0.8 * context.paper.room.width, left).map(
      ({ height, fields: [{ text }] }) => ({
        height,
        fields: [{ text: clipped(String(text), context.paper.room.width, left), style: left, to: 0.85 }],
      }),
    );
    const last = rows.pop() as Band;
    return [
      gap(7.5),
      ...rows,
      { ...last, fields: [...last.fields, { text: page, style: right, from: 0.85 }] },
      rule(HAIRLINE, 0, 1, 7.5),
    ];
  });
  return flowed(context, [
    [gap(24), ...chapterHeading(context, bookWords(context.words).contents)],
    ...lines,
  ]);
}
