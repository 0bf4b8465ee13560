import type { ReportProgress } from "../../../common/progress";
import { generatePuzzle } from "../engine/generatePuzzle";
import { adviseFully } from "../engine/play/advice";
import type { Puzzle } from "../engine/puzzle";
import { onlySolutionOf, walkthrough } from "../engine/tutor/explain";
import { findSteps } from "../engine/tutor/findSteps";
import { USUAL_NESTED_STEPS, withProgress } from "../engine/tutor/nested/progress";
import { pathOf } from "../engine/tutor/path";
import type { NamedTechnique } from "../engine/tutor/techniques";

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
