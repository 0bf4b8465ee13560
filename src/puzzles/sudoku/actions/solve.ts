import { conflictIn } from "../engine/conflicts";
import { puzzleDigest } from "../engine/play/formats";
import type { Puzzle } from "../engine/puzzle";
import { hasRules } from "../engine/rules";
import { shapeOf } from "../engine/shape";
import { addressOf, contains } from "../../../excel/address";
import { blockAt, select } from "../../../excel/operations";
import { pointAt } from "../../../excel/pointing";
import type { ActionContext } from "../../../excel/actionContext";
import { singleCellsOf, frameFor, blankDigits } from "../sheet/frame";
import { freshSeed } from "../../../common/seed";
import { compute } from "../../../common/worker/compute";
import { sheetAction } from "../../../excel/actions/action";
import type { Offer, Outcome } from "../../../excel/actions/outcome";
import { formatAnswer } from "./drawing";
import { homeOffer, inputFault } from "./inputFaults";
import { drawSudokuGrid, isBare } from "./layOut";
import { answerBlock, answerLabel, answerOn, timingBlock, timingFormat, verdictBlock } from "./output";
import { markWrongOnBoard } from "./play/games";
import { proving, remembering, reviewOn, stateWith } from "./position";
import { doubtIn, highlightDoubt, highlightWrong, puzzleFault } from "./puzzleFaults";
import { type SheetGridReading, readSheetGrid } from "./reading";
import { type PuzzleFault, type Writing, addSudokuSheet, reportFault, writeOn } from "./report";
import { type SudokuSheet, readSudokuSheet } from "./sheet";
import { NEW_SHEET, isDraft, stateAt } from "./state";
import { sudokuWords } from "../words";
import { backtrackWords } from "../words/backtrack";
import { readingWords } from "../words/reading";

/** Solves B3:J11 into B13:J21, in three round trips: the puzzle, what is in the way, and the writes. */
export const solveSudoku = sheetAction(solveOnSheet);

export async function solveOnSheet(context: ActionContext): Promise<Outcome> {
  const { words } = context;
  const found = await readSudokuSheet(context);
  const reading = await readSheetGrid(context, found);
  if (reading.status === "empty") return reportEmpty(context, found);
  if (reading.status !== "grid" && !isSolvableAsText(found, reading))
    return reportFault(context, found, inputFault(words, found, reading));

  const isText = reading.status !== "grid";
  const digits = isText ? Array.from(reading.puzzle.givens) : reading.digits;
  const puzzle = isText ? reading.puzzle : puzzleIn(found, digits);
  const { status, solution, seconds } = await proving(
    context,
    compute(context.task, "sudoku.solveTimed", puzzle),
  );
  if (isText && status !== "unique") return reportFault(context, found, inputFault(words, found, reading));
  const taken = isText ? {} : await takenUp(context, found, reading);
  if (!solution) return reportNone(context, found, digits, seconds, taken);

  const review = status === "multiple" ? await reviewOn(context, found, digits) : undefined;
  const needsDiagonals = review?.status === "multiple" && review.needsDiagonals;
  const inDoubt = review?.status === "multiple" ? review.cells : [];
  const { sentences } = words;
  const text = sudokuWords(words);
  const says = sentences([
    namedSize(context, found),
    needsDiagonals ? readingWords(words).needsDiagonals : text.verdicts[status],
    review?.status === "givens-changed"
      ? puzzleFault(words, found, digits, review).outcome.message
      : review && !needsDiagonals && text.givenMissing,
    doubtIn(words, found, inDoubt),
  ]);
  const tone = status === "unique" ? "success" : "warning";
  const answer = {
    puzzle,
    solution,
    seconds,
    says,
    label: status === "unique" ? text.answerLabel : text.severalLabel,
  };
  if (context.choice === "new-sheet") {
    await answerOnNewSheet(context, answer);
    return { tone, code: status, message: says, shownOnSheet: true };
  }
  await answerHere(context, found, answer, {
    ...taken,
    after: [taken.after, highlightDoubt(found, inDoubt)],
  });
  if (found.state.laidOut) return { tone, code: status, message: says, shownOnSheet: true };

  // On a person's own sheet the timing and the verdict are likely to be off the screen, so the pane gives them.
  const offers: Offer[] = [];
  if (isText) offers.push(homeOffer(words, found, reading));
  else if (isBare(found)) offers.push({ label: text.drawGrid, run: () => drawSudokuGrid(found.sheet.id) });
  const message = sentences([says, text.answeredIn(addressOf(found.frame.answer), seconds)]);
  return {
    tone,
    code: status,
    message,
    offers: offers.length > 0 ? offers : undefined,
  };
}

