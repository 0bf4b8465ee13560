import fc from "fast-check";
import {
  apply,
  generatePuzzle,
  readPuzzles,
  replay,
  solve,
  startGame,
} from "../../../../src/puzzles/sudoku/engine";
import { advise } from "../../../../src/puzzles/sudoku/engine/play/advice";
import { COPY_FORMS, writePosition } from "../../../../src/puzzles/sudoku/engine/play/copying";
import { fold, openGame } from "../../../../src/game/record";
import { logOf, sudokuRules } from "../../../../src/puzzles/sudoku/engine/play/gameRules";
import { SudokuRunner } from "../../../../src/puzzles/sudoku/engine/play/runner";

const digitsOf = (text: string) => [...text].map((symbol) => Number(symbol) || 0);
const SMALL = { givens: digitsOf("1..4.4...1.343.1") };
const opened = (puzzle, moves = []) => openGame(sudokuRules, { id: "", setup: { puzzle }, moves });
const played = (puzzle, ...plays: any[]) =>
  replay(puzzle, { start: {}, moves: plays.map((play, index) => ({ at: 1000 * (index + 1), ...play })) });
const enter = (cell: number, digit: number) => ({ kind: "enter", cell, digit, tidies: true });
const solving = (puzzle) => Array.from(solve(puzzle).solution!, (digit, cell) => enter(cell, digit));

const anyCell = fc.nat(15);
const anyDigit = fc.integer({ min: 1, max: 4 });
const anyMoves = fc
  .array(
    fc.oneof(
      fc.record({ kind: fc.constant("enter"), cell: anyCell, digit: fc.nat(4), tidies: fc.boolean() }),
      fc.record({ kind: fc.constant("mark"), cell: anyCell, digit: anyDigit }),
      fc.record({ kind: fc.constantFrom("undo", "undo", "redo", "fill", "hint", "pause", "resume") }),
    ),
    { maxLength: 40, size: "max" },
  )
  .map((plays): any[] => plays.map((play, index) => ({ ...play, at: 10 * index })));

/** The same game, on a list of plain grids with a pointer into it. */
function byHand(moves: any[]) {
  const sees = (one: number, other: number) =>
    one !== other && (one >> 2 === other >> 2 || one % 4 === other % 4 || (one & 10) === (other & 10));
  let grids = [SMALL.givens.map((digit) => ({ digit, marks: [] as number[] }))];
  let at = 0;
  for (const { kind, cell, digit, tidies } of moves) {
    if (kind === "undo") at = Math.max(0, at - 1);
    if (kind === "redo") at = Math.min(grids.length - 1, at + 1);
    const old = grids[at];
    const grid = old.map((entry, other) => {
      const keep = (test: (mark: number) => boolean) => ({ digit: 0, marks: [1, 2, 3, 4].filter(test) });
      const enters = kind === "enter" && SMALL.givens[cell] === 0;
      if (enters && other === cell) return { digit, marks: [] };
      if (entry.digit !== 0) return entry;
      if (enters && tidies && old[cell].digit !== digit && sees(cell, other))
        return keep((mark) => entry.marks.includes(mark) && mark !== digit);
      if (kind === "mark" && other === cell)
        return keep((mark) => entry.marks.includes(mark) !== (mark === digit));
      if (kind === "fill")
        return keep((mark) => !old.some((peer, index) => sees(index, other) && peer.digit === mark));
      return entry;
    });
    if (JSON.stringify(grid) !== JSON.stringify(old)) grids = [...grids.slice(0, ++at), grid];
  }
  return grids[at];
}

