import { writeFileSync } from "node:fs";
import path from "node:path";
import { installCli } from "../../../cli/fixture";
import { drawnGrid, imageOf, page, pngClaiming, screenshot } from "../../../support/pictures";
import { PUZZLE, SOLUTION } from "../../../support/sudoku";

const GIVENS = [...PUZZLE].map((letter) => Number(letter) || 0);
const { folder, run } = installCli();
const save = (name: string, bytes: Buffer) => (writeFileSync(path.join(folder, name), bytes), name);

test("pictures are read as cameras and programs save them", async () => {
  const picture = await screenshot(GIVENS);
  const image = () => imageOf(picture);
  const files = [
    save("turned.jpg", await image().rotate(270).jpeg().withMetadata({ orientation: 6 }).toBuffer()),
    save("mirrored.jpg", await image().flop().jpeg().withMetadata({ orientation: 2 }).toBuffer()),
    save(
      "cmyk.jpg",
      await image().removeAlpha().toColourspace("cmyk").jpeg({ progressive: true }).toBuffer(),
    ),
    save("grey.png", await image().toColourspace("grey16").png().toBuffer()),
    save(
      "clear.png",
      await imageOf(await screenshot(GIVENS, { paper: "none" }))
        .png()
        .toBuffer(),
    ),
    save("misnamed.txt", await image().webp().toBuffer()),
  ];
  const { stdout, stderr, status } = run(["sudoku", "solve", ...files]);
  expect([stdout, stderr, status]).toEqual([`${SOLUTION}\n`.repeat(files.length), "", 0]);
});

test("doubts are told, and keep a puzzle out of a book", async () => {
  const blotted = await page(528, 528, `${drawnGrid(GIVENS, 48, 48)}<circle cx="168" cy="72" r="17"/>`);
  const file = save("blot.png", await imageOf(blotted).png().toBuffer());
  const { stdout, stderr } = run(["sudoku", "read", "--json", file]);
  expect(JSON.parse(stdout)).toEqual({ puzzle: PUZZLE, doubtful: [2] });
  expect(stderr).toMatch(/^blot\.png: Doubtful.*Row 1 Column 3/);
  const book = run(["sudoku", "book", file, "--out", "book.pdf"]);
  expect([book.status, book.stderr]).toEqual([1, expect.stringMatching(/blot\.png: .*doubtful/)]);
});

test("each bad picture is named, with its cause", async () => {
  const jpeg = await imageOf(await screenshot(GIVENS))
    .jpeg()
    .toBuffer();
  const files = [
    save(
      "blank.png",
      await imageOf(await page(300, 200, ""))
        .png()
        .toBuffer(),
    ),
    save("cut.jpg", jpeg.subarray(0, jpeg.length / 2)),
    save("huge.png", pngClaiming(30_000, 20_000)),
  ];
  const { stdout, stderr, status } = run(["sudoku", "read", ...files]);
  expect([stdout, status]).toEqual(["", 1]);
  expect(stderr.trimEnd().split("\n")).toEqual([
    expect.stringMatching(/^blank\.png: No sudoku/),
    expect.stringMatching(/^cut\.jpg: .*damaged/),
    expect.stringMatching(/^huge\.png: .*30,000 × 20,000.*120 megapixels/),
  ]);
});
