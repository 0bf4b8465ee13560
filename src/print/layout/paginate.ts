// The one paginator. A page is a heading, shelves of tiles, and a footer with its number and its set's code.
import { type Band, type TextCell, bandsIn, heightOf, overlaid, shifted } from "./compose";
import { type Layout, type Style, inWholePixels, total } from "./layout";
import type { Paper, Size } from "./paper";
import type { Bounds } from "./shapes";

/** How tiles stand on a page. */
export interface Arrangement {
  readonly across: number;
  readonly down: number;
}

/** Tiles that flow over as many pages as they need. Each run starts a page, and one with no tiles is a page of text. */
export interface Run extends Arrangement {
  /** Puzzles with their captions, all in the same columns, and none larger than `slotOf` allows. */
  readonly tiles: readonly (() => Layout)[];
  /** At the top of each of its pages. */
  readonly heading: readonly Band[];
  /** A title page is counted, but does not show its number. */
  readonly unnumbered?: boolean;
  /** In its footers, in place of the mark of all the pages. */
  readonly mark?: string;
  /** Its tiles follow the heading at once, as a figure follows its text. */
  readonly isTight?: boolean;
}

/** A tile, a heading or a footer, and the cell of its page at which it starts. */
export interface Piece {
  readonly layout: Layout;
  readonly row: number;
  readonly column: number;
  /** A quarter turn clockwise about its corner, as on a spine. Only PDF and SVG can. */
  readonly turned?: boolean;
}

/** A JPEG, which only PDF and SVG draw. Lengths are from the corner of the paper's room. */
export interface PlacedImage {
  readonly bytes: Uint8Array;
  readonly box: Bounds;
}

export interface PageContents {
  readonly rows: readonly number[];
  readonly pieces: readonly Piece[];
  readonly image?: PlacedImage;
}

export interface Page {
  /** From 1. */
  readonly number: number;
  readonly columns: readonly number[];
  /** It fills the paper's room. It is made when it is asked for, so that a long book is never in memory whole. */
  contents(): PageContents;
}

export function layoutOf(page: Page): Layout {
  const { rows, pieces } = page.contents();
  const parts = pieces.map(({ layout, row, column }) => shifted(layout, row, column));
  return overlaid(page.columns, rows, parts);
}

/** A layout as a page by itself, with no footer. */
export const pageOfLayout = (layout: Layout): Page => ({
  number: 1,
  columns: layout.columns,
  contents: () => ({ rows: layout.rows, pieces: [{ layout, row: 0, column: 0 }] }),
});

/** Pages that go on a sheet of their own in a workbook, such as the puzzles or their answers. */
export interface Part {
  readonly name: string;
  readonly pages: readonly Page[];
}

/** What goes into one file. */
export interface Printout {
  readonly title: string;
  readonly language: string;
  readonly paper: Paper;
  readonly parts: readonly Part[];
  readonly author?: string;
  /** Text that the file carries out of sight, as record.ts writes it. */
  readonly record?: string;
  /** Its puzzles as text, which a workbook carries out of sight, since cages and regions are only drawn. */
  readonly lines?: readonly string[];
}

const ARRANGEMENTS = {
  1: [1, 1],
  2: [1, 2],
  4: [2, 2],
  6: [2, 3],
  9: [3, 3],
  12: [3, 4],
  20: [4, 5],
} as const;
export type PerPage = keyof typeof ARRANGEMENTS;

export function arrangementOf(perPage: PerPage): Arrangement {
  const [across, down] = ARRANGEMENTS[perPage];
  return { across, down };
}

const FOOTER: Style = { size: 9, color: "#404040", verticalAlign: "Bottom" };

/** How the footers differ from the usual. `markFormat` is the number format of the mark. */
export interface FooterLook extends Partial<Pick<Style, "size" | "serif">> {
  readonly markFormat?: string;
}

const footerHeight = ({ size = FOOTER.size }: FooterLook): number => inWholePixels(2 * size);

// A spreadsheet clips a thick line at the edge of what it prints.
const LEAST_PAD = 1.5;
const leastGap = (across: number): number => (across > 2 ? 12 : 18);
// Shelves that are further apart than this no longer look like one page.
const MOST_SHELF_GAP = 54;

/** The most that a tile may measure. */
export function slotOf(
  { room }: Paper,
  { across, down }: Arrangement,
  heading: readonly Band[],
  footer: FooterLook = {},
): Size {
  return {
    width: (room.width - 2 * LEAST_PAD - (across - 1) * leastGap(across)) / across,
    height: (room.height - heightOf(heading) - footerHeight(footer)) / down,
  };
}

