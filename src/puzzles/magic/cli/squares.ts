// square, check and complete: the ribbon's three jobs.
import type { Command } from "commander";
import { PuzzleError } from "../../../common/errors";
import { unreadKind } from "../../../common/files/faults";
import { readStream } from "../../../common/files/open";
import { BUILD_KINDS, type BuildKind, buildSquare } from "../engine/build/buildSquare";
import { check } from "../engine/check/verdict";
import { answerTo } from "../engine/complete/answer";
import { MAX_WORKING_ORDER, workingOf } from "../engine/complete/working";
import { type NumberForm, formOf, writeNumber } from "../../../common/fractions";
import { readExerciseRows, withLetters } from "../engine/read";
import type { Square } from "../engine/square";
import { type SquareText, squaresIn, squaresInWorkbook } from "../engine/text";
import { readConditions } from "../engine/typedConditions";
import { type Words, wordsFor } from "../../../common/words";
import { type DescribedExercise, describeAnswer, describeCheck, describeWorking } from "../words/answers";
import { describeInTerminal } from "../words/errors";
import { filesOrInput, placeOf, streamOf, whyUnread } from "../../../common/cli/input";
import {
  anyNumber,
  choice,
  examples,
  jsonOption,
  languageOption,
  seedOption,
  wholeNumber,
} from "../../../common/cli/options";
import { complain, tell } from "../../../common/cli/terminal";

interface Flags {
  readonly lang: string;
  readonly json?: boolean;
}

interface SquareFlags extends Flags {
  readonly order?: number;
  readonly kind: BuildKind;
  readonly seed: number;
  readonly sum?: number;
  readonly start?: number;
  readonly step?: number;
}

interface ExerciseFlags extends Flags {
  readonly sum?: string;
  readonly numbers?: string;
  readonly anyNumbers?: boolean;
  readonly working?: boolean;
}

type Reply = (values: string[][], telling: DescribedExercise, words: Words, flags: ExerciseFlags) => void;

const DEFAULT_ORDER = 4;

/** With tabs, it pastes into a spreadsheet, and `check` reads it back. */
const tableOf = (square: Square, form: NumberForm): string =>
  square
    .map((row) =>
      row
        .map((number) =>
          Number.isInteger(number) && form !== "percent" ? number : writeNumber(number, form),
        )
        .join("\t"),
    )
    .join("\n");

/** Runs `work`, and puts an engine's error in the person's words. */
export async function worded<Result>({ lang }: Flags, work: () => Result): Promise<Awaited<Result>> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof PuzzleError ? new Error(describeInTerminal(wordsFor(lang), error)) : error;
  }
}

function printSquare(order: number | undefined, flags: SquareFlags): void {
  const { kind, seed, sum, start = 1, step = 1 } = flags;
  const numbers = sum === undefined ? { start, step } : { sum };
  const built = buildSquare({ order: order ?? flags.order ?? DEFAULT_ORDER, kind, seed, numbers });
  console.log(
    flags.json ? JSON.stringify({ square: built.square, sum: built.sum }) : tableOf(built.square, "decimal"),
  );
}

const checking: Reply = (values, telling, words, { json }) => {
  const verdict = check({ ...telling, rows: values });
  console.log(json ? JSON.stringify(verdict) : describeCheck(words, verdict, telling));
  if (!verdict.magic) process.exitCode = 1;
};

const completing: Reply = (values, telling, words, flags) => {
  const exercise = { ...telling, rows: readExerciseRows(values) };
  const answer = answerTo(exercise, flags);
  const showsWorking = flags.working && telling.order <= MAX_WORKING_ORDER;
  const working = showsWorking
    ? describeWorking(words, workingOf(exercise, answer), answer.sum ?? 0, {
        ...telling,
        nameCell: withLetters(values, telling.nameCell),
      })
    : undefined;
  if (!answer.square) process.exitCode = 1;
  if (flags.json) return console.log(JSON.stringify({ ...answer, working }));
  if (answer.square) console.log([tableOf(answer.square, telling.form), ...(working ?? [])].join("\n"));
  tell(describeAnswer(words, answer, telling));
};

