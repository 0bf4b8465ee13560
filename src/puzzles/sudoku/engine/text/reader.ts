// The one reader of sudokus in text. It takes a line at a time, and each is part of a puzzle, or plainly words, or
// reported. It does not judge the digits, and it needs no library: scan.ts adds those.
import { PuzzleError } from "../../../../common/errors";
import { type TextLine, rowsOnLine, tidy, withoutComment } from "../../../../common/files/lines";
import { plainPuzzle, puzzleOfCells } from "./cells";
import { Entries, type Entry, type TextForm } from "./entries";
import { attempt, noPuzzle, requireShortText, wrongSize } from "./faults";
import type { LineFormat } from "./formats/format";
import { SPACED_ROW, areLabels, damagedGrids, isProper, sizeOfRows, wholeGrids } from "./grids";
import { puzzlesOnLine } from "./lines";
import { PLAIN_ROW, type TextRow, stretchesOf, isCaption, readRow } from "./rows";

/** Grids with nothing between them are cut after so many rows. Nearly every grid's height divides it. */
const MOST_ROWS = 5040;
/** A 4×4 with its least givens, which few rows of a 16×16 are like. */
const TINY = /(^|[\s,;"])(?=([.0]*[1-4]){3})[0-4.]{16}($|[\s,;"])/;

export class PuzzleReader {
  private readonly entries: Entries;
  /** The rows since the last empty line or title. */
  private band: TextRow[] = [];
  /** Earlier rows that made no grid yet, and whether they are bands of one. */
  private held: TextRow[] = [];
  private holdsBands = true;
  private rowCount = 0;
  private gridForm: TextForm = "grid";
  /** In a bare list of puzzles, one to a line, words are a bad line. Elsewhere they are titles and remarks. */
  private isBareList?: boolean;
  private lastCaption = NaN;

  constructor(
    emit: (entry: Entry) => void,
    private readonly formats: readonly LineFormat[] = [],
  ) {
    this.entries = new Entries(emit);
  }

  line(line: TextLine): void {
    const { number, text: raw } = line;
    if (raw.length === 9 && PLAIN_ROW.test(raw)) return this.addRow({ number, text: raw });
    const puzzle = raw.length === 16 && this.mayBeRow(raw) ? undefined : plainPuzzle(raw);
    if (puzzle) this.addLine({ line: number, puzzle });
    else this.readAny(line);
  }

  private readAny(line: TextLine): void {
    const { number, text: raw } = line;
    const tidied = attempt(() => (requireShortText(raw.length), tidy(raw)));
    if (tidied instanceof PuzzleError) return this.fault(number, tidied);
    const text = withoutComment(tidied);
    if (/^ *$/.test(text))
      return SPACED_ROW.test(raw) ? this.addRow({ number, text, isRule: true }) : this.endBand();
    if (this.readWhole(number, text)) return;
    const rows = text.length > 30 ? rowsOnLine(text, 4) : undefined;
    if (!rows) return this.readPart({ ...line, text, fields: text === tidied ? line.fields : undefined });
    this.endGrids();
    for (const row of rows) this.readPart({ number, text: row });
    this.endGrids();
  }

  /** A value that must be a whole puzzle, such as that of a game in XML. */
  value(number: number, text: string): void {
    const puzzle = plainPuzzle(text);
    if (puzzle) return this.addLine({ line: number, puzzle });
    if (this.readWhole(number, tidy(text))) return;
    this.endGrids();
    this.readAlone(number, text);
  }

  fault(line: number, error: PuzzleError): void {
    this.addLine({ line, error });
  }

  end(): void {
    this.endGrids();
    this.entries.flush();
  }

  /** A 4×4 is as long as a row of a 16×16, but in a row no digit stands twice. */
  private mayBeRow(text: string): boolean {
    const isInList = this.rowCount === 0 && this.entries.last?.puzzle.givens.length === 16;
    return !isInList && !/([1-4]).*\1/.test(text);
  }

  private addLine(entry: Entry): void {
    this.endGrids();
    this.isBareList ??= true;
    this.entries.add(entry, "line");
  }

  private readWhole(line: number, text: string): boolean {
    const puzzles = attempt(() => puzzlesOnLine(text, this.formats));
    if (puzzles instanceof PuzzleError) this.fault(line, puzzles);
    else for (const puzzle of puzzles) this.addLine({ line, puzzle });
    return puzzles instanceof PuzzleError || puzzles.length > 0;
  }

