import fc from "fast-check";
import {
  apply,
  scoreOf,
  secondsOf,
  start,
  stateOf,
  statusOf,
} from "../../../../src/puzzles/minesweeper/engine";
import { fold, openGame } from "../../../../src/game/record";
import { logOf, minesweeperRules as rules } from "../../../../src/puzzles/minesweeper/engine/gameRules";
import { type Move, statesOf } from "../../../../src/puzzles/minesweeper/engine/game";

const SETTINGS = { width: 4, height: 4, mines: 3 };
const minefield = ["....", "....", "*..*", "...*"].join("");
const FIRST: Move = { kind: "open", cell: 0, minefield, at: 1000 };
const after = (...moves: Move[]) => stateOf({ start: start(SETTINGS), moves });

test("the clock runs from the first opening to the last, and the score follows", () => {
  const flagged = after({ kind: "flag", cell: 8, at: 0 });
  expect([statusOf(flagged), secondsOf(flagged, 500)]).toEqual(["ready", 0]);
  expect(secondsOf(after(FIRST), 3500)).toBe(2.5);
  const rest = [9, 10, 12, 13, 14].map((cell, index): Move => ({
    kind: "open",
    cell,
    at: 2000 + 1000 * index,
  }));
  const won = after(FIRST, ...rest);
  expect([statusOf(won), secondsOf(won, 99_000)]).toEqual(["won", 5]);
  expect(scoreOf(won)).toEqual({ seconds: 5, threeBV: 6, cleared: 6, perSecond: 1.2, efficiency: 1 });
});

test("a paused game takes no move and no time", () => {
  const paused = after(FIRST, { kind: "pause", at: 2000 });
  expect(apply(paused, { kind: "open", cell: 8, at: 3000 })).toBe(paused);
  expect(secondsOf(apply(paused, { kind: "resume", at: 60_000 }), 61_000)).toBe(2);
});

test("out of sight the clock stands, and the next move starts it", () => {
  const back = after(FIRST, { kind: "away", at: 2000 }, { kind: "open", cell: 9, at: 60_000 });
  expect([back.clicks, secondsOf(back, 61_000)]).toEqual([2, 2]);
});

test("a hint and a take-back are help, and the time spent lost does not count", () => {
  expect(after({ kind: "hint", at: 0 }, FIRST).assisted).toBe(false);
  expect(after(FIRST, { kind: "hint", at: 1500 }).assisted).toBe(true);
  const state = after(FIRST, { kind: "open", cell: 8, at: 2000 }, { kind: "take-back", at: 9000 });
  expect([statusOf(state), state.assisted, secondsOf(state, 10_000)]).toEqual(["playing", true, 2]);
});

test("a start that has its mines needs none with the first opening", () => {
  const known = start({ ...SETTINGS, minefield });
  expect(statusOf(known)).toBe("ready");
  expect(apply(known, { kind: "open", cell: 0, at: 1000 })).toEqual(after(FIRST));
  expect(statusOf(apply(known, { kind: "open", cell: 8, at: 0 }))).toBe("lost");
});

test.each([
  ["minefield", { kind: "open", cell: 0, at: 0 }],
  ["game", { ...FIRST, minefield: "*" }],
  ["cell", { kind: "flag", cell: 16, at: 0 }],
  ["move.at", { kind: "hint" }],
  ["move.kind", { kind: "dig", at: 0 }],
])("a move with a bad %s is refused", (argument, move) => {
  expect(() => apply(start(SETTINGS), move as Move)).toThrow(
    expect.objectContaining({ code: "bad-argument", details: expect.objectContaining({ argument }) }),
  );
});

test("any game replays to the same end, through JSON and folded anywhere, and its clock never goes back", () => {
  const move = fc.record({
    kind: fc.constantFrom("open", "flag", "chord", "hint", "take-back", "pause", "away", "resume"),
    cell: fc.nat(15),
    at: fc.nat(10_000),
  });
  fc.assert(
    fc.property(fc.array(move, { maxLength: 40 }), fc.nat(40), (rest, kept) => {
      const game = { start: Object.freeze(start(SETTINGS)), moves: [FIRST, ...rest] as Move[] };
      const states = statesOf(game);
      const record = openGame(rules, { id: "", setup: { start: game.start }, moves: game.moves });
      expect(stateOf(JSON.parse(JSON.stringify(logOf(fold(rules, record, kept)))))).toEqual(states.at(-1));
      const times = states.map((state) => secondsOf(state));
      expect(times).toEqual([...times].sort((a, b) => a - b));
    }),
  );
});