function reportEmpty(context: ActionContext, found: SudokuSheet): Promise<Outcome> {
  const fault = inputFault(context.words, found, { status: "empty" });
  const fill = { label: backtrackWords(context.words).fill, run: () => fillEmptyGrid(found.sheet.id) };
  const offers = [...(fault.outcome.offers ?? []), fill];
  return reportFault(context, found, { ...fault, outcome: { ...fault.outcome, offers } });
}

/** The macro's generator: the answer to an empty grid is a full one, at random. */
const fillEmptyGrid = sheetAction(async (context, sheetId: string) => {
  context.origin.sheetId = sheetId;
  const found = await readSudokuSheet(context);
  if ((await readSheetGrid(context, found)).status !== "empty") return solveOnSheet(context);
  const digits = blankDigits(found.frame.size);
  const puzzle = puzzleIn(found, digits);
  const { solution, seconds } = await proving(
    context,
    compute(context.task, "sudoku.fill", puzzle, freshSeed()),
  );
  if (!solution) return reportNone(context, found, digits, seconds, {});
  const text = sudokuWords(context.words);
  const says = backtrackWords(context.words).filled;
  const answer = { puzzle, solution, seconds, says, label: text.severalLabel };
  if (context.choice === "new-sheet") await answerOnNewSheet(context, answer);
  else await answerHere(context, found, answer, {});
  const message = context.words.sentences([says, text.answeredIn(addressOf(found.frame.answer), seconds)]);
  return { tone: "success", code: "multiple", message };
});

type StateChange = Pick<Writing, "state" | "after">;

/** A puzzle that has been entered, or put in place of the sheet's own, is the sheet's from now on. */
async function takenUp(
  context: ActionContext,
  found: SudokuSheet,
  { entries, digits }: Extract<SheetGridReading, { status: "grid" }>,
): Promise<StateChange> {
  const { state, loaded, played } = found;
  const hasBoard = state.laidOut || loaded.status === "ok";
  if (!hasBoard || (!isDraft(state) && keepsGivens(found, digits))) return {};
  const review = await reviewOn(context, found, digits);
  if (review.status === "judged")
    return remembering({ found, entries, state: stateWith(found, review.puzzle) });
  // A faulty puzzle is yet to be entered. It ends no game, since the cause may be a row that was inserted by a slip.
  const isRetyped = state.puzzle.givens.some(
    (digit, cell) => digit !== 0 && ![0, digit].includes(digits[cell]),
  );
  const isPlayed = played.value?.puzzle === puzzleDigest(state.puzzle) && played.value.count > 0;
  if (review.status === "givens-changed" || !isRetyped || isPlayed) return {};
  const puzzle = puzzleIn(found, blankDigits(found.frame.size));
  return remembering({
    found,
    entries,
    state: { ...stateAt({ puzzle, source: "typed" }, state), isDraft: true },
  });
}

/** Text that stands alone in the grid's first column is solved where it is. */
function isSolvableAsText(
  { frame, cells, state }: SudokuSheet,
  reading: SheetGridReading,
): reading is Extract<SheetGridReading, { status: "pasted" | "misplaced" }> {
  if (reading.status !== "pasted" || state.laidOut || hasRules(reading.puzzle)) return false;
  const { area, puzzle } = reading;
  const isAlone = singleCellsOf(frame.grid).every((at) => contains(area, at) || cells.value(at) === "");
  return isAlone && contains(frame.grid, area) && puzzle.givens.length === frame.size ** 2;
}