  private readPart(line: TextLine): void {
    const { number, text, isQuoted } = line;
    const row = readRow(line);
    if (row === undefined) return;
    if (typeof row === "object") return this.addRow(row);
    this.endGrids();
    this.gridForm = /^\[(state|pencil ?marks)\]/i.test(text) ? "state" : "grid";
    if (row === "other") this.readAlone(number, text);
    else if (this.isBareList && !isQuoted) this.fault(number, noPuzzle());
    // A table's heading stands only once, so it is no sign of more titles.
    else if (!/[\t,;]/.test(text)) this.isBareList ??= false;
  }

  private addRow(row: TextRow): void {
    this.band.push(row);
    if (row.isRule || ++this.rowCount < MOST_ROWS) return;
    // If a row is missing, the grids after it are out of step, and the last ones show it.
    const rows = [...this.held.splice(0), ...this.band.splice(0)];
    const grids = wholeGrids(rows);
    const isInStep = grids?.slice(-3).some(({ puzzle }) => puzzle && isProper(puzzle));
    const lost = grids && [{ line: rows[0].number, error: wrongSize("rows", MOST_ROWS) }];
    this.settle(rows, isInStep ? grids : lost);
  }

  /** An empty line ends a grid, unless the grid has such a line after each row or band, or strays into it. */
  private endBand(): void {
    const band = this.band.splice(0);
    const height = band.filter(({ isRule }) => !isRule).length;
    if (height === 0 && !(this.holdsBands && band.length > 0)) return;
    const isBand = height <= 1 || (height <= 4 && 2 * height <= (sizeOfRows(band) ?? 0));
    if (isBand && this.holdsBands) return void this.held.push(...band);
    const grids = wholeGrids(band);
    const mayJoin = !grids && this.held.length > 0 && this.held.length < 40;
    const joined = mayJoin ? wholeGrids([...this.held, ...band]) : undefined;
    if (joined?.length === 1) return this.settle([...this.held.splice(0), ...band], joined);
    this.settleHeld();
    if (grids) return this.settle(band, grids);
    [this.held, this.holdsBands, this.rowCount] = [band, isBand, height];
  }

  private endGrids(): void {
    if (this.band.length > 0) this.endBand();
    this.settleHeld();
  }

  private settleHeld(): void {
    if (this.held.length === 0) return;
    const rows = this.held.splice(0);
    this.settle(rows, this.holdsBands ? wholeGrids(rows) : undefined);
  }

  /** Reports the rows: as the `whole` grids that they make, as damaged ones, or else each by itself. */
  private settle(rows: TextRow[], whole?: Entry[]): void {
    [this.holdsBands, this.rowCount] = [true, 0];
    const isList = 2 * rows.filter(({ text }) => text.length > 15 && TINY.test(text)).length >= rows.length;
    const grids = isList ? undefined : (whole ?? damagedGrids(rows));
    if (grids) this.isBareList = false;
    for (const grid of grids ?? []) this.entries.add(grid, this.gridForm);
    for (const row of grids ? [] : rows) if (!this.isAside(row)) this.readAlone(row.number, row.text);
  }

  private isAside(row: TextRow): boolean {
    const cells = stretchesOf(row.text);
    if (row.isRule || !/[\d.]/.test(row.text) || (cells.length > 3 && areLabels(cells, cells.length)))
      return true;
    if (!isCaption(row) || !(cells[0].length < 4 || /^((19|20)\d\d|[1-9]\d\d\.)$/.test(cells[0])))
      return false;
    // Between puzzles that take a line each, a number is what is left of one, unless it counts them.
    const [last, caption] = [this.lastCaption, parseInt(cells[0])];
    this.lastCaption = caption;
    return this.entries.last?.form !== "line" || caption === last + 1;
  }

  /** A line that is neither words nor part of a grid. Its longest stretch is the puzzle, and the rest its id. */
  private readAlone(line: number, text: string): void {
    const groups = stretchesOf(text);
    const longest = groups.reduce((most, group) => (group.length > most.length ? group : most), "");
    const cells = [...(longest.length > 9 ? longest : groups.join(""))];
    const read =
      longest.length === 16
        ? attempt(() => puzzleOfCells(cells))
        : wrongSize("cells", cells.length, this.entries.last?.puzzle.givens.length);
    if (longest.length === 16) this.isBareList ??= true;
    this.entries.add(read instanceof PuzzleError ? { line, error: read } : { line, puzzle: read }, "line");
  }
}
