import fc from "fast-check";
import {
  apply,
  start,
  stateOf,
  statusOf,
  type Game,
  type Move,
} from "../../../../src/puzzles/minesweeper/engine";
import { viewOf } from "../../../../src/puzzles/minesweeper/engine/picture";
import { risksTaken } from "../../../../src/puzzles/minesweeper/engine/replay";
import { timelineOf } from "../../../../src/puzzles/minesweeper/engine/timeline";
import { around, coveredCells, minefieldsOf } from "./reference";

const games = fc
  .record({
    mines: fc.uniqueArray(fc.nat(11), { minLength: 2, maxLength: 4 }),
    moves: fc.array(
      fc.record({
        kind: fc.constantFrom("open", "open", "flag", "chord", "take-back", "take-back", "hint", "away"),
        cell: fc.nat(11),
      }),
      { minLength: 10, maxLength: 60, size: "max" },
    ),
  })
  .map(({ mines, moves }): Game => {
    const minefield = Array.from({ length: 12 }, (_, cell) => (mines.includes(cell) ? "*" : ".")).join("");
    return {
      start: start({ width: 4, height: 3, mines: mines.length, minefield }),
      moves: moves.map((move, index) => ({ ...move, at: 100 * index }) as Move),
    };
  });

test("a replay shows each position of the game in turn, and reaches the same end", () => {
  fc.assert(
    fc.property(games, (game) => {
      const { played, stateAfter } = timelineOf(game);
      played.forEach((move, index) =>
        expect(stateAfter(index + 1)).toEqual(stateOf({ ...game, moves: game.moves.slice(0, move + 1) })),
      );
      const { cover, hit, clicks } = stateOf(game);
      expect(stateAfter(played.length)).toMatchObject({ cover, hit, clicks });
    }),
  );
});

test("it marks exactly the moves that brute force finds risky, and tells a guess from a missed safe move", () => {
  const kinds = new Set();
  fc.assert(
    fc.property(games, (game) => {
      const expected = [];
      let state = game.start;
      for (const [index, move] of game.moves.entries()) {
        const before = state;
        state = apply(before, move);
        if (state === before || statusOf(before) !== "playing") continue;
        if (move.kind !== "open" && move.kind !== "chord") continue;
        const fitting = minefieldsOf(viewOf(before), before.mines);
        const riskOf = (cell: number) => fitting.filter((mines) => mines.has(cell)).length / fitting.length;
        const opened = move.kind === "open" ? [move.cell] : around(4, 3, move.cell);
        const risk = Math.max(...opened.filter((cell) => before.cover[cell] === "#").map(riskOf));
        const kind = coveredCells(viewOf(before)).some((cell) => riskOf(cell) === 0) ? "missed" : "guess";
        if (risk > 0) expected.push({ move: index, kind, risk: expect.closeTo(risk) });
      }
      expect(risksTaken(game)).toMatchObject(expected);
      for (const { kind } of expected) kinds.add(kind);
    }),
    { numRuns: 50 },
  );
  expect(kinds.size).toBe(2);
});
