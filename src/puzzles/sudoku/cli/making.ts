// generate and book: new puzzles, as lines or as a file to print.
import { type Command, InvalidArgumentError, Option } from "commander";
import { PuzzleError } from "../../../common/errors";
import { seededRandom } from "../../../common/random";
import { type PuzzleOptions, generatePuzzle } from "../engine/generatePuzzle";
import { completeKind } from "../engine/kinds";
import type { Puzzle } from "../engine/puzzle";
import { SYMMETRIES } from "../engine/symmetry";
import { isWords } from "../engine/text/read";
import { writePuzzle } from "../engine/text/write";
import { LEVELS, type Level } from "../engine/tutor/levels";
import { TECHNIQUES } from "../engine/tutor/techniques";
import { LARGEST_SIZE, SMALLEST_SIZE } from "../engine/units";
import { makeBookFiles } from "../print/book";
import { type Words, wordsFor } from "../../../common/words";
import { describeBookError } from "../sheet/bookMessages";
import {
  ANSWERS_PER_PAGE,
  ANSWER_PLACES,
  BOOK_DEFAULTS,
  type Book,
  LEVEL_MARKS,
  PUZZLES_PER_PAGE,
} from "../sheet/bookSettings";
import { placeOf, whyUnread } from "../../../common/cli/input";
import {
  anyNumber,
  choice,
  examples,
  jsonOption,
  languageOption,
  paperOption,
  seedOption,
  wholeNumber,
} from "../../../common/cli/options";
import { type OutFlags, formatOf, makeFiles, withOutFlags } from "../../../common/cli/outFile";
import { TerminalOutput, complain } from "../../../common/cli/terminal";
import { describe } from "./answers";
import { entriesOf } from "./input";

type GenerateFlags = PuzzleOptions & { level: Level; count: number; json?: boolean; lang: string };
type BookFlags = GenerateFlags & OutFlags & Partial<Book>;

/** The smallest grids have few puzzles, so after this many repeats in a row there are no more to find. */
const MOST_REPEATS = 500;

const withKindFlags = (command: Command, count: number): Command =>
  command
    .addOption(choice("--level <level>", "how hard", LEVELS, "easy"))
    .option("--size <number>", "cells along a side", wholeNumber(SMALLEST_SIZE, LARGEST_SIZE), 9)
    .option("--jigsaw", "irregular regions in place of boxes")
    .option("--diagonals", "the two diagonals hold each digit once, too")
    .option("--killer", "cages with sums")
    .addOption(choice("--symmetry <pattern>", "of the givens", SYMMETRIES))
    .option("--extra-givens <number>", "more digits, for children", wholeNumber(0), 0)
    .option("--count <number>", "how many puzzles", wholeNumber(1), count)
    .addOption(seedOption())
    .addOption(languageOption());

async function generate(flags: GenerateFlags): Promise<void> {
  const output = new TerminalOutput(flags.count);
  const random = seededRandom(flags.seed);
  const level =
    (flags.technique ?? flags.minRating ?? flags.maxRating) === undefined ? flags.level : undefined;
  const made = new Set<string>();
  for (let { seed } = flags, repeats = 0; made.size < flags.count; seed = random.below(2 ** 32)) {
    const puzzle = generatePuzzle({ ...flags, level, seed });
    const line = writePuzzle(puzzle);
    repeats = made.has(line) ? repeats + 1 : 0;
    if (repeats > MOST_REPEATS) break;
    if (repeats > 0) continue;
    made.add(line);
    if (output.add(flags.json ? JSON.stringify({ puzzle: line, level, ...puzzle }) : line))
      await output.flush();
  }
  await output.flush();
  if (made.size < flags.count) throw new Error(`only ${made.size} different puzzles of this kind were found`);
}

function readSections(text: string): Book["sections"] {
  return text.split(",").map((section) => {
    const [, count, level] = /^\s*([1-9]\d*)\s*([a-z]+)\s*$/.exec(section.toLowerCase()) ?? [];
    if (LEVELS.includes(level as Level)) return { count: Number(count), level: level as Level };
    throw new InvalidArgumentError(`Write it as "40 easy, 20 hard". The levels are ${LEVELS.join(", ")}.`);
  });
}

