import fc from "fast-check";
import { check, complete, squareOfKind } from "../../../../src/puzzles/magic/engine";
import { answerTo } from "../../../../src/puzzles/magic/engine/complete/answer";
import { workingOf } from "../../../../src/puzzles/magic/engine/complete/working";
import { formOf, readNumber, writeNumber } from "../../../../src/common/fractions";
import { readNumberSet, writeNumberSet } from "../../../../src/puzzles/magic/engine/numberSet";
import { IS_KIND, isMagic, lines, mapCells, range, sum, toSquare } from "./reference";

const rowsOf = (text: string) =>
  text.split("; ").map((row) => row.split(" ").map((cell) => readNumber(cell)!));
const textOf = (square) =>
  square.map((row) => row.map((number) => writeNumber(number, "fraction")).join(" ")).join("; ");

test.each([
  ["_ _ 6; _ _ _; _ _ 8", { sum: 27 }, "10 11 6; 5 9 13; 12 7 8", { rule: "any", sum: 27 }],
  ["_ _ 5; 2 _ _; _ _ _", { numbers: range(9) }, "7 0 5; 2 4 6; 3 8 1", { rule: "set", sum: 12 }],
  ["2/3 _ 1/2; _ 5/12 _; _ _ _", {}, "2/3 1/12 1/2; 1/4 5/12 7/12; 1/3 3/4 1/6", { sum: 1.25 }],
  ["13 _ 10; _ 12 _; _ 11 11", {}, "13 13 10; 9 12 15; 14 11 11", { repeats: true }],
  ["3 _ _; _ 0 _; -1 _ _", {}, "3 -4 1; -2 0 2; -1 4 -3", { sum: 0 }],
  ["9 _ 7; _ 6 _; _ _ _", {}, "9 2 7; 4 6 8; 5 10 3", { rule: "any", notNormal: true }],
  ["8 1 _; _ _ _; _ _ _", { sum: 15 }, "8 1 6; 3 5 7; 4 9 2", { rule: "normal" }],
])("%s with %j gets the book's answer", (text, conditions, expected, assumed) => {
  const exercise = { rows: rowsOf(text), ...conditions };
  const answer = answerTo(exercise);
  expect({ ...answer, square: textOf(answer.square) }).toMatchObject({
    status: "unique",
    square: expected,
    ...assumed,
  });
  expect(check({ ...exercise, sum: answer.sum, rows: answer.square! }).magic).toBe(true);
  expect(workingOf(exercise, answer).map(({ kind }) => kind)).not.toContain("choice");
});

test("without a sum or a set, complete keeps to 1 to n² and to different numbers", () => {
  for (const text of ["9 _ 7; _ 6 _; _ _ _", "13 _ 10; _ 12 _; _ 11 11"]) {
    expect([complete(rowsOf(text)), complete({ rows: rowsOf(text) })]).toEqual([
      { status: "none" },
      { status: "none" },
    ]);
  }
});

test("it says why a set cannot work", () => {
  const rows = rowsOf("_ _ 5; 9 _ _; _ _ _");
  expect(answerTo({ rows, numbers: range(9) })).toMatchObject({ reason: "not-in-set", cells: [3] });
  expect(answerTo({ rows, numbers: range(9, 1), sum: 16 })).toMatchObject({ reason: "sum-of-set", sum: 15 });
  expect(() => complete({ rows, numbers: range(8) })).toThrow(/holds 9 numbers, not 8/);
});

/** Up to two different ways to share out whole `numbers`, a cell at a time. */
function bruteForce(cells: (number | null)[], numbers: number[], total: number, found: number[][] = []) {
  const isFull = (line) => !line.includes(null);
  if (
    found.length > 1 ||
    lines(toSquare(cells)).some((line) => isFull(line) && sum(line as number[]) !== total)
  )
    return found;
  const blank = cells.indexOf(null);
  if (blank < 0) found.push(cells as number[]);
  for (const number of blank < 0 ? [] : new Set(numbers)) {
    const rest = numbers.filter((_, index) => index !== numbers.indexOf(number));
    bruteForce(
      cells.map((own, cell) => (cell === blank ? number : own)),
      rest,
      total,
      found,
    );
  }
  return found;
}

