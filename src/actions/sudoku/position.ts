// Hints, Check and Explain all start alike: from the grid as it is now, told apart into givens and entries.
import { type Grid, findConflicts, format } from "../../engines/sudoku/grid";
import { readGrid } from "../../engines/sudoku/parse";
import type { Review } from "../../engines/sudoku/review";
import { absolute, cellOf } from "../../excel/address";
import type { Visit } from "../../excel/visit";
import { type HighlightStyle, highlight } from "../../excel/highlights";
import type { Operations } from "../../excel/operations";
import type { Words } from "../../i18n";
import { compute } from "../../worker/compute";
import type { Offer, Outcome } from "../outcome";
import { PUZZLE, addressOfCell, listCells } from "./cells";
import { pasteSudoku } from "./newPuzzle";
import { MARK_OWNER, type SudokuSheet, holdsPaste, inputFault, readSudokuSheet, remark } from "./sheet";
import { shownHint } from "./shownHint";
import { givensOf } from "./state";

export interface Position {
  readonly found: SudokuSheet;
  readonly grid: Grid;
  readonly givens: Grid;
  /** The entries that differ from the solution. */
  readonly wrong: readonly number[];
}

const WRONG: HighlightStyle = { fill: "#ffd2d2", color: "#a80000", strikethrough: true };

/** Carries on with `story` where the puzzle has one solution, and otherwise says what stands in the way. */
export async function fromPosition(
  visit: Visit,
  story: (position: Position) => Promise<Outcome>,
): Promise<Outcome> {
  const found = await readSudokuSheet(visit);
  const stop = (outcome: Outcome, operations?: Operations): Promise<Outcome> => {
    shownHint.set(undefined);
    return remark(visit, found, outcome, [found.unhighlight, operations]);
  };
  let grid: Grid;
  try {
    grid = readGrid(found.cells);
  } catch (error) {
    const { outcome, selection } = inputFault(visit.words, found, error);
    return stop(outcome, selection);
  }
  const text = visit.words.sudoku;
  if (holdsPaste(found.cells)) {
    const offers: Offer[] = [{ label: text.spread, run: () => pasteSudoku(format(grid), found.sheet.id) }];
    return { tone: "info", code: "not-spread", message: text.notSpread, offers };
  }

  const known = found.state.value && givensOf(found.state.value);
  const review = await compute(visit.task, "reviewSudoku", grid, known, found.state.value?.inferred);
  if (review.status === "judged") return story({ found, grid, givens: review.givens, wrong: review.wrong });
  const { message, cells } = obstacle(visit.words, review, grid, known);
  return stop({ tone: "warning", code: review.status, message }, highlightWrong(found, cells));
}

// With more suspects than this, naming them is no help.
const MOST_SUSPECTS = 4;

function obstacle(
  words: Words,
  review: Exclude<Review, { status: "judged" }>,
  grid: Grid,
  givens?: Grid,
): { message: string; cells: number[] } {
  const text = words.sudoku;
  if (review.status === "multiple") return { message: text.errors.multiple, cells: [] };
  if (review.status === "givens-changed") {
    const { cells } = review;
    return {
      message: text.givensChanged(cells.map((cell) => `${addressOfCell(cell)} = ${givens?.[cell]}`)),
      cells,
    };
  }
  const { suspects } = review;
  if (suspects.length > 0 && suspects.length <= MOST_SUSPECTS) {
    return { message: text.suspects(listCells(suspects), suspects.length), cells: suspects };
  }
  const clashes = findConflicts(grid);
  return {
    message: clashes.length > 0 ? text.clashes(listCells(clashes)) : text.verdicts.none,
    cells: clashes,
  };
}

/** Each highlight shows only while its cell holds what it holds now, so it goes as the mistake is mended. */
export function highlightWrong({ cells: values }: SudokuSheet, cells: readonly number[]): Operations {
  const flat = values.flat();
  return cells.map((cell) => {
    const area = cellOf(PUZZLE, cell);
    // Only digits and the marks for a blank get this far, so there is no quote to escape.
    return highlight(MARK_OWNER, [area], WRONG, `${absolute(area)}&""="${flat[cell]}"`);
  });
}
