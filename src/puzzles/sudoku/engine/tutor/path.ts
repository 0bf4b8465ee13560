import type { ReportProgress } from "../../../../common/progress";
import type { Puzzle } from "../puzzle";
import { rate, type Rating, walkthrough } from "./explain";
import { USUAL_NESTED_STEPS, withProgress } from "./nested/progress";
import type { Step } from "./step";

/** What Explain all tells. The rating is the puzzle's, which its hardest hint need not equal. */
export interface Path extends Rating {
  readonly puzzle: Puzzle;
  readonly steps: readonly Step[];
}

export const pathOf = (puzzle: Puzzle, report: ReportProgress = () => {}): Path =>
  withProgress(report, 2 * USUAL_NESTED_STEPS, () => ({
    puzzle,
    steps: walkthrough(puzzle),
    ...rate(puzzle),
  }));
