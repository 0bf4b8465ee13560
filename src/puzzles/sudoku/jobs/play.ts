import type { ReportProgress } from "../../../common/progress";
import { advise } from "../engine/play/advice";
import { withProgress } from "../engine/tutor/nested/progress";

export const sudokuPlayJobs = {
  adviseSudoku: (report: ReportProgress, ...rest: Parameters<typeof advise>) =>
    withProgress(report, 1, () => advise(...rest)),
};
