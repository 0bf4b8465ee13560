import {
  type BirthdayRequest,
  type BirthdaySquare,
  birthdaySquare,
} from "../../engines/magic/build/birthday";
import { type BuildRequest, buildSquare } from "../../engines/magic/build/buildSquare";
import type { BuiltSquare } from "../../engines/magic/build/renumber";
import { type Verdict, check } from "../../engines/magic/check/verdict";
import { type Answer, answerTo } from "../../engines/magic/complete/answer";
import { MAX_WORKING_ORDER, type WorkingLine, workingOf } from "../../engines/magic/complete/working";
import type { Exercise } from "../../engines/magic/exercise";
import { countOrderFive } from "../../engines/magic/count/orderFive";
import { type Values, readExerciseRows } from "../../engines/magic/read";
import { cellOrder } from "../../engines/magic/search/cellOrder";
import { type ListRequest, type SquareList, listSquares } from "../../engines/magic/search/enumerate";
import type { Square } from "../../engines/magic/square";
import {
  type Question,
  type WorksheetRequest,
  makeWorksheets,
} from "../../engines/magic/worksheets/worksheets";
import type { ReportProgress } from "../../engines/progress";

export interface WorkedAnswer extends Answer {
  /** Empty unless it was asked for, and above the largest order that has one. */
  readonly working: WorkingLine[];
}

/** V8 sends a preallocated array as a sparse one, which takes the main thread five times as long to receive. */
function packed(square: Square): Square {
  return square.map((row) => Array.of(...row));
}

export const magicJobs = {
  buildMagicSquare(_: ReportProgress, request: BuildRequest): BuiltSquare {
    const built = buildSquare(request);
    return { ...built, square: packed(built.square) };
  },

  buildBirthdaySquare: (_: ReportProgress, request: BirthdayRequest): BirthdaySquare =>
    birthdaySquare(request),

  numberSearchOrder: (_: ReportProgress, order: number): Square => packed(cellOrder(order)),

  checkMagicSquare: (_: ReportProgress, exercise: Exercise<Values>): Verdict => check(exercise),

  completeMagicSquare(
    _: ReportProgress,
    given: Exercise<Values>,
    { anyNumbers, withWorking }: { anyNumbers?: boolean; withWorking?: boolean } = {},
  ): WorkedAnswer {
    const exercise = { ...given, rows: readExerciseRows(given.rows) };
    const answer = answerTo(exercise, { anyNumbers });
    const hasWorking = withWorking && exercise.rows.length <= MAX_WORKING_ORDER;
    return { ...answer, working: hasWorking ? workingOf(exercise, answer) : [] };
  },

  listMagicSquares: (report: ReportProgress, request: ListRequest): SquareList =>
    listSquares(request, report),

  countOrderFive,

  makeMagicWorksheets: (report: ReportProgress, request: WorksheetRequest): Question[][] =>
    makeWorksheets(request, report),
};