describe("a game", () => {
  test("agrees with a plain model of it, and survives JSON and folding", () => {
    fc.assert(
      fc.property(anyMoves, fc.nat(20), (moves, kept) => {
        const { position, time, hints, status } = replay(SMALL, { start: {}, moves });
        expect(position.entries).toEqual(byHand(moves));
        const short = JSON.parse(JSON.stringify(logOf(fold(sudokuRules, opened(SMALL, moves), kept))));
        expect(short.moves.length).toBeLessThanOrEqual(kept);
        expect(replay(SMALL, short)).toMatchObject({ position, time, hints, status });
      }),
    );
  });

  test("ends with the last right digit, and keeps that time", () => {
    const moves = [{ kind: "hint" }, ...solving(SMALL)].filter((move: any) => !SMALL.givens[move.cell]);
    expect(played(SMALL, ...moves.slice(0, -1)).status).toBe("playing");
    const result = { time: 1000 * moves.length, hints: 1 };
    expect(played(SMALL, ...moves)).toMatchObject({ status: "finished", result });
    expect(played(SMALL, ...moves, { kind: "undo" }, { kind: "redo" }).result).toEqual(result);
    expect(played(SMALL, ...moves, { kind: "restart" })).toEqual(startGame(SMALL));
  });

  test("of a killer does not end on a grid that misses a sum", () => {
    const killer = { givens: new Array(16).fill(0), cages: [{ sum: 4, cells: [0, 1] }] };
    const statusOf = (text: string) =>
      played(killer, ...digitsOf(text).map((digit, cell) => enter(cell, digit))).status;
    expect([statusOf("1234341221434321"), statusOf("1324241331424231")]).toEqual(["playing", "finished"]);
  });

  test.each([{ kind: "enter", cell: 16, digit: 1 }, { kind: "mark", cell: 1, digit: 5 }, { kind: "dance" }])(
    "refuses %j",
    (move: any) =>
      expect(() => apply(startGame(SMALL), { ...move, at: 0 })).toThrow(
        expect.objectContaining({ code: "bad-argument" }),
      ),
  );

  test.each(COPY_FORMS)("copied as %s is read back", (form) => {
    const puzzle = generatePuzzle({ level: "hard", seed: 1 });
    const state = played(puzzle, solving(puzzle)[Array.from(puzzle.givens).indexOf(0)]);
    const [read] = readPuzzles(writePosition(state, form));
    const placed = state.position.entries.flatMap(({ digit }, cell) => (digit ? [[cell, digit]] : []));
    expect(placed.map(([cell]) => [cell, read.givens[cell]])).toEqual(placed);
    expect(solve(read).solution).toEqual(solve(puzzle).solution);
  });
});

describe("a runner", () => {
  const ask = async (...rest: Parameters<typeof advise>) => advise(...rest);
  const sit = (puzzle) => new SudokuRunner(opened(puzzle), { now: () => 0 });

  test("has a clock that stops while it is paused, out of sight or finished", () => {
    let now = 0;
    const runner = new SudokuRunner(opened(SMALL), { now: () => now });
    const after = (act: () => void) => (act(), (now += 1000), runner.time);
    expect([
      after(() => undefined),
      after(() => runner.setVisible(true)),
      after(() => runner.play({ kind: "pause" })),
      after(() => runner.play({ kind: "resume" })),
      after(() => runner.setVisible(false)),
      after(() => runner.setVisible(true)),
      after(() => solving(SMALL).forEach((play: any) => runner.play(play))),
    ]).toEqual([0, 1000, 1000, 2000, 2000, 3000, 3000]);
  });

  test("points out a wrong digit first, then marks that have lost the true digit", async () => {
    const runner = sit(SMALL);
    const solution = solve(SMALL).solution!;
    runner.play({ kind: "mark", cell: 1, digit: (solution[1] % 4) + 1 });
    runner.play({ kind: "enter", cell: 2, digit: (solution[2] % 4) + 1 });
    for (const advice of [
      { kind: "wrong-digits", cells: [2] },
      { kind: "lost-digits", cells: [1] },
      { kind: "step" },
    ]) {
      await runner.hint(ask);
      expect(runner.view.hint!.advice).toMatchObject(advice);
      runner.applyHint(true);
    }
    expect(runner.view.state.hints).toBe(3);
  });

  test.each([
    { level: "expert" },
    { level: "medium", killer: true },
    { level: "hard", size: 6, jigsaw: true },
  ])("reaches the end of %j with two presses a digit", async (recipe: any) => {
    const puzzle = generatePuzzle({ ...recipe, seed: 3 });
    const runner = sit(puzzle);
    runner.play({ kind: "fill" });
    for (let blanks = Array.from(puzzle.givens).filter((digit) => !digit).length; blanks > 0; blanks--) {
      await runner.jump(ask);
      runner.applyHint(true);
    }
    expect(runner.view.state.status).toBe("finished");
  });

  test("removes candidates with Apply, never repeats that hint, and can step back to it", async () => {
    const runner = sit(generatePuzzle({ level: "hard", seed: 3 }));
    const step = () => (runner.view.hint!.advice as any).step;
    for (await runner.hint(ask); step().placements.length > 0; await runner.hint(ask)) runner.applyHint(true);
    const first = step();
    runner.applyHint(true);
    const [{ cell, digit }] = first.eliminations;
    const { marks } = runner.view.state.position.entries[cell];
    expect([marks.length > 0, marks.includes(digit)]).toEqual([true, false]);
    await runner.hint(ask);
    expect(step()).not.toEqual(first);
    runner.back();
    expect([step(), runner.view.isEarlier]).toEqual([first, true]);
    await runner.hint(ask);
    expect(runner.view.isEarlier).toBe(false);
  });

  test("starts its hints from the player's own marks", () => {
    const puzzle = generatePuzzle({ level: "expert", seed: 3 });
    const solution = solve(puzzle).solution!;
    const cells = Array.from(solution, (digit, cell) => ({ cell, digit: 0, marks: [digit] }));
    const [advice]: any[] = advise(puzzle, played(puzzle, { kind: "write", cells }).position, false);
    expect(Math.max(...advice.candidates.map((digits) => digits.length))).toBe(1);
  });
});
