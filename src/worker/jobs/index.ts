import { fileJobs } from "./files";
import { magicJobs } from "./magic";
import { minesweeperJobs } from "./minesweeper";
import { sudokuJobs } from "./sudoku";
import { sudokuPlayJobs } from "./sudokuPlay";
import { sudokuStudyJobs } from "./sudokuStudy";

/** Everything that the worker can do. A job takes a `ReportProgress` first, then plain data, and returns plain data. */
export const jobs = {
  ...sudokuJobs,
  ...sudokuPlayJobs,
  ...sudokuStudyJobs,
  ...minesweeperJobs,
  ...magicJobs,
  ...fileJobs,
};
