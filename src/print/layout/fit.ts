// Room for text in a spreadsheet's cells, whose font is not ours to choose. Lengths are in points.
import type { Size } from "./paper";
import { type Measure, wrapped } from "./text";

// In ems, for DejaVu Sans. It stands in for a missing font on Linux, and is wider than Calibri, Aptos and Arial.
const WIDTHS: readonly [RegExp, number][] = [
  [/[ .,:;'|ijlIJ]/, 0.32],
  [/[!ftr()/[\]-]/, 0.41],
  [/[\d\p{Ll}]/u, 0.64],
  [/[A-Z]/, 0.76],
];
const BOLD_TO_REGULAR = 1.14;

const emsOf = (character: string): number =>
  /[mwMW]/.test(character) ? 1 : (WIDTHS.find(([group]) => group.test(character))?.[1] ?? 1);

// A long chain's reason is measured many times over.
const LATIN_EMS = Array.from({ length: 256 }, (_, code) => emsOf(String.fromCharCode(code)));

/** The most that a line of text is likely to measure, in ems. */
const widestEms: Measure = (text) => {
  let ems = 0;
  for (let index = 0; index < text.length; index++) ems += LATIN_EMS[text.charCodeAt(index)] ?? 1;
  return ems;
};

/** That of a cell which is given none. */
export const USUAL_FONT_SIZE = 11;
const PADDING = 3;
const LEADING = 1.25;

/** How wide a column must be to show `text` on one line. */
export const widthFor = (text: string, size = USUAL_FONT_SIZE, bold = false): number =>
  Math.ceil(widestEms(text) * size * (bold ? BOLD_TO_REGULAR : 1) + 2 * PADDING);

const linesOf = (paragraph: string, width: number, size: number): string[] =>
  wrapped(paragraph, (width - PADDING) / size, widestEms);

/** How high `text` is where it wraps. */
export const heightFor = (text: string, width: number, size: number): number =>
  text.split("\n").flatMap((paragraph) => linesOf(paragraph, width, size)).length * size * LEADING;

const fitsIn = (text: string, { width, height }: Size, size: number): boolean =>
  heightFor(text, width, size) <= height;

export interface FontSizes {
  readonly most: number;
  readonly least: number;
}

/** The largest font, in half points, in which `text` wraps within `box`. A cell that wraps cannot shrink to fit. */
export function sizeToFit(text: string, box: Size, { most, least }: FontSizes): number {
  let size = most;
  while (size > least && !fitsIn(text, box, size)) size -= 0.5;
  return size;
}

/** `text` in as many pieces as it takes for each to fit `box`. Where there are several, each leaves a line to spare. */
export function inPieces(text: string, box: Size, size: number): string[] {
  if (fitsIn(text, box, size)) return [text];
  const perPiece = Math.max(1, Math.floor(box.height / (size * LEADING)) - 1);
  const lines = text.split("\n").flatMap((paragraph) => linesOf(paragraph, box.width, size));
  const pieces: string[] = [];
  for (let first = 0, start = 0; first < lines.length; first += perPiece) {
    const some = lines.slice(first, first + perPiece);
    const end = some.reduce((from, line) => text.indexOf(line, from) + line.length, start);
    pieces.push(text.slice(start, end).trim());
    start = end;
  }
  return pieces;
}
