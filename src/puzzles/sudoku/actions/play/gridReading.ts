// The grid of a sheet as the game sees it.
import type { Entry } from "../../engine/entries";
import { singleCellsOf } from "../../sheet/frame";
import { entriesOn } from "../reading";
import type { SudokuSheet } from "../sheet";

export interface GridReading {
  /** Undefined where a cell holds something that is neither a digit nor marks. */
  readonly entries: readonly (Entry | undefined)[];
  /** The cells that the game must not write: those, and formulas. */
  readonly foreign: readonly number[];
  readonly changedGivens: readonly number[];
}

// A pasted row such as 53..7.... would pass for marks, and be lost when they are tidied.
const PUZZLE_TEXT = /[.-]{2}|\S{25}/;

export function readGameGrid(found: SudokuSheet): GridReading {
  const { cells, frame, state } = found;
  const places = singleCellsOf(frame.grid);
  const readsMarks = state.laidOut || state.readsMarks;
  const entries = entriesOn(found).map((entry, cell) => {
    const isDoubtful =
      entry?.marks.length && (!readsMarks || PUZZLE_TEXT.test(String(cells.value(places[cell]))));
    return isDoubtful ? undefined : entry;
  });
  const { givens } = state.puzzle;
  const all = [...entries.keys()];
  return {
    entries,
    foreign: all.filter((cell) => givens[cell] === 0 && (!entries[cell] || cells.isFormula(places[cell]))),
    changedGivens: all.filter((cell) => givens[cell] !== 0 && entries[cell]?.digit !== givens[cell]),
  };
}