/** Sums of magic squares are magic, and have repeats and gaps. Some have a cell or two changed. */
const anyExercise = fc
  .constantFrom(3, 4)
  .chain((order) =>
    fc.record({
      order: fc.constant(order),
      weights: fc.tuple(
        fc.integer({ min: -3, max: 3 }),
        fc.integer({ min: -2, max: 2 }),
        fc.integer({ min: -9, max: 9 }),
      ),
      parts: fc.constantFrom(1, 2, 3, 7, 10, 12, 1e-7),
      blanks: fc.shuffledSubarray(range(order * order), { minLength: 3, maxLength: order === 3 ? 9 : 11 }),
      swap: fc.option(fc.tuple(fc.nat(8), fc.nat(8)), { freq: 2 }),
    }),
  )
  .map(({ order, weights: [a, b, shift], parts, blanks, swap }) => {
    const first = squareOfKind({ order }).flat();
    const second = squareOfKind({ order }).reverse().flat();
    const full = first.map((number, cell) => a * number + b * second[cell] + shift + 0);
    const total = sum(full) / order;
    if (swap) [full[swap[0]], full[swap[1]]] = [full[swap[1]], full[swap[0]]];
    const cells = full.map((number, cell) => (blanks.includes(cell) ? null : number));
    const real = (number) => (number === null ? null : parts < 1 ? number * 1e7 : number / parts);
    return {
      full,
      total,
      cells,
      left: blanks.map((cell) => full[cell]),
      real,
      rows: toSquare(cells.map(real)),
    };
  });

test("with a set, the verdict and the answer are those of brute force", () => {
  const seen = new Set();
  fc.assert(
    fc.property(anyExercise, fc.boolean(), ({ full, total, cells, left, real, rows }, statesSum) => {
      const expected = bruteForce(cells, left, total);
      const exercise = {
        rows,
        numbers: full.map(real) as number[],
        sum: statesSum ? real(total)! : undefined,
      };
      const { status, square } = complete(exercise);
      seen.add(status);
      expect(status).toBe(["none", "unique", "multiple"][expected.length]);
      if (status === "unique") expect(square!.flat()).toEqual(expected[0].map(real));
      if (square) expect(check({ ...exercise, rows: square }).magic).toBe(true);
    }),
    { numRuns: 150 },
  );
  expect(seen.size).toBe(3);
});

/** How many of these equations are independent, by elimination in whole numbers. */
function rank(equations: number[][]) {
  const [pivot, ...rest] = equations.filter((terms) => terms.some(Boolean));
  if (!pivot) return 0;
  const at = pivot.findIndex(Boolean);
  return (
    1 +
    rank(
      rest.map((terms) =>
        terms[at] ? terms.map((term, i) => term * pivot[at] - pivot[i] * terms[at]) : terms,
      ),
    )
  );
}

test("with a sum alone, the verdict is that of the lines' equations", () => {
  const seen = new Set();
  fc.assert(
    fc.property(anyExercise, ({ total, cells, real, rows }) => {
      const blanks = range(cells.length).filter((cell) => cells[cell] === null);
      const all = lines(toSquare(range(cells.length)));
      const terms = all.map((line) => blanks.map((cell) => Number(line.includes(cell))));
      const withTotals = all.map((line, i) => [
        ...terms[i],
        total - sum(line.map((cell) => cells[cell] ?? 0)),
      ]);
      const expected =
        rank(withTotals) > rank(terms) ? "none" : rank(terms) === blanks.length ? "unique" : "multiple";
      const { status, square } = complete({ rows, sum: real(total)! });
      seen.add(status);
      expect(status).toBe(expected);
      if (!square) return;
      for (const line of lines(square)) expect(sum(line) / (real(1)! * 100)).toBeCloseTo(total / 100, 9);
      expect(mapCells(square, (number, cell) => (cells[cell] === null ? null : number))).toEqual(rows);
    }),
    { numRuns: 150 },
  );
  expect(seen.size).toBe(3);
});

