import { requireInteger } from "../../../../common/errors";
import type { ReportProgress } from "../../../../common/progress";
import { type Random, seededRandom } from "../../../../common/random";
import { exactSum } from "../../../../common/fractions";
import { type PartialSquare, type Square, listOf, requireChoice, sumOf, toRows } from "../square";
import { type NumberRange, type Pool, drawIndexes, poolOf } from "./pool";
import { FILL_IN_LEVELS, type FillInLevel } from "./pupil";
import { spoilt, withBlanks, withWrongNumber } from "./tasks";

export const WORKSHEET_ORDERS = [3, 4, 5] as const;
/** Fill in the blanks; which of these are magic; find the wrong number. */
export const TASKS = ["fill", "which", "wrong"] as const;
export type WorksheetTask = (typeof TASKS)[number];
export const MOST_PAGES = 40;

export const questionsPerPage = (order: number): number => (order < 5 ? 6 : 4);

export interface WorksheetRequest {
  readonly order: number;
  readonly task: WorksheetTask;
  readonly level: FillInLevel;
  readonly pages: number;
  /** Without it every square holds 1 to n², and so all have one sum. */
  readonly range?: NumberRange;
  readonly statesSum: boolean;
  readonly seed: number;
}

/** `puzzle` is `answer` with blanks, with one wrong number, or, unless it is one of the magic ones, shuffled. */
export interface Question {
  readonly puzzle: PartialSquare;
  readonly answer: Square;
  readonly sum: number;
}

/** Throws what `makeWorksheets` would, and gives the numbers that it may use. */
export function requireWorksheets({ order, task, level, pages, range }: WorksheetRequest): Pool {
  requireInteger("order", order, 3, 5);
  requireChoice("task", task, TASKS);
  requireChoice("level", level, FILL_IN_LEVELS);
  requireInteger("pages", pages, 1, MOST_PAGES);
  const cells = order * order;
  // Each further number allows one more sum.
  return range
    ? poolOf(range, cells + questionsPerPage(order) - 1)
    : poolOf({ from: 1, to: cells, step: 1 }, cells);
}

/** So many draws in a row that were turned down mean that a wish cannot be met. */
const PATIENCE = 300;

/** The questions of each page. No two pages are alike, and no page has an answer twice or, with a range, a sum twice. */
export function makeWorksheets(request: WorksheetRequest, reportProgress?: ReportProgress): Question[][] {
  const pool = requireWorksheets(request);
  const random = seededRandom(request.seed);
  const asked = new Set<string>();
  const pages = new Map<string, Question[]>();
  while (pages.size < request.pages) {
    const page = makePage(request, pool, asked, random);
    pages.set(String(page.map(({ puzzle }) => String(puzzle))), page);
    reportProgress?.(pages.size, request.pages);
  }
  return [...pages.values()];
}

function makePage(request: WorksheetRequest, pool: Pool, asked: Set<string>, random: Random): Question[] {
  const { order, range } = request;
  const count = questionsPerPage(order);
  // Neither answer is ever right for a whole page, nor for a share that could be learnt.
  const magicOnes = count / 2 - 1 + random.below(3);
  const taken = new Set<string>();
  return random.shuffle(listOf(count, (index) => index < magicOnes)).map((isMagic) => {
    for (let draws = 0; ; draws++) {
      const square = drawIndexes(order, pool.count, random);
      const key = String(range ? sumOf(square) : square);
      const isPicky = draws < PATIENCE;
      if (taken.has(key) || (isPicky && !showsItsKind(square, pool))) continue;
      const cells = ask(request, square, isMagic, pool, random);
      if (!cells || (isPicky && asked.has(String(cells)))) continue;
      // The puzzles have run out, so they start again.
      if (!isPicky) asked.clear();
      taken.add(key);
      asked.add(String(cells));
      const answer = toRows(order, square.map(pool.numberAt));
      const puzzle = answer.map((row, down) =>
        row.map((_, across) => {
          const index = cells[down * order + across];
          return index === null ? null : pool.numberAt(index);
        }),
      );
      return { puzzle, answer, sum: exactSum(answer[0]).valueOf() };
    }
  });
}

/** A sheet on negative numbers or on fractions should have some in every square. */
function showsItsKind(square: readonly number[], { numberAt }: Pool): boolean {
  const isBroken = (index: number): boolean => !Number.isInteger(numberAt(index));
  const lacksNegative = numberAt(0) < 0 && numberAt(Math.min(...square)) >= 0;
  return !lacksNegative && (![0, 1].some(isBroken) || square.some(isBroken));
}

function ask(
  { task, level, statesSum }: WorksheetRequest,
  square: number[],
  isMagic: boolean,
  pool: Pool,
  random: Random,
): (number | null)[] | undefined {
  // At the easy level a full line gives the sum. Above it, the total of the numbers does.
  if (task === "fill") return withBlanks(square, level, !statesSum && level === "easy", random);
  if (task === "wrong") return withWrongNumber(square, level, pool.count, random);
  return isMagic ? square : spoilt(square, level, random);
}
