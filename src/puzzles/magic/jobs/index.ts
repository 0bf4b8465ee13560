import { advance } from "../../../common/lesson/advance";
import type { Limit, SearchPosition } from "../../../common/lesson/search";
import { report } from "../../../common/worker/report";
import { birthdaySquare } from "../engine/build/birthday";
import { type BuildRequest, buildSquare } from "../engine/build/buildSquare";
import type { BuiltSquare } from "../engine/build/renumber";
import { check } from "../engine/check/verdict";
import { type Answer, answerTo } from "../engine/complete/answer";
import { MAX_WORKING_ORDER, type WorkingLine, workingOf } from "../engine/complete/working";
import type { Exercise } from "../engine/exercise";
import { countOrderFive } from "../engine/count/orderFive";
import { type Values, readExerciseRows } from "../engine/read";
import { cellOrder } from "../engine/search/cellOrder";
import { type ListRequest, listSquares } from "../engine/search/enumerate";
import { TracedSearch, type TraceSetup, type Trace } from "../engine/search/trace";
import type { Square } from "../engine/square";
import { type WorksheetRequest, makeWorksheets } from "../engine/worksheets/worksheets";

export interface WorkedAnswer extends Answer {
  /** Empty unless it was asked for, and above the largest order that has one. */
  readonly working: WorkingLine[];
}

/** V8 sends a preallocated array as a sparse one, which takes the main thread five times as long to receive. */
function packed(square: Square): Square {
  return square.map((row) => Array.of(...row));
}

export const magicJobs = {
  build(request: BuildRequest): BuiltSquare {
    const built = buildSquare(request);
    return { ...built, square: packed(built.square) };
  },
  buildBirthday: birthdaySquare,
  numberSearchOrder: (order: number) => packed(cellOrder(order)),
  check: (exercise: Exercise<Values>) => check(exercise),
  complete(
    given: Exercise<Values>,
    { anyNumbers, withWorking }: { anyNumbers?: boolean; withWorking?: boolean } = {},
  ): WorkedAnswer {
    const exercise = { ...given, rows: readExerciseRows(given.rows) };
    const answer = answerTo(exercise, { anyNumbers });
    const hasWorking = withWorking && exercise.rows.length <= MAX_WORKING_ORDER;
    return { ...answer, working: hasWorking ? workingOf(exercise, answer) : [] };
  },
  list: (request: ListRequest) => listSquares(request, report),
  countOrderFive: () => countOrderFive(report),
  makeWorksheets: (request: WorksheetRequest) => makeWorksheets(request, report),
  runLesson: (setup: TraceSetup, from: SearchPosition<Trace>, limit: Limit) =>
    advance(new TracedSearch(setup, from.state), from, limit),
};
