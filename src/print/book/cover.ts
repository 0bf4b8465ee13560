// A paperback's cover as one page: the back, the spine and the front, with a bleed around them.
import { type Band, bandsIn, heightOf } from "../layout/compose";
import { space, textBand } from "../layout/headings";
import { EMPTY, type Layout, type Style } from "../layout/layout";
import type { Page, PlacedImage } from "../layout/paginate";
import type { Paper } from "../layout/paper";
import type { Bounds } from "../layout/shapes";
import { type Rated, printableOf } from "../printable";
import {
  type Design,
  LEAST,
  WHITE,
  clipped,
  fittedLines,
  textBandsOf,
  puzzleLook,
  typeIn,
} from "../puzzles/design";
import { bookWords } from "../words";
import type { BookPages } from "./pages";
import type { Book, CoverPicture } from "./settings";

const INCH = 72;
const BLEED = 0.125 * INCH;
const PAGE_THICKNESS = { white: 0.002252 * INCH, cream: 0.0025 * INCH };
const SPINE = { leastPages: 79, clearance: 0.0625 * INCH, lineToSize: 1.45, largest: 18 };
const BARCODE = { width: 2 * INCH, height: 1.2 * INCH, margin: 0.25 * INCH };
const POINTS_PER_PIXEL = INCH / 300;

const COLOURS: Record<Design["style"], { ground: string; ink: string; accent: string }> = {
  modern: { ground: "#12395b", ink: WHITE, accent: "#ffc845" },
  classic: { ground: "#f4ecd8", ink: "#2b2118", accent: "#8a2b22" },
  bold: { ground: "#ffd02e", ink: "#1a1a1a", accent: "#c62828" },
};

export interface Cover {
  readonly paper: Paper;
  readonly page: Page;
  /** Its width, in inches. */
  readonly spine: number;
  readonly hasSpineText: boolean;
  /** The pixels across that the picture would need to fill its place, if it has too few. */
  readonly wantedPixels?: number;
}

interface Item {
  readonly layout: Layout;
  readonly left: number;
  readonly top: number;
  readonly turned?: boolean;
}

const block = ([left, top, right, bottom]: Bounds, fill: string): Item => ({
  left,
  top,
  layout: {
    ...EMPTY,
    columns: [right - left],
    rows: [bottom - top],
    cells: [
      { area: { row: 0, column: 0, rows: 1, columns: 1 }, value: "", style: { size: LEAST.type, fill } },
    ],
  },
});

