// Draws sudokus as screenshots, and spoils them as a camera does. The classifier was never trained on these fonts.
import sharp from "sharp";
import { seededRandom } from "../../src/common/random";
import type { Picture, Point } from "../../src/puzzles/sudoku/picture";
import { sample } from "../../src/puzzles/sudoku/picture/image";
import { BOXES } from "../../src/puzzles/sudoku/engine/units";

export interface Look {
  paper?: string;
  ink?: string;
  thin?: string;
  heavy?: string;
  /** A cell's side, in pixels, and a digit's font size as a part of it. */
  cell?: number;
  digit?: number;
  font?: string;
  border?: boolean;
  /** A fill and an ink for a cell. */
  colours?: (cell: number) => [string, string] | undefined;
  /** Small candidates in the blank cells. */
  marks?: boolean;
}

export const FONTS = [
  ["sans-jp", 400],
  ["sans-jp", 700],
  ["serif", 400],
  ["serif", 800],
].map(
  ([family, weight]) =>
    `node_modules/@fontsource/noto-${family}/files/noto-${family}-latin-${weight}-normal.woff`,
);

// jest's environment gives this, and the benchmark runs without it.
const openFont = (globalThis as any).openFont ?? require("fontkit").openSync;

export const DARK: Look = { paper: "#1e1f24", ink: "#e4e4e8", thin: "#44464f", heavy: "#9a9ca6" };

/** SVG elements, with the grid's corner at `left` and `top`. */
export function drawnGrid(givens: readonly number[], left: number, top: number, look: Look = {}): string {
  const { ink = "#111", thin = "#bbb", heavy = "#222", cell: side = 48, digit = 0.7, border = true } = look;
  const size = Math.sqrt(givens.length);
  const font = openFont(look.font ?? FONTS[0]);
  const text = (value: number, x: number, y: number, height: number, colour: string): string => {
    const { path, advanceWidth } = font.glyphForCodePoint(48 + value);
    const scale = height / font.unitsPerEm;
    const place = `translate(${x - (advanceWidth * scale) / 2} ${y + 0.36 * height}) scale(${scale} ${-scale})`;
    return `<path fill="${colour}" transform="${place}" d="${path.toSVG()}"/>`;
  };
  const cells = givens.map((given, cell) => {
    const [x, y] = [(cell % size) * side, Math.floor(cell / size) * side];
    const [fill, colour] = look.colours?.(cell) ?? ["none", ink];
    const marks = [0, 1, 2, 3, 4, 5, 6, 7, 8]
      .filter((at) => look.marks && at < size && (cell * 7 + at * at) % 5 < 2)
      .map((at) =>
        text(
          at + 1,
          x + side * (0.2 + 0.3 * (at % 3)),
          y + side * (0.2 + 0.3 * Math.floor(at / 3)),
          side * 0.27,
          colour,
        ),
      );
    const content = given ? text(given, x + side / 2, y + side / 2, side * digit, colour) : marks.join("");
    return `<rect x="${x}" y="${y}" width="${side}" height="${side}" fill="${fill}"/>${content}`;
  });
  const { rows, columns } = BOXES[size];
  const lines = Array.from({ length: size + 1 }, (_, at) => at)
    .filter((at) => border || at % size > 0)
    .flatMap((at) =>
      [rows, columns].map((period, isColumn) => {
        const pen =
          at % period ? `stroke="${thin}"` : `stroke="${heavy}" stroke-width="${Math.max(2, side / 18)}"`;
        return `<path ${pen} d="${isColumn ? `M${at * side} 0v` : `M0 ${at * side}h`}${size * side}"/>`;
      }),
    );
  return `<g transform="translate(${left + 0.5} ${top + 0.5})">${cells.join("")}${lines.join("")}</g>`;
}

export async function decoded(image: sharp.Sharp): Promise<Picture> {
  const { data, info } = await image.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

export const imageOf = ({ width, height, data }: Picture): sharp.Sharp =>
  sharp(data, { raw: { width, height, channels: 4 } });

export function page(width: number, height: number, content: string, paper = "#fff"): Promise<Picture> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" fill="${paper}"/>${content}</svg>`;
  return decoded(sharp(Buffer.from(svg)));
}

/** The grid alone, with a margin of one cell. */
export function screenshot(givens: readonly number[], look: Look = {}): Promise<Picture> {
  const { cell = 48 } = look;
  const side = (Math.sqrt(givens.length) + 2) * cell;
  return page(side, side, drawnGrid(givens, cell, cell, look), look.paper);
}

/** In grey, at a slant and turned by `angle`, curled, partly in shadow, and grainy. */
export function photographed({ width, height, data }: Picture, seed: number, angle = 0.15): Picture {
  const random = seededRandom(seed);
  const near = (spread: number): number => (2 * random.fraction() - 1) * spread;
  const flat = {
    width,
    height,
    scale: 1,
    data: new Float32Array(width * height).map((_, at) => data[4 * at + 1]),
  };
  const [tiltX, tiltY, curl, shadow] = [near(0.3), near(0.3), near(0.02), near(0.3)];
  const source = (right: number, down: number): Point => {
    const depth = (1 + tiltX * right + tiltY * down) / 1.25;
    const u = (right * Math.cos(angle) + down * Math.sin(angle)) / depth;
    const v = (down * Math.cos(angle) - right * Math.sin(angle)) / depth + curl * Math.sin(7 * u);
    return { x: (u + 0.5) * width, y: (v + 0.5) * height };
  };
  const result = new Uint8ClampedArray(data.length).fill(255);
  for (let at = 0; at < width * height; at++) {
    const [right, down] = [(at % width) / width - 0.5, Math.floor(at / width) / height - 0.5];
    const { x, y } = source(right, down);
    const light = 0.6 + 0.18 * Math.tanh(25 * (right + down / 2 - shadow));
    result.fill((40 + 0.85 * sample(flat, x, y)) * light + near(5), 4 * at, 4 * at + 3);
  }
  return { width, height, data: result };
}

/** A PNG's header, and no pixels. */
export function pngClaiming(width: number, height: number): Buffer {
  const header = Buffer.from("89504e470d0a1a0a0000000d494844520000000000000000080200000000000000", "hex");
  header.writeUInt32BE(width, 16);
  header.writeUInt32BE(height, 20);
  return header;
}