test("each line of the working follows from what is written before it", () => {
  fc.assert(
    fc.property(anyExercise, fc.boolean(), ({ full, cells }, hasSet) => {
      const exercise = { rows: toSquare(cells), numbers: hasSet ? full : undefined };
      const answer = answerTo(exercise);
      const page = [...cells];
      const all = lines(toSquare(range(cells.length)));
      const written = (line) => sum(all[line].map((cell) => page[cell] ?? 0));
      let total = NaN;
      for (const step of workingOf(exercise, answer) as any[]) {
        const expected = {
          "sum-of-line": () => written(step.line),
          "sum-of-numbers": () => step.total / exercise.rows.length,
          "sum-of-centre": () => 3 * page[4]!,
          "last-in-line": () => total - written(step.line),
          crossing: () => written(step.other) - written(step.line),
          centre: () => total / 3,
          halfway: () => sum(step.between.map((cell) => page[cell] ?? NaN)) / 2,
        }[step.kind];
        if (expected) expect(step.value).toBeCloseTo(expected(), 9);
        if (step.kind === "trial") expect(step.options).toContain(step.value);
        if ("cell" in step) page[step.cell] = step.value;
        else total = step.value;
      }
      expect(page).toEqual(answer.square?.flat() ?? cells);
    }),
    { numRuns: 100 },
  );
});

test.each([
  ["2/3", 2 / 3, "2/3"],
  ["-1 1/2", -1.5, "-1 1/2"],
  ["1½", 1.5, "1 1/2"],
  ["-½", -0.5, "-1/2"],
  ["１／１２", 1 / 12, "1/12"],
  ["7%", 0.07, "7%"],
  [0.0833333333333333, 0.0833333333333333, "1/12"],
  [0.1 + 0.2, 0.1 + 0.2, "0.3"],
])("%j is read, and written back in its own form", (value, number, text) => {
  expect([readNumber(value), writeNumber(number, formOf([value]))]).toEqual([number, text]);
});

test.each(["1/0", "1/2/3", "%", "two"])("%j is no number", (text) =>
  expect(readNumber(text)).toBeUndefined(),
);

test.each([
  ["0 to 8", range(9)],
  ["０〜８", range(9)],
  ["0から8まで", range(9)],
  ["0-8", range(9)],
  ["0..8", range(9)],
  ["-4 to 4", range(9, -4)],
  ["-9 to -1", range(9, -9)],
  ["2, 4, … 18", range(9, 1).map((n) => 2 * n)],
  ["2 4 6 ... 18", range(9, 1).map((n) => 2 * n)],
  ["2 to 18 by 2", range(9, 1).map((n) => 2 * n)],
  ["0.1 to 0.9", range(9, 1).map((n) => n / 10)],
  ["1/12, 1/6, …, 3/4", range(9, 1).map((n) => n / 12)],
  ["1, 1 1/2, 2 and 2", [1, 1.5, 2, 2]],
  ["3 -1 -2", [3, -1, -2]],
  ["1 to 3, 7 to 8", [1, 2, 3, 7, 8]],
])("the set %j is read, and comes back from how we write it", (text, numbers) => {
  expect(readNumberSet(text)).toEqual(numbers);
  expect(readNumberSet(writeNumberSet(numbers))).toEqual([...numbers].sort((a, b) => a - b));
});

test.each(["", "2, 4, … 19", "1, 2, 4, … 256", "1, two", "1, 2, …", "1 to 1000000"])(
  "the set %j is refused",
  (text) => {
    expect(() => readNumberSet(text)).toThrow(expect.objectContaining({ name: "PuzzleError" }));
  },
);

test("check holds a square to the sum and the set, and otherwise to different numbers", () => {
  const rows = rowsOf("8 1 6; 3 5 7; 4 9 2");
  expect(check({ rows, sum: 16 })).toMatchObject({ magic: false, kinds: [], sum: 16 });
  expect(check({ rows, numbers: [0, 2, 3, 4, 5, 6, 7, 8, 10] })).toMatchObject({
    magic: false,
    strangers: [1, 7],
    missing: [0, 10],
  });
  const fives = mapCells(rows, () => 5);
  expect([check(fives).magic, check({ rows: fives, sum: 15 }).magic]).toEqual([false, true]);
});

test("the library gives squares by kind", () => {
  const square = squareOfKind({ order: 8, kind: "most-perfect" });
  expect([isMagic(square), IS_KIND["most-perfect"](square)]).toEqual([true, true]);
});
