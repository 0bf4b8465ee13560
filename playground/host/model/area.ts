// Rectangles and their addresses. It shares nothing with the add-in's own parser, which it is there to test.
import type { IRange } from "@univerjs/core";
import { invalidArgument } from "../errors";

export type Area = Pick<IRange, "startRow" | "startColumn" | "endRow" | "endColumn">;

export const ROWS = 1_048_576;
export const COLUMNS = 16_384;
const LONGEST_ADDRESS = 8_192;

export function areaAt(row: number, column: number, rows = 1, columns = 1): Area {
  const whole = [row, column, rows, columns].every(Number.isInteger);
  if (
    !whole ||
    row < 0 ||
    column < 0 ||
    rows < 1 ||
    columns < 1 ||
    row + rows > ROWS ||
    column + columns > COLUMNS
  ) {
    throw invalidArgument("The range is not on the sheet.");
  }
  return { startRow: row, startColumn: column, endRow: row + rows - 1, endColumn: column + columns - 1 };
}

export const WHOLE_SHEET = areaAt(0, 0, ROWS, COLUMNS);

export const height = (area: Area): number => area.endRow - area.startRow + 1;
export const width = (area: Area): number => area.endColumn - area.startColumn + 1;
export const size = (area: Area): number => height(area) * width(area);
export const isUnbounded = (area: Area): boolean => height(area) === ROWS || width(area) === COLUMNS;
export const corner = (area: Area): Area => areaAt(area.startRow, area.startColumn);

export const holds = (area: Area, row: number, column: number): boolean =>
  row >= area.startRow && row <= area.endRow && column >= area.startColumn && column <= area.endColumn;

export function overlap(one: Area, other: Area): Area | undefined {
  const common = {
    startRow: Math.max(one.startRow, other.startRow),
    startColumn: Math.max(one.startColumn, other.startColumn),
    endRow: Math.min(one.endRow, other.endRow),
    endColumn: Math.min(one.endColumn, other.endColumn),
  };
  return height(common) > 0 && width(common) > 0 ? common : undefined;
}

export const touches = (some: Area[], others: Area[]): boolean =>
  some.some((one) => others.some((other) => overlap(one, other)));

export const span = (one: Area, other: Area): Area => ({
  startRow: Math.min(one.startRow, other.startRow),
  startColumn: Math.min(one.startColumn, other.startColumn),
  endRow: Math.max(one.endRow, other.endRow),
  endColumn: Math.max(one.endColumn, other.endColumn),
});

/** Visits the cells row by row; `index` counts them. */
export function eachCell(area: Area, visit: (row: number, column: number, index: number) => void): void {
  let index = 0;
  for (let row = area.startRow; row <= area.endRow; row++) {
    for (let column = area.startColumn; column <= area.endColumn; column++) visit(row, column, index++);
  }
}

export function mapCells<Value>(area: Area, read: (row: number, column: number) => Value): Value[][] {
  const rows = Array.from({ length: height(area) }, (): Value[] => []);
  eachCell(area, (row, column) => rows[row - area.startRow].push(read(row, column)));
  return rows;
}

const letters = (column: number): string =>
  (column < 26 ? "" : letters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

export function addressOf(area: Area, dollar = ""): string {
  const [top, bottom] = [area.startRow, area.endRow].map((row) => `${dollar}${row + 1}`);
  const [left, right] = [area.startColumn, area.endColumn].map((column) => dollar + letters(column));
  if (width(area) === COLUMNS) return `${top}:${bottom}`;
  if (height(area) === ROWS) return `${left}:${right}`;
  return size(area) === 1 ? left + top : `${left}${top}:${right}${bottom}`;
}

export const quoted = (name: string): string => `'${name.replaceAll("'", "''")}'`;

export function sheetPrefix(name: string): string {
  const isPlain = /^[\p{L}_][\p{L}\p{N}_.]*$/u.test(name) && !/^([A-Z]{1,3}\d+|R\d*C\d*|R|C)$/i.test(name);
  return `${isPlain ? name : quoted(name)}!`;
}

function parseArea(text: string): Area {
  const address = text.replaceAll("$", "").trim().toUpperCase();
  if (!/^([A-Z]{1,3}\d+(:[A-Z]{1,3}\d+)?|[A-Z]{1,3}:[A-Z]{1,3}|\d+:\d+)$/.test(address)) {
    throw invalidArgument(`"${text}" is not an address.`);
  }
  return address
    .split(":")
    .map((end) => {
      const [, name, digits] = /^(\D*)(\d*)$/.exec(end)!;
      const column = [...name].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
      return areaAt(
        digits ? Number(digits) - 1 : 0,
        name ? column : 0,
        digits ? 1 : ROWS,
        name ? 1 : COLUMNS,
      );
    })
    .reduce(span);
}

/** The areas of an address on the sheet called `sheetName`. Like Excel, it ignores all past 8,192 characters. */
export function parseAddress(address: string, sheetName: string): Area[] {
  const bare = address
    .slice(0, LONGEST_ADDRESS)
    .replace(/(?<=^|[,;])\s*('(?:[^']|'')+'|[^'!,;]+)!/g, (_, name: string) => {
      const named = name.startsWith("'") ? name.slice(1, -1).replaceAll("''", "'") : name;
      if (named.toLowerCase() !== sheetName.toLowerCase()) throw invalidArgument(`${name} is another sheet.`);
      return "";
    });
  return bare.split(/[,;]/).map(parseArea);
}
