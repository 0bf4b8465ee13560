export const PAPER_NAMES = ["a4", "letter", "b5", "a5", "5x8", "6x9", "8x10"] as const;
export type PaperName = (typeof PAPER_NAMES)[number];

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Paper extends Size {
  readonly name: PaperName;
  /** What a page's layout fills. */
  readonly room: Size;
  /** The margin on the side of the binding. The outer one is what is left. */
  readonly innerMargin: number;
  /** The margins that a spreadsheet is given. It centres the page between them. */
  readonly sheetMargin: number;
}

// Excel can print a column 8% wider than it shows, and a row a little taller, so `room` is less than what
// `sheetMargin` leaves by that much. A4 and Letter have the same room, so a sheet prints on either.
const OFFICE_ROOM = { width: 459, height: 696 };

export const PAPERS: Record<PaperName, Paper> = {
  a4: { name: "a4", width: 595.28, height: 841.89, room: OFFICE_ROOM, innerMargin: 78, sheetMargin: 36 },
  letter: { name: "letter", width: 612, height: 792, room: OFFICE_ROOM, innerMargin: 87, sheetMargin: 36 },
  // The Japanese B5, 182 × 257 mm, which is also Excel's.
  b5: {
    name: "b5",
    width: 515.91,
    height: 728.5,
    room: { width: 405, height: 633 },
    innerMargin: 66,
    sheetMargin: 36,
  },
  a5: {
    name: "a5",
    width: 419.53,
    height: 595.28,
    room: { width: 333, height: 519 },
    innerMargin: 50,
    sheetMargin: 27,
  },
  "5x8": {
    name: "5x8",
    width: 360,
    height: 576,
    room: { width: 279, height: 501 },
    innerMargin: 45,
    sheetMargin: 27,
  },
  "8x10": {
    name: "8x10",
    width: 576,
    height: 720,
    room: { width: 459, height: 630 },
    innerMargin: 66,
    sheetMargin: 36,
  },
  "6x9": {
    name: "6x9",
    width: 432,
    height: 648,
    room: { width: 339, height: 570 },
    innerMargin: 55,
    sheetMargin: 27,
  },
};

/** Whether a spreadsheet has a name for it. */
export const isOfficePaper = (name: PaperName): name is "a4" | "letter" | "b5" | "a5" => !name.includes("x");

/** What a printer of paperbacks binds. */
export const PAPERBACK_PAGES = { least: 24, most: 828 };
// Past each of these counts of pages, the binding takes another eighth of an inch.
const THICKNESSES = [150, 300, 500, 700];

/** The paper of a book with so many pages: the inner margin grows, and the outer stays. */
export function boundAs(paper: Paper, pages: number): Paper {
  const more = 9 * THICKNESSES.filter((most) => pages > most).length;
  return {
    ...paper,
    innerMargin: paper.innerMargin + more,
    room: { ...paper.room, width: paper.room.width - more },
  };
}

/** Where the room starts on the page with this number. Odd pages are bound on their left. */
export function pageCornerOf(paper: Paper, pageNumber: number): { left: number; top: number } {
  const outerMargin = paper.width - paper.room.width - paper.innerMargin;
  return {
    left: pageNumber % 2 === 1 ? paper.innerMargin : outerMargin,
    top: (paper.height - paper.room.height) / 2,
  };
}

/** The usual paper where a language tag, such as `en-US`, is spoken. */
export const paperFor = (languageTag: string): PaperName =>
  /-(US|CA|MX|PH)\b/i.test(languageTag) ? "letter" : "a4";
