import type { ErrorFacts } from "../../../common/errors";
import type { NameCell } from "../../../common/words/parts";
import { type JobWatcher, compute } from "../../../common/worker/compute";
import { words } from "../../../excel/actions/officeLanguage";
import { countIn } from "../../../excel/functions/arguments";
import {
  type FunctionValue,
  type Invocation,
  badInput,
  call,
  errorFor,
  noAnswer,
} from "../../../excel/functions/call";
import { type Puzzle, sizeOfPuzzle } from "../engine/puzzle";
import { shapeOf } from "../engine/shape";
import { SYMBOLS } from "../engine/units";
import type { FormulaQuestion } from "../jobs/formulas";
import { digitRowsOf } from "../sheet/frame";
import { stepWords, sudokuWords } from "../words";
import { cellNamer } from "../words/cells";
import { describeError, positionIn } from "../words/errors";
import { formulaWords } from "../words/formulas";
import { resultText } from "../words/study";
import { type Range, badShape, isOneCell, puzzleIn, shapeIn } from "./arguments";

const DEFAULT_LIMIT = 1_000;
const HIGHEST_LIMIT = 1_000_000;
// Excel passes on at most 5 MB, and these are 4.2 MB of 9×9 puzzles.
const MOST_PUZZLES = 50_000;

/** An argument that is left out arrives as null. */
type PuzzleArguments = [puzzle: Range, shape: Range | null, invocation: Invocation];
type Result = (FunctionValue | CustomFunctions.Error)[][];

function describe(error: ErrorFacts, size?: number): string {
  if (error.details.fault === "shape-size") return badShape(Number(error.details.size));
  if (error.code === "no-solution" && !error.cells?.length) return sudokuWords(words()).verdicts.none;
  return describeError(words(), error, positionIn(words(), error, size));
}

/** Runs `work` on the one puzzle that the arguments give. */
function withPuzzle<Answer>(
  [range, shape, invocation]: PuzzleArguments,
  work: (watcher: JobWatcher, puzzle: Puzzle) => Promise<Answer>,
): Promise<Answer> {
  let size: number | undefined;
  return call(
    invocation,
    (error) => describe(error, size),
    async (watcher) => {
      const puzzle = await puzzleIn(watcher, range, shape);
      size = sizeOfPuzzle(puzzle);
      return work(watcher, puzzle);
    },
  );
}

/** A row for each text of a column, in one job, or nothing where the range is one puzzle. */
async function answerColumn(
  [range, shape, invocation]: PuzzleArguments,
  question: FormulaQuestion,
): Promise<Result | undefined> {
  if (range.length === 1 || range[0].length > 1) return undefined;
  if (range.length > MOST_PUZZLES)
    throw badInput(formulaWords(words()).tooManyRows(range.length, MOST_PUZZLES));
  const answers = await call(invocation, describe, async (watcher) =>
    compute(
      watcher,
      "sudoku.answerColumn",
      range.map(([cell]) => (cell ? String(cell) : "")),
      question,
      await shapeIn(watcher, shape),
    ),
  );
  const width = question.kind === "rating" ? 2 : 1;
  return answers?.map((answer) => {
    if (typeof answer !== "object") return [answer];
    return Array.isArray(answer)
      ? answer
      : new Array(width).fill(answer ? errorFor(answer, describe(answer)) : "");
  });
}

const answerOne = (given: PuzzleArguments, question: FormulaQuestion): Promise<FunctionValue[][]> =>
  withPuzzle(given, async (watcher, puzzle) => [await compute(watcher, "sudoku.answer", puzzle, question)]);

export async function solution(...given: PuzzleArguments): Promise<Result> {
  const column = await answerColumn(given, { kind: "solution" });
  if (column) return column;
  const [[line]] = await answerOne(given, { kind: "solution" });
  return isOneCell(given[0])
    ? [[line]]
    : digitRowsOf(Array.from(String(line), (symbol) => SYMBOLS.indexOf(symbol)));
}

export async function count(
  range: Range,
  limit: FunctionValue,
  shape: Range | null,
  invocation: Invocation,
): Promise<Result> {
  const given: PuzzleArguments = [range, shape, invocation];
  const question: FormulaQuestion = {
    kind: "count",
    limit: countIn("limit", limit, HIGHEST_LIMIT, DEFAULT_LIMIT),
  };
  return (await answerColumn(given, question)) ?? answerOne(given, question);
}

/** The level is not translated, so that a formula that tests it gives the same in every language. */
export async function rating(...given: PuzzleArguments): Promise<Result> {
  return (await answerColumn(given, { kind: "rating" })) ?? answerOne(given, { kind: "rating" });
}

/** Not addresses: a result must depend on the puzzle alone, wherever it stands. */
const namesIn = (puzzle: Puzzle): NameCell => cellNamer("r1c1", sizeOfPuzzle(puzzle));

export function hint(...given: PuzzleArguments): Promise<string> {
  return withPuzzle(given, async (watcher, puzzle) => {
    const step = await compute(watcher, "sudoku.firstStep", puzzle);
    const [text, steps] = [sudokuWords(words()), stepWords(words())];
    return step
      ? text.reasoning(steps.name(step), steps.reason(step, namesIn(puzzle), shapeOf(puzzle)))
      : text.solved;
  });
}

export function candidates(...given: PuzzleArguments): Promise<string[][]> {
  return withPuzzle(given, async (watcher, puzzle) => {
    const marks = await compute(watcher, "sudoku.candidates", puzzle);
    const texts = marks.map((digits, cell) =>
      (puzzle.givens[cell] ? [puzzle.givens[cell]] : digits).map((digit) => SYMBOLS[digit]).join(""),
    );
    const size = sizeOfPuzzle(puzzle);
    return Array.from({ length: size }, (_, row) => texts.slice(row * size, (row + 1) * size));
  });
}

export function steps(...given: PuzzleArguments): Promise<Result> {
  return withPuzzle(given, async (watcher, puzzle) => {
    const path = await compute(watcher, "sudoku.walkthrough", puzzle);
    if (path.length === 0) throw noAnswer(sudokuWords(words()).solved);
    const [text, nameCell, shape] = [stepWords(words()), namesIn(puzzle), shapeOf(puzzle)];
    return path.map((step) => [
      text.name(step),
      step.rating,
      resultText(step, nameCell),
      text.reason(step, nameCell, shape),
    ]);
  });
}
