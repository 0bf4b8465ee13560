import type { ReportProgress } from "../../../common/progress";
import { advise } from "../engine/play/advice";
import type { Puzzle } from "../engine/puzzle";
import { surveyPuzzle } from "../engine/survey";
import { withProgress } from "../engine/tutor/nested/progress";

export const sudokuPlayJobs = {
  adviseSudoku: (report: ReportProgress, ...rest: Parameters<typeof advise>) =>
    withProgress(report, 1, () => advise(...rest)),
  surveySudoku: (report: ReportProgress, puzzle: Puzzle) => surveyPuzzle(puzzle, { report }),
};
