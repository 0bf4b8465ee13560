import fc from "fast-check";
import { PRESETS, validateSettings } from "../../../../src/puzzles/minesweeper/engine/board";
import {
  chord,
  isOver,
  minesLeft,
  needsMinefield,
  coveredBoard,
  open,
  openFirst,
  statusOf,
  takeBack,
  toggleFlag,
  validateBoard,
} from "../../../../src/puzzles/minesweeper/engine/rules";
import { countsOf, layMines, threeBV } from "../../../../src/puzzles/minesweeper/engine/minefield";
import { tilesOf, viewOf } from "../../../../src/puzzles/minesweeper/engine/picture";
import { seededRandom } from "../../../../src/common/random";

const SETTINGS = { width: 4, height: 4, mines: 3 };
const MINEFIELD = ["....", "....", "*..*", "...*"].join("");
const started = () => openFirst(coveredBoard(SETTINGS), 0, MINEFIELD);

function changedTiles(before, after) {
  const old = tilesOf(before);
  return tilesOf(after).flatMap((tile, cell) => (tile === old[cell] ? [] : [{ cell, tile }]));
}

describe("settings", () => {
  test("every preset is playable", () => {
    for (const preset of Object.values(PRESETS)) expect(statusOf(coveredBoard(preset))).toBe("ready");
  });

  test.each([
    [
      { width: 101, height: 9, mines: 9 },
      { argument: "width", min: 2, max: 100 },
    ],
    [
      { width: 9, height: 2.5, mines: 9 },
      { argument: "height", min: 2, max: 100 },
    ],
    [
      { width: 9, height: 9, mines: 81 },
      { argument: "mines", min: 1, max: 80 },
    ],
    [
      { width: 9, height: 9, mines: 0 },
      { argument: "mines", min: 1, max: 80 },
    ],
  ])("%j is refused with the allowed range", (settings, details) => {
    expect(() => validateSettings(settings)).toThrow(
      expect.objectContaining({ code: "bad-argument", details: expect.objectContaining(details) }),
    );
  });
});

describe("the first click", () => {
  test("is safe, and an opening wherever there is room", () => {
    const side = fc.integer({ min: 2, max: 8 });
    fc.assert(
      fc.property(side, side, fc.nat(), fc.nat(), (width, height, pick, seed) => {
        const settings = { width, height, mines: 1 + (pick % (width * height - 1)) };
        const start = seed % (width * height);
        const minefield = layMines(settings, start, seededRandom(seed));
        const around = countsOf(settings, "*".repeat(width * height))[start];
        expect(minefield.replaceAll(".", "")).toHaveLength(settings.mines);
        expect(minefield[start]).toBe(".");
        expect(countsOf(settings, minefield)[start] === 0).toBe(settings.mines + around < width * height);
      }),
    );
  });

  test("is blocked by a flag", () => {
    const flagged = toggleFlag(coveredBoard(SETTINGS), 0);
    expect(needsMinefield(flagged, 0)).toBe(false);
    expect(openFirst(flagged, 0, MINEFIELD)).toBe(flagged);
  });

  test("needs a minefield that fits", () => {
    expect(() => open(coveredBoard(SETTINGS), 0)).toThrow("must carry a minefield");
    expect(() => openFirst(coveredBoard(SETTINGS), 0, "..*")).toThrow("do not fit");
  });

  test("floods the largest board", () => {
    const game = openFirst(coveredBoard({ width: 100, height: 100, mines: 1 }), 0, ".".repeat(9999) + "*");
    expect(statusOf(game)).toBe("won");
  });
});

describe("moves", () => {
  test("an empty region opens up to its numbers", () => {
    expect(viewOf(started())).toEqual(["0000", "1111", "####", "####"]);
  });

  test("a flag blocks opening, and comes off again", () => {
    const flagged = toggleFlag(started(), 8);
    expect(open(flagged, 8)).toBe(flagged);
    expect(minesLeft(flagged)).toBe(2);
    expect(viewOf(flagged)).toEqual(viewOf(started()));
    expect(toggleFlag(flagged, 8)).toEqual(started());
  });

  test("a chord needs exactly its number of flags", () => {
    const game = started();
    const flagged = toggleFlag(game, 8);
    const overFlagged = toggleFlag(flagged, 9);
    expect(chord(game, 5)).toBe(game);
    expect(chord(overFlagged, 5)).toBe(overFlagged);
    expect(changedTiles(flagged, chord(flagged, 5))).toEqual([
      { cell: 9, tile: 1 },
      { cell: 10, tile: 2 },
    ]);
  });

  test("a chord on a wrong flag loses, shows why, and can be taken back", () => {
    const before = toggleFlag(started(), 9);
    const lost = chord(before, 5);
    expect(statusOf(lost)).toBe("lost");
    expect(changedTiles(before, lost)).toEqual([
      { cell: 8, tile: "hit" },
      { cell: 9, tile: "wrong-flag" },
      { cell: 11, tile: "mine" },
      { cell: 15, tile: "mine" },
    ]);
    expect(viewOf(lost)).toEqual(viewOf(before));
    expect(takeBack(lost)).toEqual(before);
  });

  test("opening every safe cell wins and flags the mines", () => {
    const won = [9, 10, 12, 13, 14].reduce(open, started());
    expect(statusOf(won)).toBe("won");
    expect(minesLeft(won)).toBe(0);
    expect(tilesOf(won).filter((tile) => tile === "flag")).toHaveLength(3);
  });

  test("any play keeps the game sound, and nothing moves after the end", () => {
    const move = fc.tuple(fc.constantFrom(open, open, chord, toggleFlag), fc.nat(15));
    fc.assert(
      fc.property(fc.array(move, { maxLength: 60, size: "max" }), (moves) => {
        let game = started();
        for (const [play, cell] of moves) {
          const next = play(game, cell);
          if (isOver(game)) expect(next).toBe(game);
          expect(changedTiles(game, next).length === 0).toBe(next === game);
          validateBoard(JSON.parse(JSON.stringify(next)));
          game = next;
        }
      }),
    );
  });

  test("a damaged game is refused", () => {
    for (const damage of [
      { cover: "o".repeat(16) },
      { cover: "?".repeat(16) },
      { hit: [0] },
      { minefield: null },
    ]) {
      expect(() => validateBoard({ ...started(), ...damage })).toThrow("do not fit");
    }
  });
});

test("3BV counts each opening and each number that no opening reaches", () => {
  expect(threeBV(SETTINGS, MINEFIELD)).toBe(6);
  expect(threeBV({ width: 3, height: 3 }, "....*....")).toBe(8);
  expect(threeBV({ width: 5, height: 2 }, "..*....*..")).toBe(2);
  expect(threeBV(SETTINGS, MINEFIELD, (cell) => cell < 10)).toBe(2);
});
