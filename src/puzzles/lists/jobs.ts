// Written by scripts/listPuzzles.js from ../index.ts. Do not edit.
export const PUZZLE_JOBS = {
  sudoku: async () => (await import("../sudoku/jobs")).sudokuJobs,
  minesweeper: async () => (await import("../minesweeper/jobs")).minesweeperJobs,
  magic: async () => (await import("../magic/jobs")).magicJobs,
};
