import { advance } from "../../../common/lesson/advance";
import type { Limit, Position } from "../../../common/lesson/search";
import type { ReportProgress } from "../../../common/progress";
import { OpeningSearch, type OpeningSetup, type OpeningState } from "../engine/opening";

export const minesweeperLessonJobs = {
  runMinesweeperLesson: (
    _: ReportProgress,
    setup: OpeningSetup,
    from: Position<OpeningState>,
    limit: Limit,
  ): Position<OpeningState> => advance(new OpeningSearch(setup, from.state), from, limit),
};
