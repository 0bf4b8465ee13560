/** A rectangle of cells. Rows and columns count from 0. */
export interface Area {
  readonly row: number;
  readonly column: number;
  readonly rows: number;
  readonly columns: number;
}

export const WHOLE_SHEET: Area = { row: 0, column: 0, rows: 1_048_576, columns: 16_384 };

function columnLetters(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : columnLetters(Math.floor(column / 26) - 1) + last;
}

export function addressOf({ row, column, rows, columns }: Area): string {
  const first = `${columnLetters(column)}${row + 1}`;
  return rows === 1 && columns === 1 ? first : `${first}:${columnLetters(column + columns - 1)}${row + rows}`;
}

const CORNER = /^([A-Z]{1,3})?(\d{1,7})?$/;

/** One area without a sheet prefix, such as `B3:J11`, `$C$5` or `C:C`. */
export function areaOf(address: string): Area {
  const corners = address.replaceAll("$", "").trim().toUpperCase().split(":");
  return bounding(
    corners.map((corner) => {
      const [whole, letters, digits] = CORNER.exec(corner) ?? [];
      if (!whole) throw new Error(`Not an address: ${address}`);
      return {
        ...WHOLE_SHEET,
        ...(digits && { row: Number(digits) - 1, rows: 1 }),
        ...(letters && { column: columnIndex(letters), columns: 1 }),
      };
    }),
  );
}

function columnIndex(letters: string): number {
  return [...letters].reduce((index, letter) => index * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

const MOST_NAMED = 8;

/** Addresses for a message, cut short where there are many. */
export function listAddresses(areas: readonly Area[]): string {
  const named = areas.slice(0, MOST_NAMED).map(addressOf).join(", ");
  return areas.length > MOST_NAMED ? `${named}, …` : named;
}

/** The address for a formula that must not move, such as `$B$3:$J$11`. */
export const absolute = (area: Area): string => addressOf(area).replace(/[A-Z]+|\d+/g, "$$$&");

export const cellCount = (area: Area): number => area.rows * area.columns;

/** A part of `area`, placed relative to its top-left cell. It may reach outside. */
export function partOf(area: Area, row: number, column: number, rows = 1, columns = 1): Area {
  return { row: area.row + row, column: area.column + column, rows, columns };
}

/** The cell of `area` with this index, counted row by row as the engines do. */
export function cellOf(area: Area, index: number): Area {
  return partOf(area, Math.floor(index / area.columns), index % area.columns);
}

export const isSameArea = (one: Area, other: Area): boolean => contains(one, other) && contains(other, one);

export function contains(outer: Area, inner: Area): boolean {
  return (
    inner.row >= outer.row &&
    inner.column >= outer.column &&
    inner.row + inner.rows <= outer.row + outer.rows &&
    inner.column + inner.columns <= outer.column + outer.columns
  );
}

export function intersection(one: Area, other: Area): Area | undefined {
  const row = Math.max(one.row, other.row);
  const column = Math.max(one.column, other.column);
  const rows = Math.min(one.row + one.rows, other.row + other.rows) - row;
  const columns = Math.min(one.column + one.columns, other.column + other.columns) - column;
  return rows > 0 && columns > 0 ? { row, column, rows, columns } : undefined;
}

/** The smallest area that holds all of `areas`, of which there must be one at least. */
export function bounding(areas: readonly Area[]): Area {
  return areas.reduce((one, other) => {
    const row = Math.min(one.row, other.row);
    const column = Math.min(one.column, other.column);
    const rows = Math.max(one.row + one.rows, other.row + other.rows) - row;
    const columns = Math.max(one.column + one.columns, other.column + other.columns) - column;
    return { row, column, rows, columns };
  });
}

/** Joins each area to the one before it where the two make a rectangle. */
export function joinNeighbours(areas: readonly Area[]): Area[] {
  const joined: Area[] = [];
  for (const area of areas) {
    const last = joined.at(-1);
    const both = last && !intersection(last, area) && bounding([last, area]);
    if (both && cellCount(both) === cellCount(last) + cellCount(area)) joined[joined.length - 1] = both;
    else joined.push(area);
  }
  return joined;
}
