import fc from "fast-check";
import { seededRandom } from "../../../../src/common/random";
import { backtrack, generatePuzzle, solve } from "../../../../src/puzzles/sudoku/engine";
import { BacktrackSearch } from "../../../../src/puzzles/sudoku/engine/backtrackSearch";

const MOST_EVENTS = 3000;
const CELLS = [...Array(81).keys()];
const box = (cell) => `${Math.floor(cell / 27)} ${Math.floor((cell % 9) / 3)}`;
const SEEN = CELLS.map((a) =>
  CELLS.filter(
    (b) => a !== b && (a % 9 === b % 9 || Math.floor(a / 9) === Math.floor(b / 9) || box(a) === box(b)),
  ),
);

/** Plain recursion, which shares nothing with the engine. `draw` gives the offset of each visit. */
function plainSearch(givens: number[], order: string, draw: () => number, without?: string) {
  const grid = [...givens];
  const events: string[] = [];
  const tell = (kind, cell, depth) => {
    if (events.push(`${kind} ${cell} ${grid[cell]} ${depth}`) === MOST_EVENTS || kind === "solved")
      throw events;
  };
  const choices = (cell) => 9 - new Set(SEEN[cell].map((other) => grid[other]).filter(Boolean)).size;
  const cellAt = (depth) => {
    if (order === "fewest")
      return CELLS.filter((cell) => !grid[cell]).sort((a, b) => choices(a) - choices(b))[0];
    return depth > 80 ? undefined : order === "rows" ? depth : (depth % 9) * 9 + Math.floor(depth / 9);
  };
  function fill(depth: number, last: number) {
    const cell = cellAt(depth);
    if (cell === undefined) return tell("solved", last, Math.max(0, depth - 1));
    if (grid[cell] > 0 && without !== "skip") {
      tell("skip", cell, depth);
      fill(depth + 1, cell);
      if (without !== "return") return tell("skip", cell, depth);
    }
    const offset = draw();
    for (let i = 1; i <= 9; i++) {
      grid[cell] = ((offset + 4 * i) % 9) + 1;
      tell("try", cell, depth);
      if (SEEN[cell].some((other) => grid[other] === grid[cell])) tell("clash", cell, depth);
      else fill(depth + 1, cell);
    }
    if (without !== "reset") grid[cell] = 0;
    tell("back", cell, depth);
  }
  try {
    fill(0, 0);
  } catch (thrown) {
    if (thrown !== events) throw thrown;
  }
  return events;
}

function firstEvents(puzzle, options) {
  const events: { kind: string; cell: number; digit: number; depth: number }[] = [];
  for (const event of backtrack(puzzle, options)) if (events.push(event) === MOST_EVENTS) break;
  return events;
}
const inWords = ({ kind, cell, digit, depth }) => `${kind} ${cell} ${digit} ${depth}`;

/** From empty to full, and half of them with a wrong given that clashes with none. */
const puzzles = fc
  .tuple(fc.nat(), fc.integer({ min: 0, max: 81 }), fc.boolean())
  .map(([seed, blanks, isSpoilt]) => {
    const random = seededRandom(seed);
    const digits = random.shuffle([1, 2, 3, 4, 5, 6, 7, 8, 9]);
    const grid = CELLS.map((cell) => digits[(cell + 3 * Math.floor(cell / 9) + Math.floor(cell / 27)) % 9]);
    const [first, ...rest] = random.shuffle([...CELLS]).slice(0, blanks);
    for (const cell of rest) grid[cell] = 0;
    if (first === undefined) return grid;
    const wrong = digits.find(
      (digit) => digit !== grid[first] && SEEN[first].every((cell) => grid[cell] !== digit),
    );
    grid[first] = (isSpoilt && wrong) || 0;
    return grid;
  });
const orders = fc.constantFrom("course", "rows", "fewest");
const offsets = fc.integer({ min: 0, max: 9 });

test("it is the plain search, event for event", () => {
  fc.assert(
    fc.property(puzzles, orders, offsets, (givens, order, offset) => {
      const events = firstEvents(Uint8Array.from(givens), { order, offset });
      expect(events.map(inWords).join()).toBe(plainSearch(givens, order, () => offset).join());
    }),
    { numRuns: 90 },
  );
});

test("with a seed, each visit draws its own offset, and the same ones each time", () => {
  const seen = new Set();
  fc.assert(
    fc.property(puzzles, fc.nat(), (givens, seed) => {
      const events = firstEvents({ givens }, { seed });
      const draws = events
        .filter(({ kind, depth }, at) => kind === "try" && (at === 0 || events[at - 1].depth < depth))
        .map(({ digit }) => (digit + 4) % 9);
      draws.forEach((draw) => seen.add(draw));
      expect(events.map(inWords).join()).toBe(plainSearch(givens, "course", () => draws.shift()!).join());
      expect(firstEvents({ givens }, { seed }).map(inWords).join()).toBe(events.map(inWords).join());
    }),
    { numRuns: 25 },
  );
  expect(seen.size).toBe(9);
});

test("each experiment is the plain search with that line left out", () => {
  fc.assert(
    fc.property(puzzles, fc.constantFrom("skip", "return", "reset"), offsets, (givens, without, offset) => {
      const search = new BacktrackSearch({ puzzle: { givens }, order: "course", seed: 0, offset, without });
      const events: string[] = [];
      while (search.state.status !== "ended" && events.length < MOST_EVENTS) {
        search.step();
        const { event, cell, depth, digits } = search.state;
        if (event !== "fits" && event !== "exhausted")
          events.push(
            inWords({ kind: event.replace("skip-back", "skip"), cell, digit: digits[cell], depth }),
          );
      }
      expect(events.join()).toBe(plainSearch(givens, "course", () => offset, without).join());
    }),
    { numRuns: 45 },
  );
});

test("it goes down the first column, in steps of four", () => {
  const tries = firstEvents(new Uint8Array(81), { offset: 0 }).filter(({ kind }) => kind === "try");
  expect(tries.slice(0, 3).map(inWords)).toEqual(["try 0 5 0", "try 9 5 1", "try 9 9 1"]);
});

test.each([{ size: 4 }, { size: 6, killer: true }, { size: 5, jigsaw: true }, { size: 6, diagonals: true }])(
  "it keeps every rule of %j",
  (kind) => {
    const puzzle = generatePuzzle({ ...kind, level: "easy", seed: 1 });
    const grid = Array.from(puzzle.givens);
    let last;
    for (last of backtrack(puzzle, { order: "rows" })) grid[last.cell] = last.digit;
    expect(last.kind).toBe("solved");
    expect(grid).toEqual([...solve(puzzle).solution!]);
  },
);

test("bad input is refused at the call, before any event is read", () => {
  const empty = new Uint8Array(81);
  const refusal = (code) => expect.objectContaining({ code });
  expect(() => backtrack(empty.map((_, cell) => (cell < 2 ? 5 : 0)))).toThrow(refusal("conflict"));
  expect(() => backtrack(new Uint8Array(80))).toThrow(refusal("wrong-size"));
  for (const options of [{ order: "columns" }, { offset: 1.5 }, { offset: -1 }, { seed: NaN }])
    expect(() => backtrack(empty, options as never)).toThrow(refusal("bad-argument"));
});
