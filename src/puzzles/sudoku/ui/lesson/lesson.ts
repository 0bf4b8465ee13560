// The macro's search, as the viewer shows it.
import type { LessonBoard, LessonFrame, Lesson, LessonCellLook } from "../../../../common/lesson/lesson";
import type { Words } from "../../../../common/words";
import { compute } from "../../../../common/worker/compute";
import type { Racer, Standing } from "../../../../ui/lesson/Race";
import {
  type BacktrackSetup,
  type BacktrackState,
  backtrackStart,
  cellInTurn,
} from "../../engine/backtrackSearch";
import { clashesIn } from "../../engine/conflicts";
import type { Puzzle } from "../../engine/puzzle";
import { type Shape, trustedShapeOf } from "../../engine/shape";
import { backtrackWords } from "../../words/backtrack";
import { cellNamer } from "../../words/cells";

const B3 = { row: 2, column: 1 };

// Indexes into the words' `code`.
const LINES = {
  start: 0,
  solved: 1,
  skip: 3,
  "skip-back": 4,
  try: 6,
  clash: 7,
  fits: 8,
  back: 9,
  exhausted: undefined,
};
const OMITTED = { skip: [2, 3, 4], return: [4], reset: [9] };

const boardOf = ({ size, regions }: Shape): LessonBoard => ({
  width: size,
  height: size,
  origin: B3,
  regions,
});

export function sudokuLesson(words: Words, setup: BacktrackSetup): Lesson<BacktrackState> {
  const text = backtrackWords(words);
  const { puzzle, order, without } = setup;
  const shape = trustedShapeOf(puzzle);
  const turns =
    order === "fewest" ? undefined : shape.regions.map((_, cell) => cellInTurn(order, shape.size, cell));
  return {
    title: text.title,
    board: { ...boardOf(shape), turns },
    code: text.code,
    omitted: without ? OMITTED[without] : [],
    triesName: text.tries,
    start: backtrackStart(puzzle),
    run: (watcher, from, limit) => compute(watcher, "sudoku.runLesson", setup, from, limit),
    frameOf: (state) => frameOf(words, setup, shape, state),
  };
}

function frameOf(words: Words, setup: BacktrackSetup, shape: Shape, state: BacktrackState): LessonFrame {
  const text = backtrackWords(words);
  const { givens } = setup.puzzle;
  const { event, cell, depth, digits, path, tried } = state;
  const name = cellNamer("excel", shape.size);
  const isUnderWay = event !== "start" && state.status !== "ended";
  const rivals = event === "clash" ? shape.peers[cell].filter((other) => digits[other] === digits[cell]) : [];
  const clashing = event === "solved" ? clashesIn(shape, digits) : event === "clash" ? [cell, ...rivals] : [];

  // The cells that a call under way has filled. Any other digit that is no given was left behind.
  const held = new Set(event === "exhausted" ? [] : path.filter((_, at) => at <= depth && tried[at] > 0));
  if (event === "back") held.delete(cell);
  const spoilt = [...digits.keys()].filter((at) =>
    givens[at] > 0 ? digits[at] !== givens[at] : digits[at] > 0 && !held.has(at),
  );
  const lookOf = (at: number): LessonCellLook => {
    if (clashing.includes(at) && (event === "clash" || spoilt.includes(at))) return "clash";
    if (spoilt.includes(at)) return "spoilt";
    return givens[at] > 0 ? "given" : event === "solved" && !setup.without ? "solved" : "plain";
  };
  return {
    cells: Array.from(digits, (digit, at) => ({ value: digit || "", look: lookOf(at) })),
    current: isUnderWay ? cell : undefined,
    line: LINES[event],
    says: sayingOf(words, setup, shape, state, rivals[0]),
    tries: state.tries,
    calls: isUnderWay || event === "solved" ? depth + 1 : 0,
    callAt(at) {
      const own = name(path[at]);
      if (tried[at] === 0) return [`fill(${at})`, text.skipped(own)];
      const isSpent = at === depth && event === "back";
      return [
        `fill(${at})`,
        isSpent ? text.spent(own) : text.trying(own, digits[path[at]], tried[at], shape.size),
      ];
    },
    verdict: state.status === "searching" ? undefined : verdictOf(words, setup, state, spoilt, clashing),
  };
}

function sayingOf(
  words: Words,
  { puzzle: { givens } }: BacktrackSetup,
  { size }: Shape,
  { event, cell, digits }: BacktrackState,
  rival: number,
): string {
  const text = backtrackWords(words);
  const name = cellNamer("excel", size);
  const [here, digit, given] = [name(cell), digits[cell], givens[cell]];
  switch (event) {
    case "try":
      return given > 0 ? text.tryOverGiven(digit, here, given) : text.try(digit, here);
    case "clash": {
      const isInRow = Math.floor(rival / size) === Math.floor(cell / size);
      return text.clash(
        digit,
        name(rival),
        isInRow ? "row" : rival % size === cell % size ? "column" : "box",
      );
    }
    case "fits":
      return text.fits(digit, here);
    case "skip":
      return given > 0 ? text.skip(here) : text.skipStale(digit, here);
    case "skip-back":
      return text.skipBack(here);
    case "back":
      return digit > 0 ? text.backWithoutReset(digit, here) : text.back(here);
    case "solved":
      return text.full;
    case "start":
    case "exhausted":
      return text[event];
  }
}

function verdictOf(
  words: Words,
  { without }: BacktrackSetup,
  { status, event, tries }: BacktrackState,
  spoilt: readonly number[],
  clashing: readonly number[],
): LessonFrame["verdict"] {
  const text = backtrackWords(words);
  const warning = (message: string): LessonFrame["verdict"] => ({ tone: "warning", text: message });
  if (status === "paused") return warning(text.goesWrong);
  if (event === "exhausted") return warning(without === "reset" ? text.staleNone : text.none);
  if (without === "reset" && clashing.length > 0) return warning(text.staleSolved);
  if (without !== "reset" && spoilt.length > 0) return warning(text.givensChanged(spoilt.length));
  return { tone: "success", text: words.sentences([text.solved(tries), without && text.noHarm]) };
}

/** It is done in one go. Its time includes the proof that there is no other solution. */
export function solverRacer(words: Words, puzzle: Puzzle): Racer {
  const text = backtrackWords(words);
  const frameWith = (digits: ArrayLike<number>): Standing["frame"] => ({
    cells: Array.from(digits, (digit, cell) => ({
      value: digit || "",
      look: puzzle.givens[cell] > 0 ? "given" : digit > 0 ? "solved" : "plain",
    })),
  });
  const next: Standing["next"] = async (watcher) => {
    // The first run is mostly the time that the browser takes to compile the solver.
    await compute(watcher, "sudoku.solveTimed", puzzle);
    const { solution, seconds } = await compute(watcher, "sudoku.solveTimed", puzzle);
    return {
      frame: frameWith(solution ?? puzzle.givens),
      ms: 1000 * seconds,
      result: solution ? "found" : "none",
      next,
    };
  };
  return {
    name: text.solver,
    board: boardOf(trustedShapeOf(puzzle)),
    triesName: text.solverWay,
    start: { frame: frameWith(puzzle.givens), ms: 0, next },
  };
}
