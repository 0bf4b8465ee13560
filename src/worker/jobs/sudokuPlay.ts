import type { ReportProgress } from "../../engines/progress";
import { advise } from "../../engines/sudoku/play/advice";
import { withProgress } from "../../engines/sudoku/tutor/nested/progress";

export const sudokuPlayJobs = {
  adviseSudoku: (report: ReportProgress, ...rest: Parameters<typeof advise>) =>
    withProgress(report, 1, () => advise(...rest)),
};
