// class pack and class mark.
import { mkdirSync, readdirSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import path from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { STANDARD_INPUT, causeOf, streamOf } from "../common/cli/input";
import {
  choice,
  examples,
  jsonOption,
  languageOption,
  paperOption,
  seedOption,
  wholeNumber,
} from "../common/cli/options";
import {
  type OutFlags,
  bytesIn,
  formatOf,
  requireFree,
  saveFiles,
  fileToolsFor,
} from "../common/cli/outFile";
import { complain, showProgress, tell } from "../common/cli/terminal";
import { PuzzleError } from "../common/errors";
import { requireSmallFile } from "../common/files/faults";
import { type Words, wordsFor } from "../common/words";
import { makePackFiles } from "../print/class/files";
import { pupilsInFile } from "../print/class/listFile";
import { type Returned, markFiles, pupilsInKey } from "../print/class/marking";
import { RESULTS, countOf } from "../print/class/marks";
import { marksFile } from "../print/class/marksFile";
import { describeClassError, marksSummary, namesIn, whyUnmarked } from "../print/class/messages";
import {
  MOST,
  type Pack,
  type PackSettings,
  type Pupil,
  forClasses,
  keyOfGroup,
  usualPack,
} from "../print/class/settings";
import { LEVELS, type Level, printableOf, usualKind } from "../print/printable";
import { classWords } from "../print/words/class";
import { PRINTABLES } from "../puzzles/lists/printables";
import { rulesOption } from "../puzzles/sudoku/cli/rulesOption";
import type { Family } from "../puzzles/sudoku/engine/rules/families";
import { type SudokuBook, bookOfSudokus } from "../puzzles/sudoku/print/book";

type Groups = [name: string, level: Level][];
type PackFlags = OutFlags &
  Omit<PackSettings, "kind"> &
  Omit<SudokuBook, "rules"> & {
    rules?: Family[];
    puzzle: string;
    seed: number;
    lang: string;
    groups?: Groups;
  };
type MarkFlags = Partial<OutFlags> & { list?: string; json?: boolean; lang: string };

const USUAL = usualPack(usualKind(PRINTABLES[0]));

function readGroups(text: string): Groups {
  return text.split(",").map((entry) => {
    const [, name, word = ""] = /^\s*(.*?[^\s=:])[\s=:]+([a-z]+)\s*$/i.exec(entry) ?? [];
    const level = LEVELS.find((level) => level === word.toLowerCase());
    if (level) return [name.normalize("NFC"), level];
    throw new InvalidArgumentError(`Write it as "Red easy, Blue hard". The levels are ${LEVELS.join(", ")}.`);
  });
}

async function readList(words: Words, name: string): Promise<Pupil[]> {
  try {
    return await pupilsInFile({ name, bytes: await bytesIn(streamOf(name)) });
  } catch (error) {
    const cause = error instanceof PuzzleError ? describeClassError(words, error) : causeOf(error);
    throw new Error(name === STANDARD_INPUT ? cause : `${name}: ${cause}`);
  }
}

async function pack(list: string, flags: PackFlags): Promise<void> {
  const words = wordsFor(flags.lang);
  const { rules: families = [], ...rest } = flags;
  const { out, force, puzzle, size, groups = [] } = flags;
  const pupils = await readList(words, list);
  const [stray] =
    groups.find(([name]) => !pupils.some(({ group }) => keyOfGroup(group) === keyOfGroup(name))) ?? [];
  if (stray) throw new Error(`--groups names ${stray}, which is no pupil's group in the list`);
  const sudoku = bookOfSudokus({ ...rest, families }).parts[0].kind;
  const other = usualKind(printableOf(PRINTABLES, flags));
  const traits = (["killer", "jigsaw", "diagonals", "shapes"] as const).filter((trait) => flags[trait]);
  const variant = [...traits, ...families].join("+");
  const kind = puzzle === sudoku.puzzle ? sudoku : { ...other, size: size ?? other.size, variant };
  const groupLevels = Object.fromEntries(groups.map(([name, level]) => [keyOfGroup(name), level]));
  const settings: Pack = { ...USUAL, ...flags, kind, groupLevels, pupils };
  const { files, summary } = await makePackFiles(PRINTABLES, settings, fileToolsFor(words)).catch(
    (error: unknown) => {
      throw error instanceof PuzzleError ? new Error(describeClassError(words, error)) : error;
    },
  );
  try {
    mkdirSync(out, { recursive: true });
  } catch (error) {
    throw new Error(
      `${out}: ${(error as NodeJS.ErrnoException).code === "EEXIST" ? "It is a file, not a folder." : causeOf(error)}`,
    );
  }
  await saveFiles(
    files.map(({ name, bytes }) => [path.join(out, name), bytes]),
    force,
    summary,
  );
}

/** A folder stands for the workbooks in it. Excel keeps a lock file, whose name starts with ~$, beside one that is open. */
async function returnedIn(names: readonly string[]): Promise<Returned[]> {
  const files: string[] = [];
  for (const name of names) {
    const found = await stat(name).catch((error: unknown) => void complain(name, causeOf(error)));
    if (found?.isDirectory())
      files.push(
        ...readdirSync(name)
          .filter((each) => /^(?!~\$).*\.xls[xm]$/i.test(each))
          .map((each) => path.join(name, each)),
      );
    else if (found) files.push(name);
  }
  return files.map((name) => ({ name, read: () => whole(name) }));
}

async function whole(name: string): Promise<Uint8Array> {
  try {
    requireSmallFile((await stat(name)).size);
    return await readFile(name);
  } catch (error) {
    throw error instanceof PuzzleError ? error : new PuzzleError("bad-argument", causeOf(error));
  }
}

/** The lists in any keys that stand beside the files, or one folder up. */
async function listsNear(files: readonly Returned[]): Promise<Pupil[][]> {
  const folders = files.flatMap(({ name }) => [path.resolve(name, ".."), path.resolve(name, "../..")]);
  const names = ["en", "ja"].map((language) => `${classWords(wordsFor(language)).keyFile}.pdf`);
  const keys = [...new Set(folders)].flatMap((folder) => names.map((name) => path.join(folder, name)));
  const lists = await Promise.all(keys.map((key) => whole(key).then(pupilsInKey, () => undefined)));
  return lists.filter((list) => list !== undefined);
}

async function mark(names: string[], { out, force, list, json, lang }: MarkFlags): Promise<void> {
  const words = wordsFor(lang);
  if (out) {
    formatOf(out, { ".xlsx": "xlsx" });
    requireFree(out, force);
  }
  const files = (await returnedIn(names)).filter(
    ({ name }) => !out || path.resolve(name) !== path.resolve(out),
  );
  const lists = list ? [await readList(words, list)] : [];
  const marks = await markFiles(PRINTABLES, files, [...lists, ...(await listsNear(files))], showProgress);
  for (const unmarked of marks.unmarked) complain(unmarked.file, whyUnmarked(words, unmarked));
  if (marks.pupils.length === 0) throw new Error(marksSummary(words, marks));
  const labels = namesIn(words, marks);
  marks.pupils.forEach(({ file, name, days }, place) => {
    if (file === undefined) return;
    const counts = RESULTS.map((result) => [result, countOf(days.flat(), result)] as const);
    const inWords = counts
      .map(([result, count]) => classWords(words).marks.counted(count, result))
      .join(", ");
    console.log(
      json
        ? JSON.stringify({ file, pupil: name, ...Object.fromEntries(counts) })
        : `${labels[place]}: ${inWords}`,
    );
  });
  if (out) await saveFiles([[out, (await marksFile(words, marks)).bytes]], force);
  tell(marksSummary(words, marks));
}

export function addClassCommands(program: Command): void {
  const command = program
    .command("class")
    .description("set a class a week of puzzles, and mark what comes back");
  command
    .command("pack")
    .description("make a workbook for each pupil, one PDF of all, and the key")
    .argument(
      "<list>",
      "a name on each line, and after it a group if wanted: text, CSV or .xlsx (- is standard input)",
    )
    .requiredOption("--out <folder>", "the folder to write")
    .option("--force", "replace files that exist")
    .option("--days <number>", "a sheet for each", wholeNumber(1, MOST.days), USUAL.days)
    .option("--per-day <number>", "puzzles on each", wholeNumber(1, MOST.perDay), USUAL.perDay)
    .addOption(
      choice(
        "--puzzle <name>",
        "which puzzle",
        forClasses(PRINTABLES).map(({ id }) => id),
        USUAL.kind.puzzle,
      ),
    )
    .option("--size <number>", "cells along a side (default: 9, or 3 for magic squares)", wholeNumber(1))
    .addOption(
      choice("--level <level>", "how hard, unless a pupil's group is named for a level", LEVELS, USUAL.level),
    )
    .option("--groups <list>", 'a level for each group, as in "Red easy, Blue hard"', readGroups)
    .option("--shapes", "shapes in place of digits, on a 4×4 or 6×6")
    .option("--jigsaw", "irregular regions in place of boxes")
    .option("--diagonals", "the two diagonals hold each digit once, too")
    .option("--killer", "cages with sums")
    .addOption(rulesOption())
    .option("--extra-givens <number>", "more digits, for children", wholeNumber(0))
    .option("--title <text>", "at the top of each page")
    .option("--large-print", "larger digits and words")
    .addOption(paperOption())
    .addOption(seedOption())
    .addOption(languageOption())
    .addHelpText(
      "after",
      examples(
        'cell-puzzles class pack 4b.csv --out week1 --size 6 --groups "Red easy, Blue medium"',
        "cell-puzzles class pack infants.txt --out shapes --size 4 --shapes",
        "cell-puzzles class pack 4b.xlsx --out sums --puzzle magic --per-day 4",
      ),
    )
    .action(pack);
  command
    .command("mark")
    .description("check returned workbooks by the rules")
    .argument(
      "<file...>",
      "the workbooks, or their folder; with the key, those who have not handed in are named",
    )
    .option("--out <file>", "write the mark sheet to this .xlsx")
    .option("--force", "replace the file if it exists")
    .option("--list <file>", "the class list, in place of the key")
    .addOption(jsonOption())
    .addOption(languageOption())
    .addHelpText("after", examples("cell-puzzles class mark returned week1/Key.pdf --out marks.xlsx"))
    .action(mark);
  command.addHelpText(
    "after",
    examples(
      "cell-puzzles class pack 4b.csv --out week1",
      "cell-puzzles class mark returned --out marks.xlsx",
    ),
  );
}
