// Reads a text of any length a line at a time. A line is a puzzle, a part of a grid, or words around them.
import { normalizeText } from "../../../../common/cells";
import { LARGEST_FILE, requireShortText, wrongSize } from "../parsing/faults";
import { groupsOf } from "../parsing/line";
import { readText, withoutComment } from "../parsing/text";
import { puzzleOfCells } from "./cells";
import { linesOfDocument, opensDocument, parseJson, textsOf } from "./documents";
import { Entries, type Entry, type Form } from "./entries";
import { type Line, cutIntoGrids } from "./grids";
import { plainPuzzle, puzzlesOnLine } from "./lines";
import { isLikeRow, isRule } from "./rows";

export { LARGEST_FILE };

/** Until it has found a puzzle, the reader keeps this many lines, in case they are one classic puzzle oddly laid out. */
const MOST_LINES_OF_ONE = 200;
const TINY_PUZZLE = /^[0-4.]{16}$/;
const QUOTED_FIELD = /(^|[\t,;])"/;

export class PuzzleReader {
  private entries = new Entries();
  private count = 0;
  private opening?: string[] = [];
  private document?: Line[];
  private heldLength = 0;
  /** The rows since the last empty line or title, and the bands before them that made no grid yet. */
  private band: Line[] = [];
  private bands: Line[][] = [];
  private gridForm: Form = "grid";
  /** In a bare list of puzzles, one to a line, words are a bad line. Elsewhere they are titles and remarks. */
  private isBareList?: boolean;
  /** A quoted field of CSV, such as a note, may run over several lines, and those are not bad. */
  private quote: "closed" | "open" | "closing" = "closed";

  /** Takes the next line, without its end. */
  push(text: string): void {
    const number = ++this.count;
    if (this.opening && (this.entries.hasPuzzle || this.opening.push(text) > MOST_LINES_OF_ONE))
      this.opening = undefined;
    const puzzle = this.document ? undefined : plainPuzzle(text);
    if (!puzzle) return this.attempt(number, () => this.sort({ number, text }));
    this.endGrids();
    this.isBareList ??= true;
    this.quote = "closed";
    this.entries.addPuzzle(number, puzzle, "line");
  }

  /** What has been found since the last call. */
  take(): Entry[] {
    return this.opening && !this.entries.hasPuzzle ? [] : this.entries.take();
  }

  /** What is left at the end of the text. */
  end(): Entry[] {
    const { document } = this;
    if (document) {
      this.isBareList = false;
      this.attempt(document[0].number, () => {
        for (const line of linesOfDocument(document)) this.attempt(line.number, () => this.read(line));
      });
    }
    this.endGrids();
    this.entries.flush();
    const found = this.entries.take();
    const isOwnFault = found[0]?.error?.code === "bad-format" || found[0]?.error?.details.fault !== undefined;
    if (!this.opening || this.entries.hasPuzzle || isOwnFault) return found;
    this.entries = new Entries();
    this.readAsOne(found[0]?.line ?? 1, this.opening);
    this.entries.flush();
    const one = this.entries.take();
    return one[0]?.puzzle || found.length === 0 ? one : found;
  }

  private attempt(line: number, work: () => void): void {
    try {
      work();
    } catch (error) {
      this.entries.addFault(line, error);
    }
  }

  private sort({ number, text: raw }: Line): void {
    requireShortText(raw.length, LARGEST_FILE);
    const hasOddQuote = raw.split('"').length % 2 === 0;
    if (this.quote === "open") this.quote = hasOddQuote ? "closing" : "open";
    else this.quote = hasOddQuote && QUOTED_FIELD.test(raw) ? "open" : "closed";
    // Editors put one character for three dots.
    const line = { number, text: normalizeText(raw).replaceAll("…", "...").replaceAll("、", ",") };
    const isFirst = this.isBareList === undefined && this.band.length === 0;
    if (!this.document && isFirst && opensDocument(line.text)) this.document = [];
    if (!this.document) return this.read(line);
    if (this.heldLength <= LARGEST_FILE) {
      this.document.push(line);
      requireShortText((this.heldLength += raw.length), LARGEST_FILE);
    }
  }

  private read({ number, text: whole }: Line): void {
    const texts = textsOf(parseJson(whole));
    if (texts.length > 0) return texts.forEach((text) => this.read({ number, text }));
    const text = withoutComment(whole);
    if (/^ *$/.test(text)) return this.endBand();
    requireShortText(text.length);
    if (this.readOneLiners(number, text)) return;
    if (isRule(text) || isLikeRow(text)) return void this.band.push({ number, text });
    this.endGrids();
    this.gridForm = /^\[(state|pencil ?marks)\]/i.test(text) ? "state" : "grid";
    this.readWords({ number, text });
  }

  private readOneLiners(number: number, text: string): boolean {
    try {
      const puzzles = puzzlesOnLine(text);
      if (puzzles.length === 0) return false;
      this.endGrids();
      for (const puzzle of puzzles) this.entries.addPuzzle(number, puzzle, "line");
    } catch (error) {
      this.endGrids();
      this.entries.addFault(number, error);
    }
    this.isBareList ??= true;
    return true;
  }

  private readWords({ number, text }: Line): void {
    if (groupsOf(text).length === 0 || this.quote !== "closed") return;
    if (this.isBareList) this.entries.addFault(number, wrongSize("cells", 0));
    // A table's heading stands only once, so it is no sign of more titles.
    else if (!/[\t,;]/.test(text)) this.isBareList = false;
  }

  /** An empty line ends a grid, unless the grid has such a line after each of its bands. */
  private endBand(): void {
    const { band, bands } = this;
    const rowsIn = (lines: Line[]): number => lines.filter(({ text }) => !isRule(text)).length;
    if (band.length === 0) return;
    this.band = [];
    if (rowsIn(band) === 0) return;
    if (band.every(({ text }) => TINY_PUZZLE.test(text.trim())) && bands.length === 0) {
      this.isBareList ??= true;
      return band.forEach(({ number, text }) =>
        this.entries.addPuzzle(number, puzzleOfCells([...text.trim()]), "line"),
      );
    }
    if (bands.length > 0 && (rowsIn(bands[0]) !== rowsIn(band) || bands.length * rowsIn(band) >= 16))
      this.giveUp();
    bands.push(band);
    const grids = cutIntoGrids(bands.flat());
    if (!grids) return;
    bands.length = 0;
    this.isBareList = false;
    for (const { number, cells } of grids) {
      const plain = cells.length === 81 && cells.every(Boolean) ? plainPuzzle(cells.join("")) : undefined;
      this.attempt(number, () =>
        this.entries.addPuzzle(number, plain ?? puzzleOfCells(cells), this.gridForm),
      );
    }
  }

  private endGrids(): void {
    if (this.band.length > 0) this.endBand();
    if (this.bands.length > 0) this.giveUp();
  }

  /** Rows that make no whole grid. The reader of classic puzzles knows more layouts, and words the fault. */
  private giveUp(): void {
    const lines = this.bands.splice(0).flat();
    if (lines.length < 3 || this.isBareList) lines.forEach((line) => this.readWords(line));
    else
      this.readAsOne(
        lines[0].number,
        lines.map(({ text }) => text),
      );
  }

  private readAsOne(line: number, texts: string[]): void {
    this.attempt(line, () =>
      this.entries.addPuzzle(line, { givens: [...readText(texts.join("\n"))] }, "grid"),
    );
  }
}
