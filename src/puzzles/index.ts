import { magic } from "./magic";
import { minesweeper } from "./minesweeper";
import type { PuzzleModule } from "./module";
import { sudoku } from "./sudoku";

/** In the order of the pane's tabs. */
export const PUZZLES: readonly PuzzleModule[] = [sudoku, minesweeper, magic];
