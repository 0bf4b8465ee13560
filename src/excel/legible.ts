import { type Block, type CellInput, type Operation, numberFormat, numberFormats } from "./operations";

const LITERALS = /"[^"]*"|\[[^\]]*\]|[\\_*]./g;

/** Whether a format hides a number, makes it into text, or shows it as a date, a time or a percentage. */
export const disguises = (format: string): boolean =>
  /^$|[@ymdhs%]/i.test(format.replace(LITERALS, "").split(";")[0]);

/** Under the text format, Excel might show the apostrophe that keeps our text from being parsed. */
function isDisguised(cell: CellInput, format: string): boolean {
  if (cell === null || cell === "") return false;
  return typeof cell === "string" ? format === "@" || format === ";;;" : disguises(format);
}

/**
 * The operation that lets `block` show as what it is: General for the cells that it fills and whose format would
 * disguise them. Where `formats` is unknown, that is all of its cells.
 */
export function legibleFormats({ area, rows }: Block, formats?: string[][]): Operation | undefined {
  if (!formats) return numberFormat(area, "General");
  const codes = rows.map((cells, row) =>
    cells.map((cell, column) => (isDisguised(cell, formats[row][column]) ? "General" : null)),
  );
  return codes.flat().includes("General") ? numberFormats(area, codes) : undefined;
}
