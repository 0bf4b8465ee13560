// The reader with all that it can take: CSV, XML, JSON and the table of formats.
import { PuzzleError } from "../../../../common/errors";
import { CsvLines } from "../../../../common/files/csv";
import { LARGEST_FILE, fileError } from "../../../../common/files/faults";
import type { TextLine } from "../../../../common/files/lines";
import { conflictIn } from "../conflicts";
import { type Puzzle, requirePuzzle, sizeOfPuzzle } from "../puzzle";
import { hasRules } from "../rules";
import { shapeOf } from "../shape";
import { Documents, isCell } from "./documents";
import { parseJson } from "./json";
import type { Entry } from "./entries";
import { attempt, noDigits, noPuzzle } from "./faults";
import { LINE_FORMATS } from "./formats";
import { WrappedLinks } from "./wrappedLinks";
import { PuzzleReader } from "./reader";
import { symbolsOf } from "./write";

/** Before a file's first puzzle, so many faults are named. A file with more is most likely about something else. */
const MOST_OPENING_FAULTS = 100;

export class Scanner {
  private count = 0;
  private hasText = false;
  private hasPuzzle = false;
  private faults = 0;
  private readonly reader = new PuzzleReader((entry) => this.admit(entry), LINE_FORMATS);
  private readonly csv = new CsvLines(this.reader);
  private readonly documents = new Documents(this.reader);
  private readonly links = new WrappedLinks((line) => this.read(line));
  private xml?: (line?: TextLine) => void;
  /** A text that can be read only as a whole. */
  private whole?: TextLine[];
  private wholeLength = 0;

  constructor(
    private readonly emit: (entry: Entry) => void,
    private readonly judge: (entry: Entry) => Entry = judged,
  ) {}

  /** Takes the next line, without its end. */
  push(text: string): void {
    const line = { number: ++this.count, text };
    if (!this.hasText && text.trim() !== "") {
      this.hasText = true;
      const opensJson = /^\s*[[{]\s*([[{"]|$)/.test(text) && !parseJson(text);
      if (opensJson || /^\s*pzprv3[.\d]*\s*$/.test(text)) this.whole = [];
      else if (/^\s*<[?!a-z](?!\w*:\/\/)/i.test(text)) this.xml = this.documents.xml();
    }
    if (this.xml) return this.xml(line);
    if (!this.whole) return this.links.push(line);
    if ((this.wholeLength += text.length) <= LARGEST_FILE) this.whole.push(line);
  }

  end(): void {
    this.xml?.();
    if (this.whole) this.readWhole(this.whole);
    this.links.end();
    this.csv.end();
    this.reader.end();
    if (!this.hasPuzzle && this.faults === 0)
      this.emit({ line: 1, error: this.hasText ? noPuzzle() : noDigits() });
  }

  private read(line: TextLine): void {
    const tree = parseJson(line.text);
    if (!tree) return this.csv.push(line);
    // A single row in brackets is JSON too.
    const isRow = Array.isArray(tree) && tree.length <= 16 && tree.every(isCell);
    if (isRow) this.csv.push(line);
    else this.documents.json(tree, () => line.number);
  }

  private readWhole(lines: TextLine[]): void {
    const number = lines[0]?.number ?? 1;
    if (this.wholeLength > LARGEST_FILE)
      return this.reader.fault(number, fileError("large-file", { limit: LARGEST_FILE }));
    const text = lines
      .map((line) => line.text)
      .join("\n")
      .trim();
    if (text.startsWith("pzprv3")) return this.reader.value(number, text.replaceAll("\n", "/"));
    const tree = parseJson(text);
    // A list in some other language, or JSON that is damaged, is read as any text, but its words are no bad lines.
    if (!tree) return lines.forEach((line) => this.read({ ...line, isQuoted: true }));
    const numbers = new Map(
      lines.flatMap((line) => line.text.match(/"[^"]*"/g)?.map((word) => [word, line.number] as const) ?? []),
    );
    this.documents.json(tree, (word) => numbers.get(`"${word}"`) ?? number);
  }

  private admit(found: Entry): void {
    const entry = this.judge(found);
    this.hasPuzzle ||= entry.puzzle !== undefined;
    if (this.hasPuzzle || ++this.faults <= MOST_OPENING_FAULTS) return this.emit(entry);
    if (this.faults > MOST_OPENING_FAULTS + 1) return;
    const error = new PuzzleError("wrong-size", "No puzzle so far: faults are not named until there is one", {
      details: { fault: "unrelated" },
    });
    this.emit({ line: entry.line, error });
  }
}

/** A puzzle whose shape is wrong, whose digits clash or that has none becomes a fault. */
export function judged(entry: Entry): Entry {
  const { puzzle, line } = entry;
  if (!puzzle || isPlainlySound(puzzle)) return entry;
  const error = attempt(() => {
    requirePuzzle(puzzle);
    const isEmpty =
      !puzzle.cages?.length &&
      !puzzle.rules &&
      !puzzle.candidates &&
      !Array.from(puzzle.givens).some(Boolean);
    return isEmpty ? noDigits() : conflictIn(shapeOf(puzzle), puzzle.givens);
  });
  if (!error) return entry;
  // Whoever names the cells needs the size. A classic puzzle can be opened with its clashes, and mended.
  const size = sizeOfPuzzle(puzzle);
  const isClassic = error.code === "conflict" && size === 9 && !hasRules(puzzle);
  const details = { size, ...(isClassic && { clashing: symbolsOf(puzzle.givens) }), ...error.details };
  return { line, error: new PuzzleError(error.code, error.message, { cells: error.cells, details }) };
}

const unitsOfDigit = new Int32Array(10);
/** For each cell, a bit for its row, its column and its box. */
const unitBits = (size: number): Int32Array =>
  Int32Array.from({ length: size * size }, (_, cell) => {
    const [row, column, side] = [Math.floor(cell / size), cell % size, Math.sqrt(size)];
    return (1 << row) | (1 << (9 + column)) | (1 << (18 + row - (row % side) + Math.floor(column / side)));
  });
const TINY_BITS = /* @__PURE__ */ unitBits(4);
const CLASSIC_BITS = /* @__PURE__ */ unitBits(9);

/** A quick yes for the common cases, which a file may hold a million of. */
function isPlainlySound(puzzle: Puzzle): boolean {
  const { givens } = puzzle;
  const size = givens.length === 81 ? 9 : givens.length === 16 ? 4 : 0;
  if (size === 0 || hasRules(puzzle) || puzzle.candidates) return false;
  const bits = size === 9 ? CLASSIC_BITS : TINY_BITS;
  unitsOfDigit.fill(0);
  let hasDigit = false;
  for (let cell = 0; cell < givens.length; cell++) {
    const digit = givens[cell];
    if (digit === 0) continue;
    if (!(digit > 0 && digit <= size) || unitsOfDigit[digit] & bits[cell]) return false;
    unitsOfDigit[digit] |= bits[cell];
    hasDigit = true;
  }
  return hasDigit;
}