async function squaresOf(name: string): Promise<SquareText[]> {
  const file = await readStream(name, streamOf(name));
  if (file.kind === "picture") throw unreadKind("picture");
  return file.kind === "text" ? squaresIn(file.text) : squaresInWorkbook(file.workbook);
}

async function replyToEach(reply: Reply, files: string[], flags: ExerciseFlags): Promise<void> {
  const words = wordsFor(flags.lang);
  const conditions = readConditions({ sum: flags.sum ?? "", numbers: flags.numbers ?? "" });
  let isFirst = true;
  for (const file of filesOrInput(files)) {
    const squares = await squaresOf(file).catch((error) => complain(file, whyUnread(words, error)));
    for (const square of squares ?? []) {
      const { values } = square;
      const order = values.length;
      const nameCell = (cell: number): string => `r${Math.floor(cell / order) + 1}c${(cell % order) + 1}`;
      const form = formOf([...values.flat(), flags.sum, flags.numbers]);
      if (!isFirst && !flags.json) console.log();
      isFirst = false;
      try {
        if (square.error) throw square.error;
        reply(values, { ...conditions, order, form, nameCell }, words, flags);
      } catch (error) {
        if (!(error instanceof PuzzleError)) throw error;
        complain(placeOf(file, square), describeInTerminal(words, error, nameCell));
      }
    }
  }
}

export function addSquareCommands(magic: Command): void {
  magic
    .command("square")
    .description("print a magic square")
    .argument("[order]", `cells along a side (default: ${DEFAULT_ORDER})`, wholeNumber(1))
    .option("--order <number>", "the same, as a flag", wholeNumber(1))
    .addOption(choice("--kind <kind>", "its kind, or a famous one's name", BUILD_KINDS, "standard"))
    .addOption(anyNumber("--sum <number>", "what each line adds up to").conflicts(["start", "step"]))
    .addOption(anyNumber("--start <number>", "its first number (default: 1)"))
    .addOption(anyNumber("--step <number>", "the step between its numbers (default: 1)"))
    .addOption(seedOption())
    .addOption(jsonOption())
    .addOption(languageOption())
    .addHelpText(
      "after",
      examples("cell-puzzles magic square 5 --kind pandiagonal", "cell-puzzles magic square 4 --sum 100"),
    )
    .action((order, flags) => worded(flags, () => printSquare(order, flags)));

  const add = (name: string, description: string, reply: Reply, ...uses: string[]): Command =>
    magic
      .command(name)
      .description(description)
      .argument(
        "[file...]",
        "text, a row to a line with _ or a letter for a blank, or workbooks (default: standard input)",
      )
      .option("--sum <number>", "what each line must add up to")
      .option("--numbers <set>", 'the numbers to use, such as "0 to 8", "2, 4, ... 18" or a list')
      .addOption(jsonOption())
      .addOption(languageOption())
      .addHelpText("after", examples(...uses))
      .action((files, flags) => worded(flags, () => replyToEach(reply, files, flags)));

  add(
    "check",
    "say whether each square is magic; the exit code is 1 if one is not",
    checking,
    "cell-puzzles magic check square.csv --sum 34",
  );
  add(
    "complete",
    "fill in each square's blanks",
    completing,
    'echo "_ _ 6; _ _ _; _ _ 8" | cell-puzzles magic complete --sum 27',
    'echo "_ _ 5; 2 _ _; _ _ _" | cell-puzzles magic complete --numbers "0 to 8" --working',
  )
    .option("--any-numbers", "do not assume 1 to n²")
    .option("--working", `print a pupil's steps too, up to order ${MAX_WORKING_ORDER}`);
}
