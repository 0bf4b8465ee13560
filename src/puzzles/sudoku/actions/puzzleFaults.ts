// Words why a grid of digits has no single solution, and highlights the cells to look at.
import { conflictIn } from "../engine/conflicts";
import type { EntryCheck } from "../engine/review";
import { shapeOf } from "../engine/shape";
import { absolute } from "../../../excel/address";
import { type HighlightStyle, highlight } from "../../../excel/highlights";
import type { Operations } from "../../../excel/operations";
import type { Words } from "../../../common/words";
import { describeError } from "../words/errors";
import { keepGivens, shownIn } from "./mending";
import { restoreGivens } from "./play/rescue";
import type { PuzzleFault } from "./report";
import { HIGHLIGHT_OWNER, type SudokuSheet } from "./sheet";
import { sudokuWords } from "../words";
import { readingWords } from "../words/reading";

const WRONG: HighlightStyle = { fill: "#ffd2d2", color: "#a80000", strikethrough: true };
const SUSPECT: HighlightStyle = { fill: "#ffd9a0", color: "#7a3500", bold: true };
const IN_DOUBT: HighlightStyle = { fill: "#fff4c2", color: "#000000" };

export function puzzleFault(
  words: Words,
  found: SudokuSheet,
  digits: number[],
  review: Exclude<EntryCheck, { status: "judged" }>,
): PuzzleFault {
  const { sentences } = words;
  const text = sudokuWords(words);
  const { frame, state } = found;
  const { status: code, cells } = review;
  if (code === "givens-changed") {
    const shown = shownIn(found, frame.grid);
    const message = text.givensChanged(
      cells.map((cell) => `${frame.nameCell(cell)} = ${state.puzzle.givens[cell]}`),
    );
    const offers = [
      { label: text.restoreGivens, run: () => restoreGivens(found.sheet.id) },
      { label: text.keepGivens, run: () => keepGivens(shown) },
    ];
    return { outcome: { tone: "warning", code, message, offers }, shownBy: highlightWrong(found, cells) };
  }
  if (review.status === "multiple") {
    const message = sentences([
      review.needsDiagonals ? readingWords(words).needsDiagonals : text.errors.multiple,
      doubtIn(words, found, cells),
    ]);
    return { outcome: { tone: "warning", code, message }, shownBy: highlightDoubt(found, cells) };
  }
  const conflict = conflictIn(shapeOf(state.puzzle), digits);
  const noSuspect = state.puzzle.cages?.length ? text.noSuspectInKiller : text.noSuspect;
  const message = sentences([
    text.verdicts.none,
    cells.length > 0 && text.suspects(cells.map(frame.nameCell)),
    conflict ? describeError(words, conflict, frame.nameCell) : cells.length === 0 && noSuspect,
  ]);
  const shown = cells.length > 0 ? cells : (conflict?.cells ?? []);
  return { outcome: { tone: "warning", code, message }, shownBy: highlightEach(found, shown, SUSPECT) };
}

export const doubtIn = (words: Words, { frame }: SudokuSheet, cells: readonly number[]): string | false => {
  const sudoku = sudokuWords(words);
  return cells.length > 0 && sudoku.inDoubt(frame.list(cells), cells.length);
};

/** The highlight goes as soon as the grid gains or loses a digit. */
export function highlightDoubt(found: SudokuSheet, cells: readonly number[]): Operations {
  return (
    cells.length > 0 &&
    highlight(HIGHLIGHT_OWNER, found.frame.areasOf(cells), IN_DOUBT, whileUnchanged(found))
  );
}

export function whileUnchanged({ cells, frame: { grid } }: SudokuSheet): string {
  const numbers = cells
    .values(grid)
    .flat()
    .filter((value) => typeof value === "number");
  return `COUNT(${absolute(grid)})=${numbers.length}`;
}

export const highlightWrong = (found: SudokuSheet, cells: readonly number[]): Operations =>
  highlightEach(found, cells, WRONG);

/** Each highlight shows only while its cell holds what it holds now, so it goes as the mistake is mended. */
function highlightEach(
  { cells: around, frame }: SudokuSheet,
  cells: readonly number[],
  look: HighlightStyle,
): Operations {
  // Only digits, marks and the signs for a blank get this far, so there is no quote to escape.
  return frame
    .areasOf(cells)
    .map((at) => highlight(HIGHLIGHT_OWNER, [at], look, `${absolute(at)}&""="${around.value(at)}"`));
}
