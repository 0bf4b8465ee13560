import { showSection } from "../actions/sections";
import { checkSudoku } from "../actions/sudoku/check";
import { sudokuHint } from "../actions/sudoku/hint";
import { newSudokuSheet, newSudokuWith } from "../actions/sudoku/newPuzzle";
import { makeCage, makeRegion } from "../actions/sudoku/shapeEdits";
import { solveSudoku } from "../actions/sudoku/solve";
import type { Commands } from "./command";
import type { SUDOKU_IDS } from "./puzzles";

const CLASSIC = { size: 9, jigsaw: false, diagonals: false, killer: false };

export const sudokuCommands: Commands<(typeof SUDOKU_IDS)[number]> = {
  actions: {
    solveSudoku,
    newSudokuSheet,
    sudokuHint,
    checkSudoku,
    sudokuCage: () => makeCage(),
    sudokuRegion: () => makeRegion(),
    newSudokuEasy: () => newSudokuWith({ level: "easy" }),
    newSudokuMedium: () => newSudokuWith({ level: "medium" }),
    newSudokuHard: () => newSudokuWith({ level: "hard" }),
    newSudokuExpert: () => newSudokuWith({ level: "expert" }),
    newSudokuClassic: () => newSudokuWith(CLASSIC),
    newSudoku4: () => newSudokuWith({ ...CLASSIC, size: 4 }),
    newSudoku6: () => newSudokuWith({ ...CLASSIC, size: 6 }),
    newSudoku16: () => newSudokuWith({ ...CLASSIC, size: 16 }),
    newSudokuDiagonal: () => newSudokuWith({ ...CLASSIC, diagonals: true }),
    newSudokuJigsaw: () => newSudokuWith({ ...CLASSIC, jigsaw: true }),
    newSudokuKiller: () => newSudokuWith({ ...CLASSIC, killer: true }),
    printSudokuBook: () => showSection("book"),
  },
};
