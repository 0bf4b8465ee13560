// read, solve, rate and explain: something for each puzzle of a file.
import type { Command } from "commander";
import { type ErrorFacts, PuzzleError } from "../../../common/errors";
import { type Puzzle, sizeOfPuzzle } from "../engine/puzzle";
import { solveSound } from "../engine/solveLine";
import { writePuzzle } from "../engine/text/write";
import { type Words, wordsFor } from "../../../common/words";
import { describeError, positionIn } from "../words/errors";
import { type Step, type StepInWords, describeStep, rate, walkthrough } from "../library";
import { filesOrInput, placeOf, whyUnread } from "../../../common/cli/input";
import { examples, jsonOption, languageOption } from "../../../common/cli/options";
import { TerminalOutput, complain, tell } from "../../../common/cli/terminal";
import { needsDiagonals } from "../engine/diagnose";
import { readingWords } from "../words/reading";
import { describePictureError, pictureWords } from "../words/picture";
import { entriesOf, type FileEntry } from "./input";

interface Reply {
  /** The text to print. It throws a `PuzzleError` where it has none. */
  text(puzzle: Puzzle, words: Words): string;
  json(puzzle: Puzzle, words: Words): object;
}

/** The pane's advice on lost digits names its own buttons. */
export const describe = (words: Words, error: ErrorFacts, size?: number): string =>
  error.code === "digits-lost"
    ? readingWords(words).digitsLost(String(error.details.found))
    : (describePictureError(words, error) ?? describeError(words, error, positionIn(words, error, size)));

function solved(puzzle: Puzzle, words: Words): { status: string; solution?: string } {
  const result = solveSound(puzzle);
  if ("error" in result) throw new PuzzleError(result.error.code, result.error.message, result.error);
  if (result.status === "none") process.exitCode = 1;
  if (result.status === "multiple" && needsDiagonals(puzzle))
    tell(`${writePuzzle(puzzle)}: ${readingWords(words).needsDiagonals}`);
  return { status: result.status, solution: result.solution };
}

const solving: Reply = {
  json: solved,
  text(puzzle, words) {
    const { status, solution } = solved(puzzle, words);
    return status === "multiple" ? `${solution}\t${status}` : (solution ?? status);
  },
};

const reading: Reply = { json: () => ({}), text: (puzzle) => writePuzzle(puzzle) };

const rating: Reply = {
  json: (puzzle) => rate(puzzle),
  text(puzzle) {
    const { rating, level } = rate(puzzle);
    return `${rating.toFixed(1)}\t${level}\t${writePuzzle(puzzle)}`;
  },
};

/** A nested chain's inner steps follow it, a line each, under the numbers by which it refers to them. */
function textOf({ name, reason, inner = [] }: StepInWords, indent = "    "): string {
  const below = inner.map((step, index) => `${indent}(${index + 1}) ${textOf(step, `${indent}    `)}`);
  return [`${name}: ${reason}`, ...below].join("\n");
}

const stepsOf = (puzzle: Puzzle, { language }: Words): (Step & { text: string })[] =>
  walkthrough(puzzle).map((step) => ({ ...step, text: textOf(describeStep(step, { puzzle, language })) }));

const explaining: Reply = {
  json: (puzzle, words) => ({ steps: stepsOf(puzzle, words) }),
  text(puzzle, words) {
    const steps = stepsOf(puzzle, words).map(
      ({ rating, text }, index) => `${index + 1}. [${rating.toFixed(1)}] ${text}`,
    );
    return [writePuzzle(puzzle), ...steps, ""].join("\n");
  },
};

function doubts(words: Words, puzzle: Puzzle, cells: number[]): string {
  const size = sizeOfPuzzle(puzzle);
  return pictureWords(words).doubtfulCells(
    cells.map((cell) => words.position(Math.floor(cell / size) + 1, (cell % size) + 1)),
  );
}

async function replyToEach(
  reply: Reply,
  files: string[],
  flags: { json?: boolean; lang: string },
): Promise<void> {
  const words = wordsFor(flags.lang);
  const output = new TerminalOutput();
  const lineFor = (puzzle: Puzzle, { line, address, doubtful }: FileEntry): string =>
    flags.json
      ? JSON.stringify({
          ...(doubtful ? {} : { line, address }),
          puzzle: writePuzzle(puzzle),
          doubtful,
          ...reply.json(puzzle, words),
        })
      : reply.text(puzzle, words);

  for (const file of filesOrInput(files)) {
    try {
      for await (const entries of entriesOf(file, { tellsOfDoubts: true })) {
        for (const entry of entries) {
          const { puzzle, error } = entry;
          try {
            if (!puzzle) throw error;
            if (entry.doubtful?.length)
              tell(`${placeOf(file, entry)}: ${doubts(words, puzzle, entry.doubtful)}`);
            if (output.add(lineFor(puzzle, entry))) await output.flush();
          } catch (fault) {
            if (!(fault instanceof PuzzleError)) throw fault;
            await output.flush();
            const isDiagonal = puzzle && fault.code === "multiple-solutions" && needsDiagonals(puzzle);
            const cause = describe(words, fault, puzzle && sizeOfPuzzle(puzzle));
            complain(placeOf(file, entry), isDiagonal ? readingWords(words).needsDiagonals : cause);
          }
        }
        await output.flush();
      }
    } catch (error) {
      complain(file, whyUnread(words, error, readingWords(words).kindsRead));
    }
  }
}

export function addAnswerCommands(sudoku: Command): void {
  const add = (name: string, description: string, reply: Reply, ...uses: string[]): Command =>
    sudoku
      .command(name)
      .description(description)
      .argument("[file...]", "text in any common format, workbooks or pictures (default: standard input)")
      .addOption(jsonOption())
      .addOption(languageOption())
      .addHelpText("after", examples(...uses))
      .action((files, flags) => replyToEach(reply, files, flags));

  add(
    "read",
    "print each puzzle that is found, on one line",
    reading,
    "cell-puzzles sudoku read book.xlsx > puzzles.txt",
  );
  add(
    "solve",
    'print each puzzle\'s solution, with "multiple" after it if there are others, or else "none"',
    solving,
    "cell-puzzles sudoku solve puzzles.txt > solutions.txt",
    "cell-puzzles sudoku generate --killer | cell-puzzles sudoku solve --json",
  );
  add(
    "rate",
    "print each puzzle's rating and level, and the puzzle",
    rating,
    "cell-puzzles sudoku rate puzzles.sdm | sort -n",
  );
  add(
    "explain",
    "print the steps that solve each puzzle",
    explaining,
    "cell-puzzles sudoku explain today.sdk --lang ja",
  );
}
