import { advance } from "../../../common/lesson/advance";
import type { Limit, SearchPosition } from "../../../common/lesson/search";
import type { ReportProgress } from "../../../common/progress";
import { BacktrackSearch, type BacktrackSetup, type BacktrackState } from "../engine/backtrackSearch";
import { seededRandom } from "../../../common/random";
import type { Grid } from "../engine/grid";
import type { Puzzle } from "../engine/puzzle";
import { randomSolution } from "../engine/randomSolution";

export const sudokuLessonJobs = {
  runSudokuLesson: (
    _: ReportProgress,
    setup: BacktrackSetup,
    from: SearchPosition<BacktrackState>,
    limit: Limit,
  ): SearchPosition<BacktrackState> => advance(new BacktrackSearch(setup, from.state), from, limit),

  fillSudoku(_: ReportProgress, puzzle: Puzzle, seed: number): { solution?: Grid; seconds: number } {
    const started = performance.now();
    const solution = randomSolution(puzzle, seededRandom(seed));
    return { solution, seconds: (performance.now() - started) / 1000 };
  },
};
