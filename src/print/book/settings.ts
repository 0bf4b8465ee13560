// All that can be chosen about a book, as a workbook stores it and as a link carries it.
import * as v from "valibot";
import { PuzzleError, requireInteger } from "../../common/errors";
import { PAPER_NAMES } from "../layout/paper";
import { type PrintKind, LEVELS } from "../printable";
import { STYLES } from "../puzzles/design";

export const MOST_BOOK_PUZZLES = 1000;
export const MOST_GROUPS = 3;
export const LONGEST_TITLE = 120;
export const PACKS = ["none", "pupils", "days"] as const;
/** `auto` is as many as leave room to write, or for answers, to read. */
export const PUZZLES_PER_PAGE = ["auto", 1, 2, 4, 6] as const;
export const ANSWERS_PER_PAGE = ["auto", 1, 2, 4, 6, 9, 12] as const;
export const LEVEL_MARKS = ["shown", "discreet", "hidden"] as const;
export const ANSWER_PLACES = ["back", "separate", "none"] as const;
/** The paper that the pages are printed on, whose thickness gives the spine's. */
export const STOCKS = ["white", "cream"] as const;

export const kindSchema = v.object({
  puzzle: v.string(),
  size: v.number(),
  variant: v.string(),
  options: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
});

export const bookSettingsSchema = v.object({
  /** In the book's order. Each has a section for each level that it counts. */
  parts: v.pipe(
    v.array(
      v.object({
        kind: kindSchema,
        sections: v.array(v.object({ level: v.picklist(LEVELS), count: v.number() })),
      }),
    ),
    v.minLength(1),
  ),
  /** As handouts, each count is of pupils or days, who get a page each, and each level is a group. */
  pack: v.picklist(PACKS),
  paper: v.picklist(PAPER_NAMES),
  perPage: v.picklist(PUZZLES_PER_PAGE),
  /** Unless it is empty, the book starts with a title page. Handouts have it on every page instead. */
  title: v.string(),
  subtitle: v.string(),
  /** With one, the title page is followed by a copyright page. */
  author: v.string(),
  /** Whether a book with a title has contents and dividers, where it has sections. */
  contents: v.boolean(),
  style: v.picklist(STYLES),
  largePrint: v.boolean(),
  cover: v.boolean(),
  stock: v.picklist(STOCKS),
  rules: v.boolean(),
  /** Handouts always have one. */
  nameLine: v.boolean(),
  levelMark: v.picklist(LEVEL_MARKS),
  answers: v.picklist(ANSWER_PLACES),
  answersPerPage: v.picklist(ANSWERS_PER_PAGE),
});

export type BookSettings = v.InferOutput<typeof bookSettingsSchema>;
export type BookPart = BookSettings["parts"][number];

/** Opaque, and the right way up. Its size is in pixels. */
export interface CoverPicture {
  readonly jpeg: Uint8Array;
  readonly width: number;
  readonly height: number;
}

/** In pixels: more than any cover has room for. */
export const LONGEST_PICTURE_SIDE = 3000;

export const badPicture = (name: string): PuzzleError =>
  new PuzzleError("bad-format", `${name} is not a picture that can be read`, {
    details: { fault: "bad-picture", name },
  });

export interface Book extends BookSettings {
  readonly seed: number;
  /** The person's own puzzles, as plain JSON, for the `Printable` that can `adopt` them. With them, nothing is generated. */
  readonly own?: readonly unknown[];
  /** The fingerprints of the puzzles of earlier books. */
  readonly avoid?: readonly string[];
  readonly picture?: CoverPicture;
}

export const usualBook = (kind: PrintKind): BookSettings => ({
  parts: [{ kind, sections: [{ level: "easy", count: 12 }] }],
  pack: "none",
  paper: "a4",
  perPage: "auto",
  title: "",
  subtitle: "",
  author: "",
  contents: true,
  style: "modern",
  largePrint: false,
  cover: false,
  stock: "white",
  rules: false,
  nameLine: false,
  levelMark: "shown",
  answers: "back",
  answersPerPage: "auto",
});

export function requireSettings(book: BookSettings): void {
  const [issue] = v.safeParse(bookSettingsSchema, book).issues ?? [];
  if (issue) throw new PuzzleError("bad-argument", `${v.getDotPath(issue)}: ${issue.message}`);
  for (const { count } of book.parts.flatMap(({ sections }) => sections))
    requireInteger("count", count, 0, Number.MAX_SAFE_INTEGER);
  for (const text of [book.title, book.subtitle, book.author]) requireShort(text);
}

export function requireShort(text: string): void {
  if (text.length <= LONGEST_TITLE) return;
  throw new PuzzleError("too-large", `A title has up to ${LONGEST_TITLE} characters`, {
    details: { fault: "long-title", most: LONGEST_TITLE },
  });
}

export function requireBookSize(found: number): void {
  if (found === 0)
    throw new PuzzleError("empty", "A book needs a puzzle", { details: { fault: "no-puzzles" } });
  if (found <= MOST_BOOK_PUZZLES) return;
  throw new PuzzleError("too-large", `A book holds up to ${MOST_BOOK_PUZZLES} puzzles, not ${found}`, {
    details: { fault: "too-many-puzzles", found, most: MOST_BOOK_PUZZLES },
  });
}
