// All that a write destroys in some cells, so that it can be compared and put back.
import { type Area, cellCount, cellOf, contains, partOf } from "./address";
import { readInBands } from "./bands";
import { type Block, type CellInput, entryOf } from "./operations";
import { type CellValue, type Contents, type Sheet, contentsOf, each } from "./queries";
import type { Query } from "./roundTrip";
import type { ActionContext } from "./actionContext";

/** An area up to this size is read whole, in a round trip that it shares. */
export const SMALL_CELLS = 2_500;

export interface Snapshot extends Contents {
  readonly area: Area;
  readonly formats: string[][];
  /** The cells, by `keyOf`, whose text only looks like a formula or an error. */
  readonly lookalikes: ReadonlySet<string>;
  /** Whether spilled numbers may be among the entries, where they look like constants. Excel's reference does not say. */
  readonly mayListSpill: boolean;
  readonly hasHiddenRows: boolean;
  /** The cells that show something though they have no entry. */
  readonly filled?: readonly Area[];
}

export const cellKey = (row: number, column: number): string => `${row},${column}`;

const ERROR = /^#(N\/A|NAME\?|[A-Z/0]+!)$/;
export const isFormula = (entry: CellValue): entry is string => typeof entry === "string" && entry[0] === "=";

export function snapshotOf(area: Area): Query<Snapshot> {
  const isSmall = cellCount(area) <= SMALL_CELLS;
  return (sheet) => {
    const range = sheet.range(area);
    range.load(`formulas,numberFormat,hasSpill,rowHidden,${isSmall ? "text,valueTypes" : "values"}`);
    return () => {
      const entries: CellValue[][] = range.formulas;
      const shown: CellValue[][] = isSmall ? range.text : range.values;
      const lookalikes = new Set<string>();
      const filled: Area[] = [];
      entries.forEach((cells, row) =>
        cells.forEach((entry, column) => {
          if (typeof entry !== "string") return;
          const value = shown[row][column];
          if (entry === "" && value !== "") filled.push(partOf(area, row, column));
          const isText =
            entry[0] === "#" ? isSmall && range.valueTypes[row][column] === "String" : isFormula(entry);
          if (isText && entry === value) lookalikes.add(cellKey(area.row + row, area.column + column));
        }),
      );
      const spills = range.hasSpill !== false;
      return {
        area,
        entries,
        formats: range.numberFormat,
        lookalikes,
        spilled: spills || filled.length > 0,
        mayListSpill: spills && filled.length === 0,
        filled,
        hasHiddenRows: range.rowHidden !== false,
      };
    };
  };
}

/** The part of `seen` that is `area`. A spill counts only if it shows there. */
export function within(seen: Snapshot, area: Area): Snapshot {
  const [top, left] = [area.row - seen.area.row, area.column - seen.area.column];
  const cut = <Cell>(rows: Cell[][]): Cell[][] =>
    rows.slice(top, top + area.rows).map((cells) => cells.slice(left, left + area.columns));
  const filled = seen.filled?.filter((cell) => contains(area, cell)) ?? [];
  const [entries, formats] = [cut(seen.entries), cut(seen.formats)];
  return { ...seen, area, entries, formats, filled, spilled: filled.length > 0 };
}

export async function snapshotInBands(context: ActionContext, sheet: Sheet, area: Area): Promise<Snapshot> {
  const parts: Snapshot[] = [];
  for await (const { result } of readInBands(context, sheet, area, snapshotOf)) parts.push(result);
  return {
    area,
    entries: parts.flatMap((part) => part.entries),
    formats: parts.flatMap((part) => part.formats),
    lookalikes: new Set(parts.flatMap((part) => [...part.lookalikes])),
    spilled: parts.some((part) => part.spilled),
    mayListSpill: parts.some((part) => part.mayListSpill),
    hasHiddenRows: parts.some((part) => part.hasHiddenRows),
  };
}

/** The cells, by `keyOf`, that only show a spill. Excel is asked about each, so a large area's count as constants. */
export async function spillIn(context: ActionContext, sheet: Sheet, seen: Snapshot): Promise<Set<string>> {
  const constants = seen.entries
    .flat()
    .flatMap((entry, cell) => (entry === "" || isFormula(entry) ? [] : cell));
  if (constants.length === 0 || constants.length > SMALL_CELLS) return new Set();
  const cells = constants.map((cell) => cellOf(seen.area, cell));
  const { found } = await context.read(sheet, { found: each(cells.map(contentsOf)) });
  return new Set(
    cells.filter((_, index) => found[index].spilled).map(({ row, column }) => cellKey(row, column)),
  );
}

/** By the sheet's own row and column. What lies outside the snapshot counts as empty. */
export function entryAt(seen: Snapshot | undefined, row: number, column: number): CellValue {
  return seen?.entries[row - seen.area.row]?.[column - seen.area.column] ?? "";
}

export function formatAt(seen: Snapshot | undefined, row: number, column: number): string | undefined {
  return seen?.formats[row - seen.area.row]?.[column - seen.area.column];
}

/** What to write for a cell to hold its entry again. */
export function inputAt(seen: Snapshot | undefined, row: number, column: number): CellInput {
  const entry = entryAt(seen, row, column);
  if (typeof entry === "boolean") return { formula: entry ? "TRUE" : "FALSE" };
  if (typeof entry === "number" || !(isFormula(entry) || ERROR.test(entry))) return entry;
  return seen?.lookalikes.has(cellKey(row, column)) ? entry : { formula: entry };
}

/** Whether a cell that reads as `entry` holds what writing `input` gave it. */
export function isEntry(input: CellInput, entry: CellValue): boolean {
  const written = entryOf(input);
  if (written === entry) return true;
  if (typeof entry === "boolean") return written === (entry ? "TRUE" : "FALSE");
  // Excel keeps 15 digits.
  return (
    typeof written === "number" &&
    typeof entry === "number" &&
    written.toPrecision(15) === entry.toPrecision(15)
  );
}

/** Something for each cell that `block` writes, by the sheet's own row and column, and `null` for the others. */
export function mapWritten<Cell>(
  { area, rows }: Block,
  make: (input: CellInput, row: number, column: number) => Cell,
): (Cell | null)[][] {
  return rows.map((cells, row) =>
    cells.map((cell, column) => (cell === null ? null : make(cell, area.row + row, area.column + column))),
  );
}

/** Those of the cells that `block` writes that pass `test`. */
export function writtenWhere(
  { area, rows }: Block,
  test: (input: CellInput, row: number, column: number) => boolean,
): Area[] {
  const found: Area[] = [];
  rows.forEach((cells, down) =>
    cells.forEach((cell, across) => {
      const [row, column] = [area.row + down, area.column + across];
      if (cell !== null && test(cell, row, column)) found.push({ row, column, rows: 1, columns: 1 });
    }),
  );
  return found;
}
