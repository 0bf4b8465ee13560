// The worker is a program of its own, which must not bundle the add-in, so it has its own list of the puzzles.
import { magicJobs } from "../puzzles/magic/jobs";
import { magicLessonJobs } from "../puzzles/magic/jobs/lesson";
import { minesweeperJobs } from "../puzzles/minesweeper/jobs";
import { minesweeperLessonJobs } from "../puzzles/minesweeper/jobs/lesson";
import { sudokuJobs } from "../puzzles/sudoku/jobs";
import { sudokuFormulaJobs } from "../puzzles/sudoku/jobs/formulas";
import { sudokuPictureJobs } from "../puzzles/sudoku/jobs/picture";
import { sudokuLessonJobs } from "../puzzles/sudoku/jobs/lesson";
import { sudokuPlayJobs } from "../puzzles/sudoku/jobs/play";
import { sudokuStudyJobs } from "../puzzles/sudoku/jobs/study";
import { fileJobs } from "./files";

export const jobs = {
  ...sudokuJobs,
  ...sudokuFormulaJobs,
  ...sudokuPictureJobs,
  ...sudokuLessonJobs,
  ...sudokuPlayJobs,
  ...sudokuStudyJobs,
  ...minesweeperJobs,
  ...minesweeperLessonJobs,
  ...magicJobs,
  ...magicLessonJobs,
  ...fileJobs,
};

type AllJobs = typeof jobs;

declare module "../common/worker/protocol" {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface Jobs extends AllJobs {}
}
