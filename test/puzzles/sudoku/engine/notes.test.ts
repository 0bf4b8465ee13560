import fc from "fast-check";
import * as v from "valibot";
import { fold, openGame, play, toSaved } from "../../../../src/game/record";
import { WindowLink, positionKey } from "../../../../src/game/remote";
import { generatePuzzle, replay, solve } from "../../../../src/puzzles/sudoku/engine";
import { advise } from "../../../../src/puzzles/sudoku/engine/play/advice";
import { gameSchema } from "../../../../src/puzzles/sudoku/engine/play/formats";
import { logOf, sudokuRules } from "../../../../src/puzzles/sudoku/engine/play/gameRules";
import { NOTES, notedIn } from "../../../../src/puzzles/sudoku/engine/play/position";
import { SudokuRunner } from "../../../../src/puzzles/sudoku/engine/play/runner";

const BLANK = { givens: new Array(81).fill(0) };
const after = (puzzle, ...moves) =>
  replay(puzzle, { start: {}, moves: moves.map((move) => ({ ...move, at: 0 })) }).position;
const note = (kind, cells, digit) => ({ kind: "note", note: kind, cells, digit });

test.each(NOTES)("%s go into every cell that lacks them, and out once all have them", (kind) => {
  const moves = [note(kind, [0], 4), note(kind, [0, 1], 4), note(kind, [0, 1], 4)];
  const held = (count) => [0, 1].map((cell) => notedIn(after(BLANK, ...moves.slice(0, count)), kind, cell));
  expect([held(1), held(2), held(3)]).toEqual([
    [[4], []],
    [[4], [4]],
    [[], []],
  ]);
});

test("a digit from the sheet tidies corner marks, and leaves the colours", () => {
  const typed = { kind: "write", cells: [{ cell: 0, digit: 4, marks: [] }], tidies: true };
  const position = after(BLANK, note("corners", [1, 80], 4), note("colours", [0], 2), typed);
  expect([position.corners, position.colours]).toEqual([[{ cell: 80, digit: 4 }], [{ cell: 0, digit: 2 }]]);
});

test("notes come through folding and storing", () => {
  const cells = fc.array(fc.nat(12), { maxLength: 3 });
  const notes = fc.array(fc.tuple(fc.constantFrom(...NOTES), cells, fc.nat(3)), { maxLength: 20 });
  fc.assert(
    fc.property(notes, (all) => {
      const opened = openGame(sudokuRules, { id: "", setup: { puzzle: BLANK } });
      const game = all.reduce(
        (now, each) => play(sudokuRules, now, { ...note(...each), at: 0 } as never),
        opened,
      );
      const stored = v.parse(gameSchema, JSON.parse(JSON.stringify(logOf(fold(sudokuRules, game, 3)))));
      expect(positionKey(sudokuRules, { ...game, state: replay(BLANK, stored) })).toBe(
        positionKey(sudokuRules, game),
      );
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("Fill respects cages, and a stored Fill from before it did gives what it gave", () => {
  const puzzle = { ...BLANK, cages: [{ sum: 3, cells: [0, 1] }] };
  expect(after(puzzle, { kind: "fill", byRules: true }).entries[0].marks).toEqual([1, 2]);
  expect(after(puzzle, { kind: "fill" }).entries[0].marks).toHaveLength(9);
});

test.each([{ killer: true }, { rules: ["thermometer", "arrow", "kropki", "sandwich"] }])(
  "Fill keeps every true digit of %j",
  (kind) => {
    const puzzle = generatePuzzle({ size: 6, level: "easy", seed: 2, ...(kind as object) });
    const { entries } = after(puzzle, { kind: "fill", byRules: true });
    const lost = solve(puzzle).solution!.filter(
      (digit, cell) => ![entries[cell].digit, ...entries[cell].marks].includes(digit),
    );
    expect(lost).toHaveLength(0);
  },
);

test("in the large window, a late copy from the owner keeps the hint and the pen, and is not answered", async () => {
  const owned = openGame(sudokuRules, {
    id: "a",
    setup: { puzzle: generatePuzzle({ level: "easy", seed: 1 }) },
  });
  const sent: unknown[] = [];
  const link = new WindowLink(
    sudokuRules,
    (game) => new SudokuRunner(game),
    (message) => sent.push(message),
  );
  const scene = { game: toSaved(owned), extra: [], language: "en", theme: "light", heard: 0 } as const;
  const runner = link.receive(scene);
  await runner.hint(async (...rest) => advise(...rest));
  runner.setSwitches({ marking: true });
  sent.length = 0;
  link.receive(scene);
  expect([runner.view.hint?.stage, runner.game.switches.marking, sent]).toEqual(["where", true, []]);

  // The ribbon has since told more of the hint.
  const game = { ...toSaved(runner.game), switches: { hint: 2 } };
  link.receive({ ...scene, game, heard: 3 });
  await runner.restoreHint(async (...rest) => advise(...rest));
  expect([runner.view.hint?.stage, runner.view.hasEarlier, runner.game.state.hints]).toEqual([
    "reason",
    false,
    1,
  ]);
});