/** `sample` stands on the front where there is no picture. */
export function coverOf(
  book: Book,
  { context, titles, sections, count }: BookPages,
  sample: Rated,
  puzzles: number,
): Cover {
  const text = bookWords(context.words);
  const { width, height } = context.paper;
  const pages = count + (count % 2);
  const spine = pages * PAGE_THICKNESS[book.stock];
  const size = { width: 2 * (BLEED + width) + spine, height: height + 2 * BLEED };
  const { ground, ink, accent } = COLOURS[book.style];
  const type = (size: number, more?: Partial<Style>): Style => ({
    ...typeIn(book, size),
    size: Math.round(size),
    color: ink,
    ...more,
  });
  const margin = Math.round(width / 10);
  const inner = width - 2 * margin;
  const [back, front] = [BLEED + margin, BLEED + width + spine + margin];
  const words = (bands: readonly Band[], left: number, top: number): Item => ({
    layout: bandsIn([inner], bands),
    left,
    top,
  });
  const lines = (words: string, style: Style, most: number): Band[] =>
    words ? fittedLines(words, inner, style, most, 10) : [];

  // Two lines leave more room for the picture, unless that would make the title small.
  const twoLines = fittedLines(titles.title, inner, type(width / 7.5, { bold: true }), 2, width / 11);
  const large = twoLines.length <= 2 ? twoLines : lines(titles.title, type(width / 10, { bold: true }), 4);
  const head = [...large, space(6), ...lines(titles.subtitle, type(width / 21), 3)];
  const foot = lines(titles.author, type(width / 21, { bold: true }), 2);
  const [headTop, footTop] = [BLEED + margin, BLEED + height - 0.8 * margin - heightOf(foot)];
  const ribbon = { height: width / 11, top: footTop - (foot.length > 0 ? 0.45 * margin : 0) - width / 11 };
  const place: Bounds = [
    front,
    headTop + heightOf(head) + margin / 2,
    front + inner,
    ribbon.top - 0.6 * margin,
  ];
  const boast = [text.puzzleCount(puzzles), ...(book.largePrint ? [text.cover.largePrint] : [])].join(
    "  ·  ",
  );
  const items: Item[] = [
    block([0, 0, size.width, size.height], ground),
    words(head, front, headTop),
    block([front - margin, ribbon.top, size.width, ribbon.top + ribbon.height], accent),
    words(
      [
        textBand(
          boast,
          ribbon.height,
          type(width / 21, { bold: true, color: book.style === "modern" ? ground : WHITE }),
        ),
      ],
      front,
      ribbon.top,
    ),
    words(foot, front, footTop),
  ];
  const picture = book.picture && pictureIn(place, book.picture);
  if (!picture) {
    const side = Math.min(inner, place[3] - place[1]);
    const [left, top, pad] = [front + (inner - side) / 2, (place[1] + place[3] - side) / 2, side / 28];
    const printable = printableOf(context.printables, sample.kind);
    const needs = printable.needs(sample.kind);
    const { margin = 0 } = needs;
    const cell = (side - 2 * pad) / (sample.kind.size + 2 * margin);
    const look = puzzleLook({ ...book, largePrint: false }, cell, needs);
    // Long titles can leave too little room for it.
    if (look.given.size >= LEAST.type) {
      items.push(block([left, top, left + side, top + side], WHITE), {
        layout: printable.draw(sample, look, false),
        left: left + pad + margin * cell,
        top: top + pad + margin * cell,
      });
    }
  }

  const [right, bottom] = [BLEED + width - BARCODE.margin, BLEED + height - BARCODE.margin];
  const body = type(width / 30, { align: "Left" });
  const promise = [
    text.cover.oneAnswer,
    ...(book.answers === "back" ? [text.cover.answers] : []),
    ...(book.rules ? [text.cover.rules] : []),
  ];
  const blurb = [
    ...lines(titles.title, type(width / 15, { bold: true, align: "Left" }), 3),
    space(body.size),
    ...textBandsOf(context.words.sentences(promise), inner, body),
    space(1.5 * body.size),
  ];
  const amount = { ...body, bold: true, color: accent, align: "Right" } as const;
  const room = bottom - BARCODE.height - headTop - heightOf(blurb) - body.size;
  const pitch = Math.min(2 * body.size, room / sections.length);
  const list = sections.map(({ name, count }): Band => ({
    height: pitch,
    fields: [
      { text: clipped(name, inner, body), style: body, to: 0.85 },
      { text: count, style: amount, from: 0.85 },
    ],
  }));
  items.push(
    words(blurb, back, headTop),
    block([right - BARCODE.width, bottom - BARCODE.height, right, bottom], WHITE),
  );
  if (pitch >= 1.2 * body.size)
    items.push({
      layout: bandsIn([0.85 * inner, 0.15 * inner], list),
      left: back,
      top: headTop + heightOf(blurb),
    });

  const spineSize = Math.floor(Math.min(SPINE.largest, (spine - 2 * SPINE.clearance) / SPINE.lineToSize));
  const hasSpineText = pages >= SPINE.leastPages && spineSize >= LEAST.type;
  if (hasSpineText) {
    const length = height - 2 * margin;
    const share = titles.author ? 0.65 : 1;
    const [title, author] = [
      type(spineSize, { bold: true, align: titles.author ? "Left" : "Center" }),
      type(spineSize, { align: "Right" }),
    ];
    const field = (words: string, part: number, style: Style): Band["fields"][number] => ({
      // It shrinks, as far as a printer allows, before it is cut.
      text: clipped(words, part * length, { ...style, size: LEAST.type }),
      style,
    });
    const fields = [
      { ...field(titles.title, share, title), to: share },
      ...(titles.author ? [{ ...field(titles.author, 1 - share, author), from: share }] : []),
    ];
    items.push({
      layout: bandsIn([share * length, (1 - share) * length], [{ height: spine, fields }]),
      left: BLEED + width + spine,
      top: BLEED + margin,
      turned: true,
    });
  }
  return {
    paper: { ...context.paper, ...size, room: size, innerMargin: 0 },
    page: pageOf(items, picture?.image),
    spine: spine / INCH,
    hasSpineText,
    wantedPixels: picture?.wantedPixels,
  };
}

/** As large as fits, but never below 300 pixels to the inch. */
function pictureIn(
  [left, top, right, bottom]: Bounds,
  { jpeg, width, height }: CoverPicture,
): { image: PlacedImage; wantedPixels?: number } {
  const filling = Math.min((right - left) / width, (bottom - top) / height);
  const scale = Math.min(filling, POINTS_PER_PIXEL);
  const [x, y] = [(left + right - width * scale) / 2, (top + bottom - height * scale) / 2];
  return {
    image: { bytes: jpeg, box: [x, y, x + width * scale, y + height * scale] },
    wantedPixels: scale < 0.9 * filling ? Math.ceil((width * filling) / POINTS_PER_PIXEL) : undefined,
  };
}

/** A column starts at each item's left, and a row at its top. */
function pageOf(items: readonly Item[], image?: PlacedImage): Page {
  const edges = (places: number[]): number[] => [...new Set([0, ...places])].sort((a, b) => a - b);
  const [xs, ys] = [edges(items.map(({ left }) => left)), edges(items.map(({ top }) => top))];
  const lengths = (edges: number[]): number[] => edges.slice(1).map((edge, index) => edge - edges[index]);
  const pieces = items.map(({ layout, left, top, turned }) => ({
    layout,
    turned,
    column: xs.indexOf(left),
    row: ys.indexOf(top),
  }));
  return { number: 1, columns: lengths(xs), contents: () => ({ rows: lengths(ys), pieces, image }) };
}
