// XML, such as OpenSudoku's, and JSON: a library parses them, and their values go to the reader.
import { SaxesParser } from "saxes";
import { PuzzleError } from "../../../../common/errors";
import { fileError } from "../../../../common/files/faults";
import { LINE_END, type TextLine } from "../../../../common/files/lines";
import { type Puzzle, isPuzzle } from "../puzzle";
import { attempt } from "./faults";
import { LINE_FORMATS } from "./formats";
import { damaged } from "./formats/format";
import type { PuzzleReader } from "./reader";
import { stretchesOf, isRemnant } from "./rows";
import { chunks, writePuzzle } from "./write";

const DEEPEST = 64;

const isScalar = (value: unknown): boolean => value === null || typeof value !== "object";
export const isCell = (value: unknown): boolean => isScalar(value) && String(value ?? "").length <= 2;
const isRow = (value: unknown): boolean =>
  Array.isArray(value)
    ? value.length >= 4 && value.every(isCell)
    : /^[\dA-P._ |-]{4,40}$/.test(`${isScalar(value) && value}`);

export const isLikePuzzle = (text: string): boolean =>
  text.length > 5 &&
  (stretchesOf(text).some(isRemnant) || LINE_FORMATS.some(({ pattern }) => pattern.test(text)));

export class Documents {
  /** Names, dates and the like are words. But under a key that has held a puzzle, anything else is a bad one. */
  private readonly puzzleKeys = new Set<string>();

  constructor(private readonly reader: PuzzleReader) {}

  /** It streams, because a tree of 100,000 games would take 400 MB. It takes each line, and then none. */
  xml(): (line?: TextLine) => void {
    const parser = new SaxesParser();
    let [number, element, isDamaged] = [0, "", false];
    this.puzzleKeys.add("game data");
    parser.on("opentagstart", ({ name }) => (element = name));
    parser.on("attribute", ({ name, value }) => this.text(`${element} ${name}`, value.trim(), number));
    parser.on("text", (text) => text.trim() && this.text(element, text.trim(), number));
    parser.on("cdata", (text) => this.text(element, text.trim(), number));
    parser.on("error", () => {
      if (!isDamaged) this.reader.fault(number, damaged("XML"));
      isDamaged = true;
    });
    return (line) => {
      const text = line && (number === 0 ? line.text.trimStart() : `\n${line.text}`);
      number = line?.number ?? number;
      parser.write(text ?? null);
    };
  }

  /** `lineOf` gives the line of a text in it. */
  json(tree: object, lineOf: (text?: string) => number): void {
    const visit = (value: unknown, key: string, depth: number): void => {
      if (depth > DEEPEST) throw fileError("deep-json", { limit: DEEPEST });
      if (isScalar(value))
        return typeof value === "string" ? this.text(key, value, lineOf(value)) : undefined;
      if (isPuzzle(value as Puzzle) && Array.isArray((value as Puzzle).givens)) {
        const text = attempt(() => writePuzzle(value as Puzzle));
        return text instanceof PuzzleError
          ? this.reader.fault(lineOf(), text)
          : this.reader.value(lineOf(), text);
      }
      const items: unknown[] = Array.isArray(value) ? value : [];
      const size = Math.round(Math.sqrt(items.length));
      const isFlat = items.length >= 16 && items.every(isCell) && Math.abs(size * size - items.length) < size;
      const rows = isFlat ? chunks(items, size) : items;
      if (rows.length >= 3 && 2 * rows.filter(isRow).length > rows.length) {
        const cellOf = (cell: unknown): string => (isScalar(cell) ? String(cell ?? "") : "{?}");
        return this.lines(
          rows.map((row) => (Array.isArray(row) ? row.map(cellOf).join("\t") : cellOf(row))),
          lineOf(),
        );
      }
      for (const [name, item] of Object.entries(value as object))
        visit(item, items.length > 0 ? key : name, depth + 1);
    };
    const fault = attempt(() => visit(tree, "", 0));
    if (fault) this.reader.fault(lineOf(), fault);
  }

  private lines(texts: string[], number: number): void {
    for (const text of [...texts, ""]) this.reader.line({ number, text, isQuoted: true });
  }

  private text(key: string, text: string, number: number): void {
    if (LINE_END.test(text)) return this.lines(text.split(LINE_END), number);
    const isKnown = this.puzzleKeys.has(key) && (text !== "" || key === "game data");
    const isNamed = /^(puzzles?|quiz(zes)?)$/i.test(key) && /^[\d.]{4,}$/.test(text);
    if (!isKnown && !isNamed && !isLikePuzzle(text)) return;
    if (text.length >= 16) this.puzzleKeys.add(key);
    this.reader.value(number, text);
  }
}
