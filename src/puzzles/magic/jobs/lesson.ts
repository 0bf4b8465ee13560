import { advance } from "../../../common/lesson/advance";
import type { Limit, SearchPosition } from "../../../common/lesson/search";
import type { ReportProgress } from "../../../common/progress";
import { TracedSearch, type TraceSetup, type Trace } from "../engine/search/trace";

export const magicLessonJobs = {
  runMagicLesson: (
    _: ReportProgress,
    setup: TraceSetup,
    from: SearchPosition<Trace>,
    limit: Limit,
  ): SearchPosition<Trace> => advance(new TracedSearch(setup, from.state), from, limit),
};
