// All that can be chosen about a book. This file is light, so that a form can show it before any engine is loaded.
import { PuzzleError } from "../../../common/errors";
import type { BookOptions } from "../engine/book/options";
import { PAPER_NAMES, type PaperName } from "../../../print/layout/paper";

/** `auto` is as many as leave room to write, or for answers, to read. */
export const PUZZLES_PER_PAGE = ["auto", 1, 2, 4, 6] as const;
export const ANSWERS_PER_PAGE = ["auto", 1, 2, 4, 6, 9, 12] as const;
export const LEVEL_MARKS = ["shown", "discreet", "hidden"] as const;
export const ANSWER_PLACES = ["back", "separate", "none"] as const;
export const LONGEST_TITLE = 120;

export interface BookLook {
  readonly paper: PaperName;
  readonly perPage: (typeof PUZZLES_PER_PAGE)[number];
  /** Unless it is empty, the book starts with a title page. A class pack has it on every page instead. */
  readonly title: string;
  readonly rules: boolean;
  /** A class pack always has one. */
  readonly nameLine: boolean;
  readonly levelMark: (typeof LEVEL_MARKS)[number];
  readonly answers: (typeof ANSWER_PLACES)[number];
  readonly answersPerPage: (typeof ANSWERS_PER_PAGE)[number];
}

export type Book = BookOptions & BookLook;
export type BookSettings = Omit<Book, "seed" | "puzzles">;

export const BOOK_DEFAULTS: BookSettings = {
  sections: [{ level: "easy", count: 12 }],
  pack: "none",
  size: 9,
  jigsaw: false,
  diagonals: false,
  killer: false,
  extraGivens: 0,
  paper: "a4",
  perPage: "auto",
  title: "",
  rules: false,
  nameLine: false,
  levelMark: "shown",
  answers: "back",
  answersPerPage: "auto",
};

const CHOICES = {
  paper: PAPER_NAMES,
  perPage: PUZZLES_PER_PAGE,
  levelMark: LEVEL_MARKS,
  answers: ANSWER_PLACES,
  answersPerPage: ANSWERS_PER_PAGE,
};

export function requireLook(look: BookLook): void {
  for (const [argument, choices] of Object.entries<readonly unknown[]>(CHOICES)) {
    const found = look[argument as keyof typeof CHOICES];
    if (choices.includes(found)) continue;
    const message = `${argument} must be one of ${choices.join(", ")}`;
    throw new PuzzleError("bad-argument", message, { details: { argument, found } });
  }
  if (look.title.length <= LONGEST_TITLE) return;
  throw new PuzzleError("too-large", `A title has up to ${LONGEST_TITLE} characters`, {
    details: { fault: "long-title", most: LONGEST_TITLE },
  });
}
