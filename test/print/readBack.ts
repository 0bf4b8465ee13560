// Reads files as programs that we did not write see them: poppler, and LibreOffice.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";

const isInstalled = (program: string) =>
  !spawnSync(program, [program === "soffice" ? "--version" : "-v"]).error;

/** A test that needs these programs. Without one it is skipped with a notice, except in CI, where it fails. */
export function testWith(...programs: string[]): jest.It {
  const missing = programs.filter((program) => !isInstalled(program));
  if (missing.length === 0 || process.env.CI) return test;
  process.stderr.write(`Some tests are skipped, because this is missing: ${missing.join(", ")}\n`);
  return test.skip;
}

export const poppler = (program: string, args: string[], pdf: Uint8Array) =>
  execFileSync(program, args, { input: pdf, maxBuffer: 2 ** 28 });

export const textOf = (pdf: Uint8Array) => poppler("pdftotext", ["-layout", "-", "-"], pdf).toString();

/** Each workbook as LibreOffice prints it. Starting it is slow, so give it all of them at once. */
export const printedByLibreOffice = (workbooks: Uint8Array[], hiddenFonts: string[] = []) =>
  converted(workbooks, "pdf", hiddenFonts);

export const savedByLibreOffice = (workbooks: Uint8Array[]) => converted(workbooks, "xlsx", []);

function fontconfigWithout(families: string[]): string {
  const patterns = families.map(
    (family) => `<pattern><patelt name="family"><string>${family}</string></patelt></pattern>`,
  );
  return `<fontconfig><include>/etc/fonts/fonts.conf</include>
    <selectfont><rejectfont>${patterns.join("")}</rejectfont></selectfont></fontconfig>`;
}

function converted(workbooks: Uint8Array[], format: string, hiddenFonts: string[]): Uint8Array[] {
  const folder = mkdtempSync(path.join(tmpdir(), "workbooks-"));
  try {
    const names = workbooks.map((_, index) => path.join(folder, `${index}.xlsx`));
    names.forEach((name, index) => writeFileSync(name, workbooks[index]));
    const [out, fonts] = [path.join(folder, "out"), path.join(folder, "fonts.conf")];
    writeFileSync(fonts, fontconfigWithout(hiddenFonts));
    const profile = `-env:UserInstallation=${pathToFileURL(path.join(folder, "profile"))}`;
    execFileSync("soffice", [profile, "--headless", "--convert-to", format, "--outdir", out, ...names], {
      stdio: "ignore",
      env: { ...process.env, ...(hiddenFonts.length > 0 && { FONTCONFIG_FILE: fonts }) },
    });
    return names.map((_, index) => readFileSync(path.join(out, `${index}.${format}`)));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** In points, from the top left. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface ReadPage {
  width: number;
  height: number;
  words: (Box & { text: string })[];
  text: string;
  /** What holds all that is printed. */
  ink: Box;
  colourAt(x: number, y: number): number[];
}

const PIXELS_PER_POINT = 1.5;

export function pagesOf(pdf: Uint8Array, dpi = 72 * PIXELS_PER_POINT): ReadPage[] {
  const scale = dpi / 72;
  const html = poppler("pdftotext", ["-bbox", "-", "-"], pdf).toString();
  let pictures = poppler("pdftoppm", ["-r", String(dpi), "-"], pdf);
  return html
    .split("<page ")
    .slice(1)
    .map((page) => {
      const [width, height] = page.match(/[\d.]+/g)!.map(Number);
      const words = [...page.matchAll(/xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)</g)].map(
        ([, left, top, right, bottom, text]) => ({
          left: +left,
          top: +top,
          right: +right,
          bottom: +bottom,
          text: text.replaceAll("&lt;", "<").replaceAll("&gt;", ">"),
        }),
      );
      const [header, across, down] = /^P6\s(\d+) (\d+)\s255\s/.exec(pictures.toString("latin1", 0, 30))!;
      const pixels = pictures.subarray(header.length, header.length + 3 * +across * +down);
      pictures = pictures.subarray(header.length + pixels.length);
      const colourAt = (x: number, y: number) => {
        const at = 3 * (Math.floor(y * scale) * +across + Math.floor(x * scale));
        return [pixels[at], pixels[at + 1], pixels[at + 2]];
      };
      const text = words.map((word) => word.text).join(" ");
      return { width, height, words, text, colourAt, ink: inkOf(pixels, +across, scale) };
    });
}

function inkOf(pixels: Uint8Array, across: number, scale: number): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (let pixel = 0; 3 * pixel < pixels.length; pixel++) {
    if (pixels[3 * pixel + 1] > 240) continue;
    const [x, y] = [(pixel % across) / scale, Math.floor(pixel / across) / scale];
    [left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x),
      Math.max(bottom, y),
    ];
  }
  return { left, top, right, bottom };
}

export interface ReadGrid {
  number: number;
  /** From 0. */
  page: number;
  digits: number[];
  /** The small numbers in the cells' corners. */
  corners: number[];
  /** The colour of each cell, near its bottom left corner. */
  colours: number[][];
}

/** The grid under each caption such as "No. 7", found by its frame, and read by where its digits stand. */
export function gridsOf(pages: ReadPage[], caption: string, size = 9): ReadGrid[] {
  const grids = pages.flatMap((page, index) =>
    page.words.flatMap((word) => {
      if (word.text !== caption) return [];
      const beside = page.words.find(
        (other) =>
          Math.abs(other.top - word.top) < 5 && other.left > word.right && other.left < word.right + 8,
      );
      return /^\d+$/.test(beside?.text ?? "")
        ? [{ number: Number(beside!.text), page: index, ...gridUnder(page, word, size) }]
        : [];
    }),
  );
  return grids.sort((one, other) => one.number - other.number);
}

function gridUnder({ words, colourAt }: ReadPage, caption: Box, size: number) {
  const step = 1 / PIXELS_PER_POINT;
  const isDark = (x: number, y: number) => Math.max(...colourAt(x, y)) < 110;
  const reach = (x: number, y: number, across: number, down: number) => {
    let length = 0;
    // LibreOffice draws a light line over the frame where the two meet.
    const goesOn = (ahead: number) => isDark(x + across * (length + ahead), y + down * (length + ahead));
    while (goesOn(0) || (length > 0 && goesOn(2 * step))) length += step;
    return length - step;
  };
  const x = caption.left + 5;
  let top = (caption.top + caption.bottom) / 2;
  while (reach(x, top, 1, 0) < 40) {
    if ((top += step) > caption.bottom + 10) throw new Error("A caption has no grid under it.");
  }
  const left = x - reach(x, top, -1, 0);
  const width = (reach(left, top, 1, 0) - 1) / size;
  const height = (Math.max(...[0, step].map((inset) => reach(left + inset, top, 0, 1))) - 1) / size;
  const [digits, corners] = [0, 0].map((blank) => Array(size * size).fill(blank));
  for (const word of words) {
    const column = ((word.left + word.right) / 2 - left - 0.5) / width;
    const row = ((word.top + word.bottom) / 2 - top - 0.5) / height;
    if (!/^\d+$/.test(word.text) || Math.min(row, column) < 0 || Math.max(row, column) >= size) continue;
    (row % 1 < 0.3 ? corners : digits)[Math.floor(row) * size + Math.floor(column)] = Number(word.text);
  }
  const colours = digits.map((_, cell) =>
    colourAt(left + 0.5 + ((cell % size) + 0.18) * width, top + (Math.floor(cell / size) + 0.8) * height),
  );
  return { digits, corners, colours };
}