/** `mark` stands in every footer, so that a key can be matched to its puzzles. */
export function paginate(
  paper: Paper,
  runs: readonly Run[],
  mark: string,
  firstNumber = 1,
  look: FooterLook = {},
): Page[] {
  const footerOf = footersIn(look);
  const pages: Page[] = [];
  runs.forEach((run, index) => {
    // A page of text borrows the columns of the tiles that follow, so that both can be on one sheet.
    const columns = columnsOf(
      paper,
      run.tiles.length > 0 ? run : runs.slice(index).find(({ tiles }) => tiles.length > 0),
    );
    const perPage = run.across * run.down;
    for (let first = 0; first === 0 || first < run.tiles.length; first += perPage) {
      const number = firstNumber + pages.length;
      const footer = footerOf(run.unnumbered ? "" : number, run.mark ?? mark, number % 2 === 1);
      const tiles = run.tiles.slice(first, first + perPage);
      pages.push({ number, columns, contents: () => pageOf(paper, columns, { ...run, tiles }, footer) });
    }
  });
  return pages;
}

export const pageCountOf = (runs: readonly Run[]): number =>
  total(runs.map(({ tiles, across, down }) => Math.max(1, Math.ceil(tiles.length / (across * down)))));

function columnsOf({ room }: Paper, run: Run | undefined): number[] {
  if (!run) return new Array<number>(12).fill(inWholePixels(room.width / 12));
  const { columns } = run.tiles[0]();
  const spare = room.width - run.across * total(columns);
  const gap = Math.max(leastGap(run.across), inWholePixels(spare / (run.across + 1)));
  const pad = inWholePixels((spare - (run.across - 1) * gap) / 2);
  const tiles = Array.from({ length: run.across }, (_, place) => (place === 0 ? columns : [gap, ...columns]));
  return [pad, ...tiles.flat(), pad];
}

function footersIn({
  markFormat,
  ...look
}: FooterLook): (number: number | "", mark: string, isRightHand: boolean) => Band {
  const [left, right] = (["Left", "Right"] as const).map((align) => {
    const style: Style = { ...FOOTER, ...look, align };
    return { number: style, mark: markFormat ? { ...style, format: markFormat } : style };
  });
  return (number, mark, isRightHand) => {
    const fields: TextCell[] = isRightHand
      ? [
          { text: mark, style: left.mark, to: 0.8 },
          { text: number, style: right.number, from: 0.8 },
        ]
      : [
          { text: number, style: left.number, to: 0.2 },
          { text: mark, style: right.mark, from: 0.2 },
        ];
    return { height: footerHeight(look), fields };
  };
}

// Excel's limit on the height of a row is 409 points.
const TALLEST_ROW = 405;

function pageOf(
  paper: Paper,
  columns: number[],
  { tiles: makers, across, down, heading, isTight }: Run,
  footer: Band,
): PageContents {
  const tiles = makers.map((make) => make());
  const rows: number[] = [];
  const pieces: Piece[] = [];
  const addShelf = (shelf: readonly Layout[], firstColumn: number): void => {
    shelf.forEach((layout, place) =>
      pieces.push({ layout, row: rows.length, column: firstColumn + place * (layout.columns.length + 1) }),
    );
    rows.push(...shelf[0].rows);
  };
  const addSpace = (height: number): void => {
    for (let left = inWholePixels(height); left > 0; left -= TALLEST_ROW) {
      rows.push(Math.min(left, TALLEST_ROW));
    }
  };

  addShelf([bandsIn(columns, heading)], 0);
  const spare = paper.room.height - total(rows) - footer.height - down * total(tiles[0]?.rows ?? []);
  const most = isTight ? 0 : MOST_SHELF_GAP;
  const gap = Math.min(most, spare / (down + 1));
  for (let first = 0; first < tiles.length; first += across) {
    addSpace(first === 0 ? Math.min(down === 1 ? 2 * most : most, (spare - (down - 1) * gap) / 2) : gap);
    addShelf(tiles.slice(first, first + across), 1);
  }
  addSpace(paper.room.height - total(rows) - footer.height);
  addShelf([bandsIn(columns, [footer])], 0);
  return { rows, pieces };
}

/** Splits pages wherever their columns change, since the pages of a sheet share its columns. */
export function inSameColumns(pages: readonly Page[]): Page[][] {
  const groups: Page[][] = [];
  for (const page of pages) {
    const last = groups.at(-1);
    if (last && String(last[0].columns) === String(page.columns)) last.push(page);
    else groups.push([page]);
  }
  return groups;
}
