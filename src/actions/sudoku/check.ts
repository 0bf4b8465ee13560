import type { Visit } from "../../excel/visit";
import { requireUnprotected, write } from "../../excel/write";
import type { Words } from "../../i18n";
import type { Outcome } from "../outcome";
import { listCells } from "./cells";
import { type Position, fromPosition, highlightWrong } from "./position";
import { readSudokuSheet, remark, remember, sheetAction } from "./sheet";
import { shownHint } from "./shownHint";

/** Marks the entries that are wrong, and tells nothing of the answer. */
export const checkSudoku = sheetAction((visit) => fromPosition(visit, (position) => judge(visit, position)));

export function judge(visit: Visit, position: Position): Promise<Outcome> {
  const { found, givens, wrong } = position;
  shownHint.set(undefined);
  return remark(visit, found, verdictOn(visit.words, position), [
    found.unhighlight,
    highlightWrong(found, wrong),
    remember(found, givens),
  ]);
}

function verdictOn(words: Words, { grid, wrong }: Position): Outcome {
  const text = words.sudoku;
  const blanks = grid.filter((digit) => digit === 0).length;
  if (wrong.length > 0) {
    return {
      tone: "warning",
      code: "wrong-entries",
      message: text.wrongEntries(listCells(wrong), wrong.length),
    };
  }
  if (blanks > 0) return { tone: "success", code: "no-mistakes", message: text.noMistakes(blanks) };
  return { tone: "success", code: "solved", message: text.solved };
}

export const clearSudokuMarks = sheetAction(async (visit) => {
  const { sheet, unhighlight } = await readSudokuSheet(visit);
  requireUnprotected(visit.words, sheet);
  await write(visit, sheet, unhighlight);
  shownHint.set(undefined);
  return { tone: "info", code: "unmarked", message: visit.words.sudoku.unmarked };
});
