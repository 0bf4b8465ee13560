// The cells in and around the grid as one read saw them, and changes to them that hold only while they are still so.
import { type Area, bounding, cellCount, contains, partOf } from "../../../excel/address";
import type { Block, CellInput } from "../../../excel/operations";
import type { Target } from "../../../excel/place";
import type { CellValue } from "../../../excel/queries";
import { singleCellsOf } from "../sheet/frame";

export interface Change {
  readonly at: Area;
  readonly to: CellInput;
}

export class Surroundings {
  /** Both start at A1. `entries` has formulas where `values` has their results. */
  constructor(
    private readonly allValues: CellValue[][],
    private readonly allEntries: CellValue[][],
  ) {}

  value({ row, column }: Area): CellValue {
    return this.allValues[row]?.[column] ?? "";
  }

  entry({ row, column }: Area): CellValue {
    return this.allEntries[row]?.[column] ?? "";
  }

  isFormula(at: Area): boolean {
    return this.entry(at) !== this.value(at);
  }

  /** The values of `area`, with blanks in place of those that are `hidden`. */
  values(area: Area, hidden?: (at: Area) => boolean): CellValue[][] {
    return Array.from({ length: area.rows }, (_, row) =>
      Array.from({ length: area.columns }, (_, column) => {
        const at = partOf(area, row, column);
        const value = this.value(at);
        return value !== "" && hidden?.(at) ? "" : value;
      }),
    );
  }

  isEmpty(area: Area): boolean {
    return singleCellsOf(area).every((at) => this.entry(at) === "" && this.value(at) === "");
  }

  /** Whether all that was read lies within `areas`. */
  isOnly(areas: readonly Area[]): boolean {
    const isWithin = (row: number, column: number): boolean =>
      areas.some((area) => contains(area, { row, column, rows: 1, columns: 1 }));
    return this.allEntries.every((entries, row) =>
      entries.every((entry, column) => entry === "" || isWithin(row, column)),
    );
  }

  /** A block for `place`. A cell is free if it is empty, or still holds what was read and that `mayGo`. */
  change(changes: readonly Change[], mayGo: (at: Area) => boolean): Block & Target {
    const area = bounding(changes.map(({ at }) => at));
    const flat = new Array<CellInput>(cellCount(area)).fill(null);
    for (const { at, to } of changes) flat[(at.row - area.row) * area.columns + at.column - area.column] = to;
    return {
      area,
      rows: Array.from({ length: area.rows }, (_, row) =>
        flat.slice(row * area.columns, (row + 1) * area.columns),
      ),
      isOurs: (entries) =>
        changes.every(({ at }) => {
          const entry = entries[at.row - area.row][at.column - area.column];
          return entry === "" || (entry === this.entry(at) && mayGo(at));
        }),
    };
  }
}
