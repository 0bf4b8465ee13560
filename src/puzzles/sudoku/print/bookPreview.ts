import type { BookPuzzle, Contents } from "../engine/book/contents";
import { kindOf, sectionsOf } from "../engine/book/options";
import { type PuzzleOptions, generatePuzzle } from "../engine/generatePuzzle";
import { solve } from "../engine/solve";
import type { Level } from "../engine/tutor/levels";
import type { Words } from "../../../common/words";
import { bookWords } from "../../../print/words";
import { PAPERS } from "../../../print/layout/paper";
import { bookPages, puzzlesPerPage } from "../sheet/book";
import { type Book, requireLook } from "../sheet/bookSettings";
import { oneLine } from "../../../print/layout/text";
import { contentsOf } from "./book";
import type { Preview } from "../../../print/formats";
import { pageAsSvg } from "../../../print/svg";

type Sample = Omit<BookPuzzle, "level">;

// Some kinds take seconds to make, which is too long to wait after each key of a title.
let kept = { key: "", samples: [] as Sample[] };

function samplesOf(recipe: Omit<PuzzleOptions, "seed"> & { level: Level }, count: number): Sample[] {
  const key = JSON.stringify(recipe);
  if (kept.key !== key) kept = { key, samples: [] };
  while (kept.samples.length < count) {
    const puzzle = generatePuzzle({ ...recipe, seed: kept.samples.length });
    kept.samples.push({ puzzle, solution: solve(puzzle).solution as Uint8Array });
  }
  return kept.samples;
}

/** A page of samples stands in for all the puzzles, so that a long book shows as soon as a short one. */
function sampleContents(book: Book): Contents {
  requireLook(book);
  const perPage = puzzlesPerPage(book);
  const sections = sectionsOf(book, perPage);
  const { symmetry, extraGivens } = book;
  const samples = samplesOf({ ...kindOf(book), level: sections[0].level, symmetry, extraGivens }, perPage);
  const levels = sections.flatMap(({ level, count }) => new Array<typeof level>(count).fill(level));
  return {
    puzzles: levels.map((level, index) => ({ ...samples[index % perPage], level })),
    code: "•••••",
    repeats: [],
  };
}

export function previewBook(words: Words, book: Book): Preview {
  const text = bookWords(words);
  const contents = book.puzzles ? contentsOf(book) : sampleContents(book);
  const { puzzles, answers } = bookPages(words, book, contents);
  const hasTitlePage = oneLine(book.title) !== "" && book.pack === "none";
  const names = [
    ...(hasTitlePage ? [text.titlePage] : []),
    ...(book.rules ? [text.rules.title] : []),
    text.puzzles,
  ];
  const shown = [
    ...names.map((name, index) => ({ name, page: puzzles[index] })),
    ...answers.slice(0, 1).map((page) => ({ name: text.answers, page })),
  ];
  return {
    pages: shown.map(({ name, page }) => ({ name, svg: pageAsSvg(page, PAPERS[book.paper], name) })),
    first: names.length - 1,
    extent: text.extent(contents.puzzles.length, puzzles.length + answers.length),
  };
}
