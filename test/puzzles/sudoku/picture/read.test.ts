import fc from "fast-check";
import sharp from "sharp";
import { photographs } from "../../../../bench/support/photographs";
import { countSolutions, generatePuzzle } from "../../../../src/puzzles/sudoku/engine";
import { readPicture } from "../../../../src/puzzles/sudoku/picture";
import { decoded, drawnGrid, page, screenshot } from "../../../support/pictures";
import { SCENES } from "../../../support/pictureScenes";
import { testWithShared } from "../../../support/shared";
import { PUZZLE, SOLUTION } from "../../../support/sudoku";

const GIVENS = [...PUZZLE].map((letter) => Number(letter) || 0);
const faultOf = (picture) => {
  try {
    return readPicture(picture);
  } catch (error: any) {
    return error.details.fault ?? error.code;
  }
};

test.each(Object.entries(SCENES))("reads %s", async (_, { size = 9, draw }) => {
  const givens = Array.from(generatePuzzle({ size, level: "easy", seed: 1 }).givens);
  expect(readPicture(await draw(givens, 1)).givens).toEqual(givens);
});

test("a clean screenshot leaves no doubt, and gives its corners", async () => {
  const { doubtful, corners } = readPicture(await screenshot(GIVENS));
  expect(doubtful).toEqual([]);
  expect(corners.flatMap(({ x, y }) => [x, y].map((value) => Math.round(value / 6) * 6))).toEqual([
    48, 48, 480, 48, 480, 480, 48, 480,
  ]);
});

testWithShared("reads photographs of newspapers: folded, blurred, and beside another grid", async () => {
  const chosen = photographs().filter(({ file }) => /image(1087|199|95)\.jpg$/.test(file));
  expect(chosen).toHaveLength(3);
  for (const { file, givens } of chosen)
    expect(readPicture(await decoded(sharp(file))).givens).toEqual(givens);
});

describe("a wrong grid is never sure", () => {
  test("digits that clash are read as printed, and marked", async () => {
    const clashing = GIVENS.with(2, 5);
    expect(readPicture(await screenshot(clashing))).toMatchObject({ givens: clashing, doubtful: [0, 2] });
  });

  test("a puzzle with several solutions has a doubt", async () => {
    const sparse = GIVENS.map((digit, cell) => (cell < 27 ? 0 : digit));
    const { givens, doubtful } = readPicture(await screenshot(sparse));
    expect(givens).toEqual(sparse);
    expect(doubtful).not.toEqual([]);
  });

  test.each([
    ["glare", `<rect x="226" y="34" width="76" height="76" fill="#fff"/>`],
    ["a blot", `<circle cx="264" cy="72" r="17"/>`],
  ])("a digit under %s is marked, though the rest has one solution", async (_, cover) => {
    expect(countSolutions({ givens: GIVENS.with(4, 0) }, 2)).toBe(1);
    const { doubtful } = readPicture(await page(528, 528, drawnGrid(GIVENS, 48, 48) + cover));
    expect(doubtful).toContain(4);
  });

  test("a digit written by hand is left out, and marked", async () => {
    expect(SOLUTION[2]).toBe("4");
    const four = `<path d="M167 55l-10 22q12 1 24-3M177 62l-6 28" fill="none" stroke="#335" stroke-width="2"/>`;
    const { givens, doubtful } = readPicture(await page(528, 528, drawnGrid(GIVENS, 48, 48) + four));
    expect(givens).toEqual(GIVENS);
    expect(doubtful).toEqual([2]);
  });

  test("a row that is off the picture is marked", async () => {
    const { doubtful } = readPicture(await page(528, 440, drawnGrid(GIVENS, 48, 48)));
    expect(doubtful).toEqual(expect.arrayContaining([76, 79, 80]));
  });
});

test("rough corners, in either order, choose between two grids", async () => {
  const other = Array.from(generatePuzzle({ level: "easy", seed: 2 }).givens);
  const picture = await page(800, 480, drawnGrid(other, 20, 20) + drawnGrid(GIVENS, 490, 100, { cell: 32 }));
  expect(readPicture(picture).givens).toEqual(other);
  const corners = [
    [485, 104],
    [783, 95],
    [774, 392],
    [494, 383],
  ].map(([x, y]) => ({ x, y }));
  expect(readPicture({ ...picture, corners }).givens).toEqual(GIVENS);
  expect(readPicture({ ...picture, corners: corners.toReversed() }).givens).toEqual(GIVENS);
  expect(faultOf({ ...picture, corners: [0, 2, 1, 3].map((at) => corners[at]) })).toBe("no-grid");
});

test("blank paper, an empty grid and a crossword hold no sudoku", async () => {
  const empty = GIVENS.map(() => 0);
  const crossword = await screenshot(empty, {
    colours: (cell) => (GIVENS[cell] ? ["#000", "#000"] : undefined),
  });
  for (const picture of [await page(300, 200, ""), await screenshot(empty), crossword])
    expect(faultOf(picture)).toBe("no-grid");
});

test("any pattern of any size gives no grid, and no other error", () => {
  const side = fc.integer({ min: 1, max: 150 });
  const property = fc.property(
    side,
    side,
    fc.uint8Array({ minLength: 1, maxLength: 200 }),
    (width, height, tile) => {
      const data = new Uint8Array(4 * width * height).map((_, at) => tile[at % tile.length]);
      expect(faultOf({ width, height, data })).toBe("no-grid");
    },
  );
  fc.assert(property, { seed: 24, numRuns: 25 });
});

test("bad arguments are refused", () => {
  expect(faultOf({ width: 10, height: 10, data: new Uint8Array(300) })).toBe("bad-argument");
  expect(faultOf({ width: 0.5, height: 8, data: new Uint8Array(16) })).toBe("bad-argument");
  expect(faultOf({ width: 20_000, height: 20_000, data: new Uint8Array() })).toBe("large-picture");
});