/** A book with a puzzle missing would be a partial file, so any fault stops it, once all have been named. */
async function ownPuzzles(words: Words, files: string[]): Promise<{ puzzle: Puzzle; place: string }[]> {
  const found: { puzzle: Puzzle; place: string }[] = [];
  for (const file of files) {
    try {
      for await (const entries of entriesOf(file)) {
        for (const entry of entries) {
          const place = placeOf(file, entry);
          if (entry.puzzle) found.push({ puzzle: entry.puzzle, place });
          else if (!isWords(entry) || found.length === 0) complain(place, describe(words, entry.error));
        }
      }
    } catch (error) {
      complain(file, whyUnread(words, error, "sudoku"));
    }
  }
  if (process.exitCode) throw new Error("no book was made");
  return found;
}

async function makeBook(files: string[], flags: BookFlags, places: string[]): Promise<void> {
  const words = wordsFor(flags.lang);
  const format = formatOf(flags.out, { ".pdf": "pdf", ".xlsx": "xlsx", ".zip": "svg" } as const);
  await makeFiles(flags, words, flags.answers === "separate", async (workshop) => {
    const own = await ownPuzzles(words, files);
    for (const { place } of own) places.push(place);
    const book: Book = {
      ...BOOK_DEFAULTS,
      ...(flags.pack !== "none" && { levelMark: "discreet" }),
      sections: [{ level: flags.level, count: flags.count }],
      ...flags,
      ...completeKind(flags),
      puzzles: files.length > 0 ? own.map(({ puzzle }) => puzzle) : undefined,
    };
    return makeBookFiles(book, format, workshop);
  });
}

/** Puts an engine's error in the person's words. `places` tells where each of their own puzzles stands. */
function worded(flags: GenerateFlags, places: string[] = []): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof PuzzleError)) throw error;
    const words = wordsFor(flags.lang);
    const aboutBook = describeBookError(words, error, (number) => places[number - 1]);
    throw new Error(aboutBook ?? (error.code === "bad-argument" ? error.message : describe(words, error)));
  };
}

export function addMakingCommands(sudoku: Command): void {
  withKindFlags(sudoku.command("generate").description("print new puzzles, one to a line"), 1)
    .addOption(anyNumber("--min-rating <number>", "in place of a level").conflicts("level"))
    .addOption(anyNumber("--max-rating <number>", "in place of a level").conflicts("level"))
    .addOption(
      choice("--technique <id>", "a position in which this is the next step", TECHNIQUES).conflicts("level"),
    )
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "cell-puzzles sudoku generate --level hard --count 100",
        "cell-puzzles sudoku generate --size 6 --jigsaw --seed 7",
      ),
    )
    .action((flags: GenerateFlags) => generate(flags).catch(worded(flags)));

  const book = sudoku
    .command("book")
    .description("make a book as a PDF, a workbook that checks itself, or SVG pictures")
    .argument("[file...]", "your own puzzles, in place of new ones (- is standard input)");
  withKindFlags(
    withOutFlags(book, "a .pdf, an .xlsx, or a .zip for pictures"),
    BOOK_DEFAULTS.sections[0].count,
  )
    .addOption(
      new Option("--sections <list>", 'several levels, as in "40 easy, 20 hard"')
        .argParser(readSections)
        .conflicts(["level", "count"]),
    )
    .addOption(
      choice(
        "--pack <for>",
        "a class pack: each count is then of pages, and each section a group",
        ["none", "pupils", "days"],
        "none",
      ),
    )
    .addOption(choice("--per-page <number>", "puzzles on a page", PUZZLES_PER_PAGE, "auto"))
    .addOption(paperOption())
    .option("--title <text>", "start with a title page")
    .option("--rules", "print the rules")
    .option("--name-line", "a line for name and date on each page")
    .addOption(choice("--level-mark <how>", "how a puzzle shows its level", LEVEL_MARKS))
    .addOption(choice("--answers <where>", "separate puts them in NAME-answers", ANSWER_PLACES, "back"))
    .addOption(choice("--answers-per-page <number>", "answers on a page", ANSWERS_PER_PAGE, "auto"))
    .addHelpText(
      "after",
      examples(
        'cell-puzzles sudoku book --out book.pdf --sections "40 easy, 40 medium, 20 hard" --paper 6x9 --title "Volume 1"',
        "cell-puzzles sudoku book --out class.pdf --size 6 --pack pupils --count 30 --answers separate",
        "cell-puzzles sudoku book --out mine.xlsx --answers none puzzles.txt",
      ),
    )
    .action((files: string[], flags: BookFlags) => {
      const places: string[] = [];
      return makeBook(files, flags, places).catch(worded(flags, places));
    });
}
