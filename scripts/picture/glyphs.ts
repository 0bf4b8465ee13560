// The shapes that cells are drawn with: digits and letters from fonts, and digits as a pen writes them.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { openSync } from "fontkit";
import sharp from "sharp";
import type { Random } from "../../src/common/random";
import type { Grey } from "../../src/puzzles/sudoku/picture/image";

/** A glyph is centred in a square of this side, and is `GLYPH_HEIGHT` tall. */
export const GLYPH_SIDE = 56;
export const GLYPH_HEIGHT = 32;

// Debian's packages. Noto is left out, so that the tests and the benchmark have fonts that were never seen.
const PACKAGES = readFileSync("scripts/picture/fonts.txt", "utf8").trim().split("\n");
const HAND = ["fonts-breip", "fonts-dkg-handwriting", "fonts-humor-sans", "fonts-rufscript"];
const PRINT = PACKAGES.filter((name) => !HAND.includes(name));
// Slants are made by shearing, and the rest have no plain digits.
const UNWANTED = /Ita|Obli|Inclined|Hairline|Tamil|\[|D050000L|Symbols|Display|Smallcaps/i;
const CHARACTERS = "0123456789AEFHKMNRWXYaekmnw#%?";

/** For each font, the glyph of each of `CHARACTERS`. */
export interface Fonts {
  print: Grey[][];
  hand: Grey[][];
}

async function rendered(body: string, count: number): Promise<Grey[]> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${GLYPH_SIDE}" height="${count * GLYPH_SIDE}">${body}</svg>`;
  const alpha = await sharp(Buffer.from(svg)).extractChannel("alpha").raw().toBuffer();
  const area = GLYPH_SIDE ** 2;
  return Array.from({ length: count }, (_, at) => ({
    width: GLYPH_SIDE,
    height: GLYPH_SIDE,
    scale: 1,
    data: Float32Array.from(alpha.subarray(at * area, (at + 1) * area), (value) => value / 255),
  }));
}

function glyphsOf(file: string): Promise<Grey[]> {
  const font = openSync(file);
  const paths = [...CHARACTERS].map((character, at) => {
    const { path: outline, bbox } = font.glyphForCodePoint(character.charCodeAt(0));
    const scale = GLYPH_HEIGHT / (bbox.maxY - bbox.minY);
    const place = `translate(${GLYPH_SIDE / 2} ${(at + 0.5) * GLYPH_SIDE}) scale(${scale} ${-scale})`;
    const centre = `translate(${-(bbox.minX + bbox.maxX) / 2} ${-(bbox.minY + bbox.maxY) / 2})`;
    return `<path transform="${place} ${centre}" d="${outline.toSVG()}"/>`;
  });
  return rendered(paths.join(""), paths.length);
}

// Points that a pen passes, as x and y digits in a box 6 wide and 9 tall. A space lifts the pen, and "," is a corner.
const STROKES = [
  ["30121639565230"],
  ["3039", "1340,4049", "1230,3039 1959"],
  ["12305219,1959", "0230524519,193869"],
  ["11305224,24563918", "1050,5024,24563908"],
  ["4006,0666 4049", "1005,0565 5149", "2006,0666 4449"],
  ["1004,0434563908 1060", "5010,1014,1444573918"],
  ["5022161839573516", "40141839573527"],
  ["0060,6029", "0060,6029 1555", "0200,0050,5039"],
  ["5130125739175251", "301234573917345230"],
  ["513012244351,5149", "5130122453,51563918"],
];

/** Digits in one person's hand. */
function penGlyphs(random: Random): Promise<Grey[]> {
  const shake = (): number => (random.fraction() - 0.5) * 4.5;
  const paths = STROKES.map((forms, digit) => {
    const strokes = forms[random.below(forms.length)].split(" ").map((stroke) => {
      const shaken = new Map<string, number[]>();
      const pointOf = (pair: string): number[] => {
        const point = [
          28 + (Number(pair[0]) - 3) * 3.4,
          (digit + 0.5) * GLYPH_SIDE + (Number(pair[1]) - 4.5) * 3.4,
        ];
        if (!shaken.has(pair)) shaken.set(pair, [point[0] + shake(), point[1] + shake()]);
        return shaken.get(pair)!;
      };
      return stroke.split(",").map((piece) => curveThrough(piece.match(/../g)!.map(pointOf)));
    });
    return `<path d="${strokes.flat().join("")}"/>`;
  });
  const pen = `fill="none" stroke="black" stroke-linecap="round" stroke-width="${1.3 + 2 * random.fraction()}"`;
  return rendered(`<g ${pen}>${paths.join("")}</g>`, paths.length);
}

/** A Catmull-Rom spline, as an SVG path. */
function curveThrough(points: number[][]): string {
  const at = (index: number): number[] => points[Math.max(0, Math.min(points.length - 1, index))];
  const handle = (index: number, sign: number): number[] =>
    at(index).map((value, axis) => value + (sign * (at(index + 1)[axis] - at(index - 1)[axis])) / 5);
  return `M${points[0]}${points
    .slice(1)
    .map((point, from) => `C${handle(from, 1)} ${handle(from + 1, -1)} ${point}`)
    .join("")}`;
}

/** `folder` has a folder for each package, as `dpkg-deb -x` leaves it. */
export async function loadFonts(folder: string, random: Random): Promise<Fonts> {
  const load = (names: string[]): Promise<Grey[][]> => {
    const files = names.flatMap((name) => {
      const root = path.join(folder, name, "usr/share/fonts");
      const found = readdirSync(root, { recursive: true, encoding: "utf8" }).sort();
      return found
        .filter((file) => /\.[ot]tf$/.test(file) && !UNWANTED.test(file))
        .map((file) => path.join(root, file));
    });
    return Promise.all(files.map(glyphsOf));
  };
  const [print, hand] = [await load(PRINT), await load(HAND)];
  const pens = await Promise.all(Array.from({ length: 300 }, () => penGlyphs(random)));
  return { print, hand: [...Array.from({ length: 12 }, () => hand).flat(), ...pens] };
}
