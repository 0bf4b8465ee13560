// Sudoku in cells. A cell shows a digit or marks, and nothing else that a move may hold.
import { cellOf } from "../../../../excel/address";
import type { SheetView } from "../../../../game/sheet/view";
import { EMPTY } from "../../../../print/layout/layout";
import { readEntry, writeEntry, type Entry } from "../../engine/entries";
import type { GameState, Move } from "../../engine/play/game";
import { frameFor, singleCellsOf } from "../../sheet/frame";
import { entryFont } from "../gridCells";
import type { SudokuState } from "../state";
import { entriesOn } from "../reading";
import type { SudokuSheet } from "../sheet";

/** The grid's lines are left to the commands, which draw them for puzzles that nobody plays, too. */
export function sudokuView(setup: SudokuState, tidies: boolean): SheetView<GameState, Move> {
  const { givens } = setup.puzzle;
  const { grid, size } = frameFor(givens);
  return {
    draw: ({ position }) => ({
      ...EMPTY,
      cells: position.entries.map((entry, cell) => ({
        area: cellOf(grid, cell),
        value: writeEntry(entry),
        // Marks have to be measured, and a move needs the fonts of only a few cells.
        get style() {
          return entryFont(setup, entry, cell);
        },
      })),
    }),
    edits(shown, found) {
      // Rows have moved, or another puzzle is there: nothing in the grid can be trusted to be an entry.
      if (givens.some((digit, cell) => digit !== 0 && found[cell] !== digit)) return "conflict";
      const cells = found.flatMap((value, cell) => {
        const entry = value !== undefined && value !== shown[cell] && readEntry(value, size);
        return entry ? [{ ...entry, cell }] : [];
      });
      return cells.length > 0 ? [{ kind: "write", cells, tidies }] : [];
    },
  };
}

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
