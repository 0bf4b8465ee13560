import { checkSudoku } from "../actions/sudoku/check";
import { sudokuHint } from "../actions/sudoku/hint";
import { newSudokuSheet } from "../actions/sudoku/newPuzzle";
import { makeCage, makeRegion } from "../actions/sudoku/shapeEdits";
import { solveSudoku } from "../actions/sudoku/solve";
import type { Commands } from "./command";

export const sudokuCommands: Commands = {
  actions: {
    solveSudoku,
    newSudokuSheet,
    sudokuHint,
    checkSudoku,
    sudokuCage: () => makeCage(),
    sudokuRegion: () => makeRegion(),
  },
};
