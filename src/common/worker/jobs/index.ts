import { fileJobs } from "./files";
import { magicJobs } from "../../../puzzles/magic/jobs";
import { minesweeperJobs } from "../../../puzzles/minesweeper/jobs";
import { sudokuJobs } from "../../../puzzles/sudoku/jobs";
import { sudokuPlayJobs } from "../../../puzzles/sudoku/jobs/play";
import { sudokuStudyJobs } from "../../../puzzles/sudoku/jobs/study";

/** Everything that the worker can do. A job takes a `ReportProgress` first, then plain data, and returns plain data. */
export const jobs = {
  ...sudokuJobs,
  ...sudokuPlayJobs,
  ...sudokuStudyJobs,
  ...minesweeperJobs,
  ...magicJobs,
  ...fileJobs,
};
