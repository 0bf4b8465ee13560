import type { ReportProgress } from "../../engines/progress";
import { generatePuzzle } from "../../engines/sudoku/generatePuzzle";
import { adviseFully } from "../../engines/sudoku/play/advice";
import type { Puzzle } from "../../engines/sudoku/puzzle";
import { onlySolutionOf, walkthrough } from "../../engines/sudoku/tutor/explain";
import { findSteps } from "../../engines/sudoku/tutor/findSteps";
import { USUAL_NESTED_STEPS, withProgress } from "../../engines/sudoku/tutor/nested/progress";
import { pathOf } from "../../engines/sudoku/tutor/path";
import type { NamedTechnique } from "../../engines/sudoku/tutor/techniques";

export const sudokuStudyJobs = {
  listSudokuSteps: (report: ReportProgress, ...rest: Parameters<typeof adviseFully>) =>
    withProgress(report, 1, () => adviseFully(...rest)),
  sudokuPath: (report: ReportProgress, puzzle: Puzzle) =>
    withProgress(report, USUAL_NESTED_STEPS, () => walkthrough(puzzle)),
  explainSudoku: (report: ReportProgress, puzzle: Puzzle) => pathOf(puzzle, report),
  practiseSudoku(_: ReportProgress, technique: NamedTechnique, seed: number) {
    const puzzle = generatePuzzle({ technique, seed });
    return { puzzle, steps: findSteps(puzzle, technique), solution: onlySolutionOf(puzzle) };
  },
};
