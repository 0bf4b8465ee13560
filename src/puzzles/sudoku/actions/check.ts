import { readDigit } from "../engine/entries";
import { addressOf, cellOf, listAddresses } from "../../../excel/address";
import type { ActionContext } from "../../../excel/actionContext";
import { requireUnprotected, write } from "../../../excel/write";
import type { Words } from "../../../common/words";
import { singleCellsOf } from "../sheet/frame";
import { sheetAction } from "../../../excel/actions/action";
import type { Outcome } from "../../../excel/actions/outcome";
import { moveEntries, shownIn } from "./mending";
import { hasTiming, holdsAnswer } from "./output";
import { markWrongOnBoard, unmarkBoard } from "./play/games";
import { type SheetPosition, fromPosition, remembering } from "./position";
import { highlightWrong } from "./puzzleFaults";
import { remark } from "./report";
import { readSudokuSheet } from "./sheet";
import { sudokuWords } from "../words";

/** Highlights the entries that are wrong, and tells nothing of the answer. */
export const checkSudoku = sheetAction((context) =>
  fromPosition(context, (position) => {
    unmarkBoard(position.found.sheet.id);
    return checkPosition(context, position);
  }),
);

export function checkPosition(context: ActionContext, position: SheetPosition): Promise<Outcome> {
  const { found, wrong, digits } = position;
  const { state, after } = remembering(position);
  markWrongOnBoard(context, { ...found, state: position.state }, wrong, digits);
  return remark(context, found, verdictOn(context.words, position), {
    state,
    after: [after, highlightWrong(found, wrong)],
  });
}

function verdictOn(words: Words, position: SheetPosition): Outcome {
  const { found, digits, wrong } = position;
  const text = sudokuWords(words);
  const blanks = digits.filter((digit) => digit === 0).length;
  const stray = blanks > 0 ? strayEntries(words, position) : undefined;
  if (wrong.length > 0) {
    const message = words.sentences([
      text.wrongEntries(found.frame.list(wrong), wrong.length),
      stray?.message,
    ]);
    return { ...stray, tone: "warning", code: "wrong-entries", message };
  }
  if (blanks === 0) return { tone: "success", code: "solved", message: text.solved };
  return stray ?? { tone: "success", code: "no-mistakes", message: text.noMistakes(blanks) };
}

/** Digits that were typed where the answer goes. A solver's answer is not that, and nor is a second puzzle. */
function strayEntries(words: Words, { found, state, digits, solution }: SheetPosition): Outcome | undefined {
  const text = sudokuWords(words);
  const { cells, frame } = found;
  const { givens } = state.puzzle;
  const below = singleCellsOf(frame.answer).map((at) => readDigit(cells.value(at), frame.size) ?? 0);
  const typed = [...below.keys()].filter((cell) => below[cell] !== 0);
  if (typed.length === 0 || (hasTiming(found) && holdsAnswer(found))) return undefined;

  const isSolved = hasTiming(found) && typed.length === below.length;
  const againstGivens = typed.filter((cell) => givens[cell] !== 0 && givens[cell] !== below[cell]);
  if (!state.laidOut && !isSolved && againstGivens.length > 1) return undefined;
  const stray = isSolved ? typed.filter((cell) => below[cell] !== solution[cell]) : typed;
  if (stray.length === 0) return undefined;

  const places = listAddresses(stray.map((cell) => cellOf(frame.answer, cell)));
  const canMove = !isSolved && stray.every((cell) => digits[cell] === 0 || digits[cell] === below[cell]);
  const move = {
    label: text.moveEntries(addressOf(frame.grid)),
    run: () => moveEntries(shownIn(found, frame.answer), stray),
  };
  return {
    tone: "warning",
    code: "stray-entries",
    message: text.strayEntries(places, addressOf(frame.answer), addressOf(frame.grid)),
    ...(canMove && { offers: [move], shownOnSheet: false }),
  };
}

export const clearSudokuMarks = sheetAction(async (context) => {
  const { sheet, unhighlight } = await readSudokuSheet(context);
  requireUnprotected(context.words, sheet);
  await write(context, sheet, unhighlight);
  unmarkBoard(sheet.id);
  return { tone: "info", code: "unmarked", message: sudokuWords(context.words).unmarked };
});
