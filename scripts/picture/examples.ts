// Writes the cells that fit.py learns from: drawn ones, and those of the photographs that are not held out.
import { writeFileSync } from "node:fs";
import path from "node:path";
import sharp from "sharp";
import { photographs } from "../../bench/support/photographs";
import { type Random, seededRandom } from "../../src/common/random";
import { cutCells, turnedInk } from "../../src/puzzles/sudoku/picture/cells";
import { OTHER } from "../../src/puzzles/sudoku/picture/classifier";
import { findGrids } from "../../src/puzzles/sudoku/picture/findGrids";
import { mean, pyramidOf } from "../../src/puzzles/sudoku/picture/image";
import { cellSide, type Mesh, turned } from "../../src/puzzles/sudoku/picture/mesh";
import { drawCell, type Example, isReversible } from "./drawCell";
import { loadFonts } from "./glyphs";

const SEED = 24;
const DRAWN = 200_000;

/** Ink in hundredths, then the label, then 1 for handwriting. */
function bytesOf({ ink, label, handwritten }: Example): Int8Array {
  const bytes = new Int8Array(ink.length + 2);
  for (let at = 0; at < ink.length; at++) bytes[at] = Math.round(ink[at] * 100);
  bytes.set([label, Number(handwritten)], ink.length);
  return bytes;
}

async function photographed(file: string, givens: number[], random: Random): Promise<Example[]> {
  const { data, info } = await sharp(file).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const pyramid = pyramidOf({ ...info, data });
  const [grid] = findGrids(
    pyramid,
    pyramid.find(({ width, height }) => width * height <= 800 ** 2)!,
    1,
  );
  if (grid?.mesh.length !== 10) return [];
  // The photographs are upright, and the mesh may lie any way round.
  const rightward = ([line]: Mesh): number => line[9].x - line[0].x;
  const [mesh] = [0, 1, 2, 3]
    .map((turns) => turned(grid.mesh, turns))
    .sort((a, b) => rightward(b) - rightward(a));
  const agreeing = cutCells(pyramid, mesh).map(({ strength }, cell) =>
    Number(strength > 0.45 === givens[cell] > 0),
  );
  if (mean(agreeing) < 0.85) return [];
  // Sharp photographs are the fewer, and each has a typeface of its own.
  return Array.from({ length: info.width > 640 ? 16 : 5 }, (_, round) => {
    const shake = (): number => (random.fraction() - random.fraction()) * cellSide(mesh) * (round ? 0.13 : 0);
    const shaken = mesh.map((line) => line.map(({ x, y }) => ({ x: x + shake(), y: y + shake() })));
    const levels = round % 3 === 2 ? pyramid.filter(({ scale }) => cellSide(mesh) / scale < 28) : pyramid;
    return cutCells(levels, shaken).flatMap(({ ink }, cell): Example[] => {
      const [label, turns] = [givens[cell], random.below(4)];
      if (label === 0)
        return random.below(3) ? [] : [{ ink: turnedInk(ink, turns), label, handwritten: false }];
      const isOther = turns > 0 && random.below(4) === 0 && !(turns === 2 && isReversible(label));
      return [
        { ink: turnedInk(ink, isOther ? turns : 0), label: isOther ? OTHER : label, handwritten: false },
      ];
    });
  }).flat();
}

async function main(fontFolder: string, out: string): Promise<void> {
  const random = seededRandom(SEED);
  const real: Int8Array[] = [];
  for (const { file, givens, heldOut } of photographs()) {
    if (!heldOut) real.push(...(await photographed(file, givens, random)).map(bytesOf));
  }
  writeFileSync(
    path.join(out, "photographed.bin"),
    Buffer.concat(real.map((bytes) => new Uint8Array(bytes.buffer))),
  );
  const fonts = await loadFonts(fontFolder, random);
  const drawn = Array.from({ length: DRAWN }, () => new Uint8Array(bytesOf(drawCell(fonts, random)).buffer));
  writeFileSync(path.join(out, "drawn.bin"), Buffer.concat(drawn));
  console.log(`${real.length} cells from photographs, and ${DRAWN} from ${fonts.print.length} fonts`);
}

void main(process.argv[2], process.argv[3]);
