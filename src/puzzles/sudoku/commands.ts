import { openPlace } from "../../excel/actions/places";
import { checkSudoku } from "./actions/check";
import { sudokuHint } from "./actions/hint";
import { newSudokuSheet, newSudokuWith } from "./actions/newPuzzle";
import { makeCage, makeRegion } from "./actions/shapeEdits";
import { solveSudoku } from "./actions/solve";
import { followSudoku } from "./actions/play/following";

const CLASSIC = { size: 9, jigsaw: false, diagonals: false, killer: false };

export const commands = {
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
  printSudokuBook: () => openPlace("print"),
};

export const start = followSudoku;
