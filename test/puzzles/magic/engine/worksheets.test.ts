import { HandSolver, FILL_IN_LEVELS } from "../../../../src/puzzles/magic/engine/worksheets/pupil";
import { makeWorksheets } from "../../../../src/puzzles/magic/engine/worksheets/worksheets";
import { errorOf, isDistinct, isMagic, lines, mapCells, range, sum, toSquare } from "./reference";
import { answersFrom, answersBySubtraction, repairsOf } from "./worksheetReference";

const RANGES = {
  range: { from: 1, to: 40, step: 1 },
  multiples: { from: 10, to: 300, step: 7 },
  negatives: { from: -20, to: 20, step: 1 },
  decimals: { from: 0.1, to: 4, step: 0.1 },
  fractions: { from: 1 / 12, to: 3, step: 1 / 12 },
};
const make = (request: object) =>
  makeWorksheets({
    order: 3,
    task: "fill",
    level: "easy",
    pages: 1,
    statesSum: true,
    seed: 1,
    range: RANGES.range,
    ...request,
  });

/** A page's questions in whole steps, after checking that every number is one that the teacher chose. */
function inSteps(request: object, { from, to, step }) {
  const count = (number: number | null) => {
    if (number === null) return null;
    expect(number >= from && number <= to && Math.abs(number / step - Math.round(number / step)) < 1e-9).toBe(
      true,
    );
    return Math.round(number / step) + 0;
  };
  const [page] = make({ ...request, range: { from, to, step } });
  expect(new Set(page.map((question) => question.sum)).size).toBe(page.length);
  return page.map((question) => {
    const answer = mapCells(question.answer, count) as number[][];
    expect([isMagic(answer), isDistinct(answer), sum(answer[0])]).toEqual([
      true,
      true,
      Math.round(question.sum / step) + 0,
    ]);
    return { puzzle: mapCells(question.puzzle, count), answer };
  });
}

describe.each([3, 4, 5].flatMap((order) => FILL_IN_LEVELS.map((level) => [order, level])))(
  "order %i, %s",
  (order, level) => {
    test.each(Object.entries(RANGES))(
      "with %s, each fill-in has one answer from its list",
      (name, numbers) => {
        const statesSum = name.length % 2 === 0;
        for (const { puzzle, answer } of inSteps({ order, level, statesSum }, numbers)) {
          const list = answer.flat().filter((_, cell) => puzzle.flat()[cell] === null);
          expect(answersFrom(puzzle, list)).toEqual([answer]);
          // Easy ones may be printed with no list, and then need the sum or a full line.
          const known = statesSum || level !== "easy" ? sum(answer[0]) : undefined;
          expect(answersBySubtraction(puzzle, known)).toEqual(level === "easy" ? answer : undefined);
        }
      },
    );

    test.each(Object.entries(RANGES))(
      "with %s, one change and no other mends a wrong number",
      (_, numbers) => {
        for (const { puzzle, answer } of inSteps({ order, level, task: "wrong" }, numbers)) {
          expect(repairsOf(puzzle)).toEqual([answer]);
        }
      },
    );

    test("some squares of a page are magic, and the others fail as late as the level says", () => {
      const page = inSteps({ order, level, task: "which" }, RANGES.decimals);
      const fakes = page.filter(({ puzzle, answer }) => String(puzzle) !== String(answer));
      expect([fakes.length > 0, fakes.length < page.length]).toEqual([true, true]);
      for (const { puzzle, answer } of fakes) {
        const firstOff = lines(puzzle).findIndex((line) => sum(line) !== sum(answer[0]));
        expect(FILL_IN_LEVELS[Math.floor(firstOff / Number(order))]).toBe(level);
      }
    });
  },
);

test.each([RANGES.range, { from: 1, to: 14, step: 1 }, undefined])(
  "40 pages from %j differ, with no answer twice on one",
  (numbers) => {
    const pages = make({ pages: 40, level: "hard", range: numbers });
    expect(new Set(pages.map((page) => String(page.map(({ puzzle }) => puzzle)))).size).toBe(40);
    for (const page of pages) expect(new Set(page.map(({ answer }) => String(answer))).size).toBe(6);
  },
);

test("every square on negative numbers has one", () => {
  expect(
    make({ pages: 5, range: RANGES.negatives })
      .flat()
      .filter(({ answer }) => Math.min(...answer.flat()) >= 0),
  ).toEqual([]);
});

test("a level is what the pupil needs", () => {
  const needs = (cells: number[]) =>
    FILL_IN_LEVELS.find((level) =>
      new HandSolver(range(9, 1)).solves(
        cells.map((cell) => cell || null),
        level,
      ),
    );
  expect(needs([8, 1, 0, 0, 5, 0, 0, 0, 0])).toBe("easy");
  // Only 5 and 9 fit the middle column, and 9 is too much for the diagonal through 8.
  expect(needs([8, 1, 0, 0, 0, 0, 0, 0, 0])).toBe("medium");
  // The centre could be 5 or 8 until one of them is tried.
  expect(needs([0, 1, 0, 3, 0, 0, 0, 0, 0])).toBe("hard");
  expect(needs([0, 1, 0, 0, 5, 0, 0, 0, 0])).toBeUndefined();
  expect(
    answersFrom(toSquare([null, 1, null, null, 5, null, null, null, null]), [2, 3, 4, 6, 7, 8, 9]),
  ).toHaveLength(2);
});

test("a seed gives the same pages again", () => {
  expect(make({ seed: 9 })).toEqual(make({ seed: 9 }));
  expect(make({ seed: 10 })).not.toEqual(make({ seed: 9 }));
});

test.each([
  [{ order: 6 }, "order"],
  [{ level: "expert" }, "level"],
  [{ task: "draw" }, "task"],
  [{ pages: 41 }, "pages"],
  [{ seed: NaN }, "seed"],
  [{ range: { from: 1, to: 13, step: 1 } }, "range"],
  [{ range: { from: 1, to: 40, step: 0 } }, "step"],
  [{ range: { from: 1, to: 1e9, step: 1 } }, "to"],
])("%j is refused", (fault, argument) => {
  expect(errorOf(() => make(fault))).toMatchObject({ argument });
});
