// XML, such as OpenSudoku's, and JSON: a library parses them, and their values become the lines that they stand for.
import { XMLParser } from "fast-xml-parser";
import { type Puzzle, isPuzzle } from "../puzzle";
import { damaged } from "./formats/format";
import type { Line } from "./grids";
import { chunks, writePuzzle } from "./write";

/** Whether a text that begins with this line can be read only as a whole. */
export function opensDocument(line: string): boolean {
  return (
    /^\s*(<[?!a-z]|pzprv3[.\d]*\s*$)/i.test(line) || (/^\s*[[{]\s*([[{"]|$)/.test(line) && !parseJson(line))
  );
}

export function parseJson(text: string): object | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function parseXml(text: string): object {
  const options = { ignoreAttributes: false, parseTagValue: false, processEntities: false };
  try {
    return new XMLParser(options).parse(text, true);
  } catch {
    throw damaged("XML");
  }
}

/** The lines to read in place of a document's own. A list in some other language keeps its lines. */
export function linesOfDocument(lines: readonly Line[]): Line[] {
  const text = lines.map((line) => line.text).join("\n");
  if (text.startsWith("pzprv3")) return [{ ...lines[0], text: text.replaceAll("\n", "/") }];
  const tree = /^\s*</.test(text) ? parseXml(text) : parseJson(text);
  if (!tree) return [...lines];
  const numbers = new Map(
    lines.flatMap(({ number, text }) => (text.match(/[\w.]{16,}/g) ?? []).map((word) => [word, number])),
  );
  return textsOf(tree).map((text) => ({ text, number: numbers.get(text) ?? lines[0].number }));
}

const isScalar = (value: unknown): boolean => value === null || typeof value !== "object";
const isCell = (value: unknown): boolean => isScalar(value) && String(value ?? "").length <= 2;

/** Names, dates and the like are left out, so that they are not taken for rows. */
export function textsOf(value: unknown): string[] {
  if (isScalar(value))
    return typeof value === "string" && /^\S{36,}$|^[\d.]{16}$/.test(value) ? [value, ""] : [];
  if (isPuzzle(value as Puzzle) && Array.isArray((value as Puzzle).givens))
    return [writePuzzle(value as Puzzle), ""];
  if (!Array.isArray(value)) return Object.values(value as object).flatMap(textsOf);
  const size = Math.sqrt(value.length);
  const rows = Number.isInteger(size) && size >= 4 && value.every(isCell) ? chunks(value, size) : value;
  const isRow = (row: unknown): boolean =>
    (Array.isArray(row) ? row.every(isCell) : typeof row === "string") &&
    (row as unknown[]).length === rows.length;
  if (rows.length < 4 || !rows.every(isRow)) return value.flatMap(textsOf);
  return [...rows.map((row) => (Array.isArray(row) ? row.join("\t") : row)), ""];
}
