// generate and book: new puzzles, as lines or as a file to print.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { type Command, Option } from "commander";
import { PuzzleError } from "../../../common/errors";
import { seededRandom } from "../../../common/random";
import { type PuzzleOptions, generatePuzzle } from "../engine/generatePuzzle";
import type { Puzzle } from "../engine/puzzle";
import { FAMILIES } from "../engine/rules/families";
import { rulesOption } from "./rulesOption";
import { SYMMETRIES } from "../engine/symmetry";
import { isWords } from "../engine/text/read";
import { writePuzzle } from "../engine/text/write";
import { LEVELS, type Level } from "../engine/tutor/levels";
import { TECHNIQUES } from "../engine/tutor/techniques";
import { LARGEST_SIZE, SMALLEST_SIZE } from "../engine/units";
import { type SudokuBook, USUAL_BOOK, asJson, bookOfSudokus } from "../print/book";
import { type Words, wordsFor } from "../../../common/words";
import { makeBookFiles } from "../../../print/book/files";
import { fingerprintsIn } from "../../../print/book/earlier";
import { describeBookError } from "../../../print/book/messages";
import {
  ANSWERS_PER_PAGE,
  ANSWER_PLACES,
  type Book,
  LEVEL_MARKS,
  PUZZLES_PER_PAGE,
  STOCKS,
} from "../../../print/book/settings";
import type { Printables } from "../../../print/printable";
import { STYLES } from "../../../print/puzzles/design";
import { readCoverPicture } from "../../../common/cli/coverPicture";
import { causeOf, placeOf, whyUnread } from "../../../common/cli/input";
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
import { readingWords } from "../words/reading";
import { describe } from "./answers";
import { entriesOf } from "./input";
import { type Section, bookPartsOf, readSections } from "./sections";

type GenerateFlags = PuzzleOptions & { level: Level; count: number; json?: boolean; lang: string };
type BookFlags = GenerateFlags &
  OutFlags &
  Omit<SudokuBook, "sections"> & { sections?: Section[]; avoid?: string[]; coverPicture?: string };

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
      complain(file, whyUnread(words, error, readingWords(words).kindsRead));
    }
  }
  if (process.exitCode) throw new Error("no book was made");
  return found;
}

const bytesOf = (file: string): Promise<Uint8Array> =>
  readFile(file).catch((error: unknown) => Promise.reject(new Error(`${file}: ${causeOf(error)}`)));

async function makeBook(
  printables: Printables,
  files: string[],
  flags: BookFlags,
  places: string[],
): Promise<void> {
  const words = wordsFor(flags.lang);
  const format = formatOf(flags.out, { ".pdf": "pdf", ".xlsx": "xlsx", ".zip": "svg" } as const);
  const {
    level,
    count,
    sections = [{ level, count, words: [] }],
    avoid: earlier = [],
    coverPicture,
    ...rest
  } = flags;
  const family = FAMILIES.find((name) => flags.rules && files.includes(name) && !existsSync(name));
  if (family)
    throw new Error(
      `here --rules prints the rules. For that kind, write --sections "${count} ${level} ${family}"`,
    );
  const cover = flags.cover || coverPicture !== undefined;
  if (cover && flags.pack !== "none") throw new Error("a cover is for a book, and --pack makes handouts");
  await makeFiles(flags, words, { key: flags.answers === "separate", cover }, async (tools) => {
    const own = await ownPuzzles(words, files);
    for (const { place } of own) places.push(place);
    const avoid: string[] = [];
    for (const file of earlier) avoid.push(...(await fingerprintsIn(file, await bytesOf(file))));
    const book: Book = {
      ...bookOfSudokus({ ...(flags.pack !== "none" && { levelMark: "discreet" }), ...rest, cover }),
      parts: bookPartsOf(printables, rest, sections),
      seed: flags.seed,
      own: files.length > 0 ? asJson(own.map(({ puzzle }) => puzzle)) : undefined,
      avoid,
      picture:
        coverPicture === undefined
          ? undefined
          : await readCoverPicture(coverPicture, await bytesOf(coverPicture)),
    };
    return makeBookFiles(printables, book, format, tools);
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

export function addMakingCommands(sudoku: Command, printables: Printables): void {
  withKindFlags(sudoku.command("generate").description("print new puzzles, one to a line"), 1)
    .addOption(rulesOption())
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
        "cell-puzzles sudoku generate --rules thermometer,anti-knight --level medium",
      ),
    )
    .action((flags: GenerateFlags) => generate(flags).catch(worded(flags)));

  const book = sudoku
    .command("book")
    .description("make a book as a PDF, a workbook that checks itself, or SVG pictures")
    .argument("[file...]", "your own puzzles, in place of new ones (- is standard input)");
  withKindFlags(
    withOutFlags(book, "a .pdf, an .xlsx, or a .zip for pictures"),
    USUAL_BOOK.parts[0].sections[0].count,
  )
    .addOption(
      new Option(
        "--sections <list>",
        'several levels or kinds, as in "40 easy, 20 hard killer, 10 easy minesweeper"',
      )
        .argParser(readSections(printables))
        .conflicts(["level", "count"]),
    )
    .addOption(
      choice(
        "--pack <for>",
        "handouts: each count is then of pages, and each section a group",
        ["none", "pupils", "days"],
        "none",
      ),
    )
    .addOption(choice("--per-page <number>", "puzzles on a page", PUZZLES_PER_PAGE, "auto"))
    .addOption(paperOption())
    .option("--title <text>", "start with a title page")
    .option("--subtitle <text>", "under the title")
    .option("--author <name>", "on the title page, and on a copyright page")
    .option("--no-contents", "leave out the contents and the dividers")
    .addOption(choice("--style <name>", "the type and the look of the pages", STYLES, USUAL_BOOK.style))
    .option("--large-print", "words of 16 pt or more, and large grids")
    .option("--shapes", "shapes in place of digits, on a 4×4 or 6×6")
    .option("--cover", "also write NAME-cover.pdf, with its spine")
    .option("--cover-picture <file>", "a picture for the front of the cover")
    .addOption(
      choice(
        "--stock <colour>",
        "the pages' paper, which decides the spine's width",
        STOCKS,
        USUAL_BOOK.stock,
      ),
    )
    .option("--avoid <book...>", "earlier PDFs or workbooks, whose puzzles must not come again")
    .option("--rules", "print the rules")
    .option("--name-line", "a line for name and date on each page")
    .addOption(choice("--level-mark <how>", "how a puzzle shows its level", LEVEL_MARKS))
    .addOption(choice("--answers <where>", "separate puts them in NAME-answers", ANSWER_PLACES, "back"))
    .addOption(choice("--answers-per-page <number>", "answers on a page", ANSWERS_PER_PAGE, "auto"))
    .addHelpText(
      "after",
      examples(
        'cell-puzzles sudoku book --out book.pdf --sections "40 easy, 40 medium, 20 hard" --paper 6x9 --title "Volume 1" --author "A. Setter" --rules --cover',
        'cell-puzzles sudoku book --out two.pdf --sections "30 easy, 20 easy minesweeper, 10 easy magic" --avoid book.pdf',
        "cell-puzzles sudoku book --out class.pdf --size 6 --pack pupils --count 30 --answers separate",
        "cell-puzzles sudoku book --out mine.xlsx --answers none puzzles.txt",
      ),
    )
    .action((files: string[], flags: BookFlags) => {
      const places: string[] = [];
      return makeBook(printables, files, flags, places).catch(worded(flags, places));
    });
}
