// XML, such as OpenSudoku's, and JSON: a library parses them, and their values become the lines that they stand for.
import { SaxesParser } from "saxes";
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

/** It streams, because a tree of 100,000 games would take 400 MB. */
function linesOfXml(lines: readonly Line[]): Line[] {
  const found: Line[] = [];
  const parser = new SaxesParser();
  const take = (value: string): void => {
    for (const text of textsOf(value.trim())) found.push({ number: lines[parser.line - 1].number, text });
  };
  parser.on("attribute", ({ value }) => take(value));
  parser.on("text", take);
  parser.on("error", () => {
    throw damaged("XML");
  });
  lines.forEach(({ text }, index) => parser.write(index === 0 ? text.trimStart() : `\n${text}`));
  parser.close();
  return found;
}

/** The lines to read in place of a document's own. A list in some other language keeps its lines. */
export function linesOfDocument(lines: readonly Line[]): Line[] {
  if (/^\s*</.test(lines[0].text)) return linesOfXml(lines);
  const text = lines.map((line) => line.text).join("\n");
  if (text.startsWith("pzprv3")) return [{ ...lines[0], text: text.replaceAll("\n", "/") }];
  const tree = parseJson(text);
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
