// Which cells would show # or lose part of their text where the only Latin font is DejaVu Sans, as on a bare Linux.
import { existsSync } from "node:fs";
import { type Area, addressOf, areaOf } from "../../../src/excel/address";
import type { ExcelKit } from "./index";

const FILES = ["", "-Bold"].map((weight) => `/usr/share/fonts/truetype/dejavu/DejaVuSans${weight}.ttf`);
export const hasDejaVu = FILES.every((file) => existsSync(file));
const fonts = hasDejaVu ? FILES.map((file) => (globalThis as any).openFont(file)) : [];

// In points, and for the leading in ems.
const PADDING = 3;
const LEADING = 1.2;
const SMALLEST_SHRUNK = 5;

/** A character that DejaVu lacks, such as a Japanese one, takes an em. */
function emsOf(text: string, bold: boolean): number {
  const font = fonts[Number(bold)];
  return [...text].reduce((sum, character) => {
    const glyph = font.glyphForCodePoint(character.codePointAt(0));
    return sum + (glyph.id === 0 ? 1 : glyph.advanceWidth / font.unitsPerEm);
  }, 0);
}

/** Lines break after a space and around a Japanese character. A word that has to be cut counts as clipped. */
function linesOf(text: string, fits: (line: string) => boolean): number {
  let lines = 0;
  for (const paragraph of text.split("\n")) {
    let line = "";
    lines++;
    for (const piece of paragraph.match(/[（「［]*([^ \u3000-\uffff]+|.)[、。）」］]* */gu) ?? []) {
      if (!fits(piece.trimEnd())) return Infinity;
      if (fits((line + piece).trimEnd())) line += piece;
      else [line, lines] = [piece, lines + 1];
    }
  }
  return lines;
}

const remembered = (find: (index: number) => number) => {
  const known: number[] = [];
  return (index: number) => (known[index] ??= find(index));
};

/** A line for each such cell of the sheet. */
export function clippedCells(excel: ExcelKit, name = excel.activeSheet()): string[] {
  const { used, merged } = excel.sheet(name);
  if (!used) return [];
  const all = `${name}!A1:${used.split(":").at(-1)}`;
  const [texts, values, formats] = [excel.texts(all), excel.values(all), excel.formats(all)];
  const cellAt = (row: number, column: number): Area => ({ row, column, rows: 1, columns: 1 });
  const widthAt = remembered((column) => excel.size(`${name}!${addressOf(cellAt(0, column))}`).width);
  const heightAt = remembered((row) => excel.size(`${name}!A${row + 1}`).height);
  const span = (lengthAt: typeof widthAt, first: number, count: number) =>
    Array.from({ length: count }, (_, index) => lengthAt(first + index)).reduce((sum, one) => sum + one);
  const merges = new Map(merged.map((address) => [address.split(":")[0], areaOf(address)]));

  /** How far text can run over the empty cells on one side. */
  function freeBeside(row: number, column: number, step: number): number {
    let free = 0;
    for (let next = column + step; next >= 0; next += step) {
      if (next >= values[row].length) return Infinity;
      if (values[row][next] !== "" || merges.has(addressOf(cellAt(row, next)))) break;
      free += widthAt(next);
    }
    return free;
  }

  function faultOf(row: number, column: number): string | false {
    const { size, bold, wrapText, shrinkToFit, horizontalAlignment, numberFormat } = formats[row][column];
    const merge = merges.get(addressOf(cellAt(row, column)));
    const width = span(widthAt, column, merge?.columns ?? 1) - PADDING;
    const height = span(heightAt, row, merge?.rows ?? 1);
    const value = values[row][column];
    const isNumber = typeof value === "number";
    // General drops decimals to fit.
    const text =
      isNumber && numberFormat === "General" ? String(Number(value.toFixed(2))) : texts[row][column];
    const needed = size * emsOf(text, bold);
    if (size > height) return `${size} pt in a row of ${height}`;
    if (wrapText && !isNumber) {
      const lines = linesOf(text, (line) => size * emsOf(line, bold) <= width);
      return lines > 1 && lines * size * LEADING > height && `${lines} lines of ${size} pt in ${height}`;
    }
    if (needed <= width) return false;
    if (shrinkToFit && !wrapText) return (size * width) / needed < SMALLEST_SHRUNK && "shrunk too far";
    const [left, right] = [-1, 1].map((step) => freeBeside(row, column, step));
    const sides = { Right: left, Center: 2 * Math.min(left, right) };
    const overflow = isNumber || merge ? 0 : (sides[horizontalAlignment] ?? right);
    return needed > width + overflow && `${Math.ceil(needed)} pt in ${width + overflow}`;
  }

  return texts.flatMap((cells, row) =>
    cells.flatMap((text, column) => {
      const fault = text !== "" && faultOf(row, column);
      return fault ? [`${name}!${addressOf(cellAt(row, column))} “${text.slice(0, 40)}”: ${fault}`] : [];
    }),
  );
}
