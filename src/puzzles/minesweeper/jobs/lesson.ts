import { advance } from "../../../common/lesson/advance";
import type { Limit, SearchPosition } from "../../../common/lesson/search";
import type { ReportProgress } from "../../../common/progress";
import { OpeningSearch, type OpeningSetup, type OpeningState } from "../engine/opening";

export const minesweeperLessonJobs = {
  runMinesweeperLesson: (
    _: ReportProgress,
    setup: OpeningSetup,
    from: SearchPosition<OpeningState>,
    limit: Limit,
  ): SearchPosition<OpeningState> => advance(new OpeningSearch(setup, from.state), from, limit),
};