const keepsGivens = ({ state }: SudokuSheet, digits: ArrayLike<number>): boolean =>
  state.puzzle.givens.every((digit, cell) => digit === 0 || digit === digits[cell]);

/** A puzzle's own candidates do not bind another that was typed over it. */
const puzzleIn = (found: SudokuSheet, givens: number[]): Puzzle => ({
  ...found.state.puzzle,
  givens,
  ...(!keepsGivens(found, givens) && { candidates: undefined }),
});

const namedSize = ({ words }: ActionContext, { frame: { grid, size }, state }: SudokuSheet): string | false =>
  !state.laidOut && size !== 9 && sudokuWords(words).sized(addressOf(grid), size);

interface Answer {
  readonly puzzle: Puzzle;
  readonly solution: ArrayLike<number>;
  readonly seconds: number;
  readonly says: string;
  readonly label: string;
}

async function answerHere(
  context: ActionContext,
  found: SudokuSheet,
  answer: Answer,
  { state: taken, after }: StateChange,
): Promise<void> {
  const { state, frame } = found;
  const { puzzle, solution, seconds, says, label } = answer;
  const isKnown = state.puzzle.givens.some(Boolean) || state.source !== "typed";
  const shown =
    isKnown && keepsGivens(found, puzzle.givens) ? state : stateAt({ puzzle, source: "typed" }, state);
  await writeOn(context, found, {
    says,
    state: taken,
    needed: [answerOn(found, solution), timingBlock(context.words, seconds), verdictBlock(says, found)],
    wanted: [answerLabel(found, label)],
    from: frame.grid,
    // Under a grid of large cells, the answer is off a small screen.
    after: [timingFormat, after, state.laidOut && [formatAnswer(shown), select([frame.answer])]],
  });
}

async function answerOnNewSheet(
  context: ActionContext,
  { puzzle, solution, seconds, says, label }: Answer,
): Promise<void> {
  const state = stateAt({ puzzle, source: "pasted" }, NEW_SHEET);
  const { answer, heading } = frameFor(solution);
  const blocks = [
    answerBlock(solution, answer),
    blockAt(heading, [[label]]),
    timingBlock(context.words, seconds),
  ];
  await addSudokuSheet(context, state, says, { blocks, after: [timingFormat, formatAnswer(state)] });
}

async function reportNone(
  context: ActionContext,
  found: SudokuSheet,
  digits: number[],
  seconds: number,
  { state, after }: StateChange,
): Promise<Outcome> {
  const { outcome, shownBy } = await whyNone(context, found, digits);
  const clashing = conflictIn(shapeOf(found.state.puzzle), digits)?.cells;
  const message = context.words.sentences([namedSize(context, found), outcome.message]);
  return reportFault(context, found, {
    outcome: { ...outcome, code: clashing ? "conflict" : "none", message },
    state,
    shownBy: [after, shownBy, clashing && pointAt(found.sheet.id, found.frame.areasOf(clashing))],
    seconds: clashing ? undefined : seconds,
  });
}

async function whyNone(context: ActionContext, found: SudokuSheet, digits: number[]): Promise<PuzzleFault> {
  const review = await reviewOn(context, found, digits);
  if (review.status !== "judged") return puzzleFault(context.words, found, digits, review);
  const { sentences } = context.words;
  const text = sudokuWords(context.words);
  const { wrong } = review;
  markWrongOnBoard(context, found, wrong, digits);
  const message = sentences([text.noneWithEntries, text.wrongEntries(found.frame.list(wrong), wrong.length)]);
  return { outcome: { tone: "warning", code: "none", message }, shownBy: highlightWrong(found, wrong) };
}
