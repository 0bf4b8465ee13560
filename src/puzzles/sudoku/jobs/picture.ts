import type { ReportProgress } from "../../../common/progress";
import type { PictureToRead } from "../picture/read";

export const sudokuPictureJobs = {
  // The classifier is of no use to the other jobs, so the worker starts without it.
  readSudokuPicture: async (_: ReportProgress, picture: PictureToRead) =>
    (await import(/* webpackChunkName: "picture" */ "../picture/review")).reviewOf(picture),
};
