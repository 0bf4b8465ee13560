import { type BirthdayRequest, type BirthdaySquare, birthdaySquare } from "../engine/build/birthday";
import { type BuildRequest, buildSquare } from "../engine/build/buildSquare";
import type { BuiltSquare } from "../engine/build/renumber";
import { type Verdict, check } from "../engine/check/verdict";
import { type Answer, answerTo } from "../engine/complete/answer";
import { MAX_WORKING_ORDER, type WorkingLine, workingOf } from "../engine/complete/working";
import type { Exercise } from "../engine/exercise";
import { countOrderFive } from "../engine/count/orderFive";
import { type Values, readExerciseRows } from "../engine/read";
import { cellOrder } from "../engine/search/cellOrder";
import { type ListRequest, type SquareList, listSquares } from "../engine/search/enumerate";
import type { Square } from "../engine/square";
import { type Question, type WorksheetRequest, makeWorksheets } from "../engine/worksheets/worksheets";
import type { ReportProgress } from "../../../common/progress";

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
