// The worker is a program of its own, which must not bundle the add-in, so it has its own list of the puzzles.
import { magicJobs } from "../puzzles/magic/jobs";
import { minesweeperJobs } from "../puzzles/minesweeper/jobs";
import { sudokuJobs } from "../puzzles/sudoku/jobs";
import { sudokuFormulaJobs } from "../puzzles/sudoku/jobs/formulas";
import { sudokuPictureJobs } from "../puzzles/sudoku/jobs/picture";
import { sudokuPlayJobs } from "../puzzles/sudoku/jobs/play";
import { sudokuStudyJobs } from "../puzzles/sudoku/jobs/study";
import { fileJobs } from "./files";

export const jobs = {
  ...sudokuJobs,
  ...sudokuFormulaJobs,
  ...sudokuPictureJobs,
  ...sudokuPlayJobs,
  ...sudokuStudyJobs,
  ...minesweeperJobs,
  ...magicJobs,
  ...fileJobs,
};

type AllJobs = typeof jobs;

declare module "../common/worker/protocol" {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface Jobs extends AllJobs {}
}
