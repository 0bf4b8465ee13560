import fc from "fast-check";
import { readLink, writeLink } from "../../src/game/links";
import { readBoardLink, writeBoardLink } from "../../src/puzzles/minesweeper/engine/files/link";
import { knownBoard } from "../../src/puzzles/minesweeper/engine/knownBoard";
import { generatePuzzle, writePuzzle } from "../../src/puzzles/sudoku/engine";
import { readOne } from "../../src/puzzles/sudoku/engine/readOne";
import { LANGUAGES } from "../../src/common/words";
import { describeError } from "../../src/puzzles/sudoku/words/errors";

const PANE = "https://example.com/puzzles/taskpane.html?_host_Info=Excel#x";
const BOARD = knownBoard(["*...", "....", "...*"]);
const failsAs = (link: string) => expect.objectContaining({ name: "PuzzleError", details: { link } });

test("version 1 opens", () => {
  expect(writeBoardLink(PANE, BOARD)).toBe("https://example.com/puzzles/minesweeper.html#1.4x3-2-g08.kctyz5");
  expect(readBoardLink("https://example.com/puzzles/minesweeper.html#1.4x3-2-g08.kctyz5")).toEqual(BOARD);
});

test("any board comes back from its link", () => {
  const rows = fc
    .integer({ min: 2, max: 100 })
    .chain((width) =>
      fc.array(fc.string({ unit: fc.constantFrom("*", "."), minLength: width, maxLength: width }), {
        minLength: 2,
      }),
    )
    .filter((all) => all.join("").includes("*") && all.join("").includes("."));
  fc.assert(
    fc.property(
      rows,
      (all) => void expect(readBoardLink(writeBoardLink(PANE, knownBoard(all)))).toEqual(knownBoard(all)),
    ),
  );
  const largest = knownBoard(new Array(100).fill("*...".repeat(25)));
  expect(readBoardLink(writeBoardLink(PANE, largest))).toEqual(largest);
});

test("a killer comes back from its link, however a message has wrapped or escaped it", () => {
  const puzzle = generatePuzzle({ level: "easy", size: 6, killer: true, jigsaw: true, seed: 1 });
  const link = writeLink(PANE, "sudoku", writePuzzle(puzzle));
  const escaped = link.replace(/#.*/, (fragment) => "#" + encodeURIComponent(fragment.slice(1)));
  for (const text of [link, `Try <${link}>!`, `See ${link}.\n`, escaped, link.replace(".html", "?lang=ja")]) {
    expect(writePuzzle(readOne(text))).toBe(writePuzzle(puzzle));
  }
});

test("a link that is cut short or changed anywhere is refused", () => {
  const link = writeBoardLink(PANE, BOARD);
  for (let at = link.indexOf("#") + 2; at < link.length; at++) {
    expect(() => readBoardLink(link.slice(0, at))).toThrow(failsAs("damaged"));
    expect(() => readBoardLink(link.slice(0, at) + "z" + link.slice(at))).toThrow(failsAs("damaged"));
  }
});

test.each(["4x3-0-g08", "4x3-99-g08", "4x3-1-000", "400x3-1-g08", "4x3-1-g0", "<b>"])(
  "%s is no board, whatever its check",
  (board) => {
    expect(() => readBoardLink(writeLink(PANE, "minesweeper", board))).toThrow(failsAs("damaged"));
  },
);

test("it tells a link that is too long, newer or for the other puzzle, and other text is no link", () => {
  const link = writeBoardLink(PANE, BOARD);
  expect(() => readBoardLink(link + "0".repeat(20_000))).toThrow(failsAs("too-long"));
  expect(() => readBoardLink(link.replace("#1", "#2"))).toThrow(failsAs("newer"));
  expect(readLink("*.#\n...", "minesweeper")).toBeUndefined();
  expect.assertions(4);
  try {
    readOne(link);
  } catch (error: any) {
    expect(describeError(LANGUAGES.en, error, String)).toMatch(/for another kind of puzzle/);
  }
});
