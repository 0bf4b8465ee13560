import type { CellInput } from "./operations";

const LITERALS = /"[^"]*"|\[[^\]]*\]|[\\_*]./g;

/** The part of a number format that shows a positive number, without its literal text, colours and conditions. */
export const codesIn = (format: string): string => format.replace(LITERALS, "").split(";")[0];

/** Whether a format hides a number, makes it into text, or shows it as a date, a time, a percentage or a fraction. */
export const disguises = (format: string): boolean => /^$|[@ymdhs%/]/i.test(codesIn(format));

/** The format to give a cell before `entry` is written, or `null` to leave it. `format` is its own, if that was read. */
export type FormatFor = (entry: CellInput, format: string | undefined) => string | null;

/** General, where the cell's format would disguise the entry or is unknown. */
export const legible: FormatFor = (entry, format) => {
  if (format === undefined) return "General";
  if (format === "General" || entry === "") return null;
  // Under the text format, Excel might show the apostrophe that keeps our text from being parsed.
  const isDisguised = typeof entry === "string" ? format === "@" || format === ";;;" : disguises(format);
  return isDisguised ? "General" : null;
};
