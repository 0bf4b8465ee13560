// Written by scripts/listPuzzles.js from ../index.ts. Do not edit.
import { sudokuMakers } from "../sudoku/print/makers";
import { magicMakers } from "../magic/print/makers";

export const PUZZLE_MAKERS = [sudokuMakers, magicMakers];
