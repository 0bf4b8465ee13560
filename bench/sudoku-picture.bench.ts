// Photographs that the classifier was neither trained nor tuned on, drawn pictures, and the cost of a large one.
import { spawnSync } from "node:child_process";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import sharp from "sharp";
import { PuzzleError } from "../src/common/errors";
import { generatePuzzle } from "../src/puzzles/sudoku/engine/generatePuzzle";
import { type Picture, readPicture } from "../src/puzzles/sudoku/picture";
import { decoded } from "../test/support/pictures";
import { SCENES } from "../test/support/pictureScenes";
import { cpuSeconds, peakMegabytes, report } from "./support/measure";
import { photographs } from "./support/photographs";

const heldOut = photographs().filter((photograph) => photograph.heldOut);

async function judge(
  name: string,
  cases: { givens: number[]; load(): Promise<Picture> }[],
  least = 0,
): Promise<void> {
  let [right, sure, wrongAndSure] = [0, 0, 0];
  for (const { givens, load } of cases) {
    try {
      const reading = readPicture(await load());
      const [isRight, isSure] = [String(reading.givens) === String(givens), reading.doubtful.length === 0];
      right += Number(isRight);
      sure += Number(isRight && isSure);
      wrongAndSure += Number(!isRight && isSure);
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
    }
  }
  report(name, `${right} of ${cases.length} right, ${sure} of them sure; ${wrongAndSure} wrong and sure`, {
    text: `${least ? `${100 * least}% right, and ` : ""}none wrong and sure`,
    met: right >= least * cases.length && wrongAndSure === 0,
  });
}

async function accuracy(): Promise<void> {
  const changed = (change: (image: sharp.Sharp, index: number) => sharp.Sharp) =>
    heldOut.map(({ file, givens }, index) => ({ givens, load: () => decoded(change(sharp(file), index)) }));
  await judge(
    "held-out photographs",
    changed((image) => image),
    0.95,
  );
  await judge(
    "the same, turned",
    changed((image, index) => image.rotate(90 * (1 + (index % 3)))),
    0.95,
  );
  await judge(
    "the same, 320 pixels wide",
    changed((image) => image.resize(320)),
  );
  const drawn = Object.values(SCENES).flatMap(({ size = 9, draw }) =>
    [100, 101, 102, 103].map((seed) => {
      const givens = Array.from(generatePuzzle({ size, level: "easy", seed }).givens);
      return { givens, load: () => draw(givens, seed) };
    }),
  );
  await judge("drawn pictures, in a font that was not trained on", drawn, 0.95);

  const entryPoints = ["src/puzzles/sudoku/picture/review.ts"];
  const [{ contents }] = buildSync({
    entryPoints,
    bundle: true,
    minify: true,
    write: false,
    format: "esm",
  }).outputFiles;
  const kilobytes = gzipSync(contents).length / 1000;
  report("the reader, gzipped", `${kilobytes.toFixed(0)} kB`, { text: "300 kB", met: kilobytes <= 300 });
}

async function cost(): Promise<void> {
  const picture = await decoded(sharp(heldOut[0].file).resize(3000, 4000, { fit: "contain" }));
  const [first, ...later] = [0, 1, 2, 3].map(() => cpuSeconds(() => readPicture(picture)));
  const figure = `${first.toFixed(2)} s at first, then ${Math.min(...later).toFixed(2)} s; ${peakMegabytes().toFixed(0)} MB`;
  report("12 megapixels", figure, { text: "2 s and 300 MB", met: first <= 2 && peakMegabytes() <= 300 });
}

// A process of its own, so that the memory is one picture's and the code starts cold.
if (process.argv[2]) void cost();
else {
  if (spawnSync(process.execPath, [process.argv[1], "cost"], { stdio: "inherit" }).status !== 0)
    process.exitCode = 1;
  void accuracy();
}
