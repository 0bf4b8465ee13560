// Makes a sudoku sheet of one that holds a puzzle and nothing else.
import { contains } from "../../../excel/address";
import { Refusal } from "../../../excel/refusal";
import { SURROUNDINGS, TIMING, VERDICT } from "../sheet/frame";
import { sheetAction } from "../../../excel/actions/action";
import type { SudokuCode } from "./codes";
import { formatAnswer, sheetLook } from "./drawing";
import { isSeveralLabel } from "./frozenWords";
import { holdsAnswer } from "./output";
import { entriesOn } from "./reading";
import { writeVerdict } from "./report";
import { type SudokuSheet, readSudokuSheet } from "./sheet";
import { NEW_SHEET, stateAt } from "./state";
import { sudokuWords } from "../words";

/** Laying out resizes and hides whole columns, so the sheet must hold nothing that is not the puzzle's. */
export function isBare({ cells, frame, used }: SudokuSheet): boolean {
  const label = isSeveralLabel(cells.entry(frame.besideAnswer)) ? [frame.besideAnswer] : [];
  return (
    (!used || contains(SURROUNDINGS, used)) &&
    cells.isOnly([frame.grid, frame.answer, TIMING, VERDICT, ...label])
  );
}

export const drawSudokuGrid = sheetAction(async (context, sheetId: string) => {
  context.origin.sheetId = sheetId;
  const found = await readSudokuSheet(context, { redraws: true });
  const { cells, frame } = found;
  const text = sudokuWords(context.words);
  if (!isBare(found)) throw new Refusal<SudokuCode>("stale-offer", text.staleOffer);

  const entries = entriesOn(found);
  const typed = { ...found.state.puzzle, givens: entries.map((entry) => entry?.digit ?? 0) };
  const isKnown = found.state.puzzle.givens.some(Boolean);
  const state = isKnown
    ? { ...found.state, ...NEW_SHEET }
    : stateAt({ puzzle: typed, source: "typed" }, NEW_SHEET);
  const isAnswered = holdsAnswer(found);
  const isSeveral = cells.entry(frame.besideAnswer) !== "";
  const labels = [
    { at: frame.heading, to: isSeveral ? text.severalLabel : text.answerLabel },
    { at: frame.besideAnswer, to: "" },
  ];
  const outcome = { tone: "success", code: "drawn", message: text.gridDrawn } as const;
  // The verdict is what the person wanted to see.
  const says = String(cells.value(VERDICT)) || outcome.message;
  return writeVerdict(context, found, outcome, {
    state,
    says,
    wanted: [...(isAnswered ? labels.map((label) => cells.change([label], () => true)) : [])],
    after: [sheetLook(context.words, state, says, entries), isAnswered && formatAnswer(state)],
  });
});
