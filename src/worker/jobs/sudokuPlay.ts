import type { ReportProgress } from "../../engines/progress";
import { advise } from "../../engines/sudoku/play/advice";

export const sudokuPlayJobs = {
  adviseSudoku: (_: ReportProgress, ...rest: Parameters<typeof advise>) => advise(...rest),
};
