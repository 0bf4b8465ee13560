// How a spreadsheet's cell shows a number in the form that a classroom writes it.
import { type NumberForm, exact, writeNumber } from "../../../common/fractions";

/** The format, in US codes, under which a cell shows what `writeNumber` writes. Undefined where General does. */
export function formatShowing(value: number, form: NumberForm): string | undefined {
  const text = writeNumber(value, form);
  if (text.endsWith("%")) return `0${/\.\d+/.exec(text)?.[0].replace(/\d/g, "0") ?? ""}%`;
  if (!text.includes("/")) return undefined;
  // With room for three digits, the cell also shows whatever fraction is typed over this one.
  const denominator = "#".repeat(Math.max(3, String(exact(value).d).length));
  return text.includes(" ") ? `# #/${denominator}` : `#/${denominator}`;
}

/** The form that cells of these formats give their numbers, unless that is decimal. */
export function formOfFormats(formats: readonly string[]): NumberForm | undefined {
  if (formats.some((format) => /[#0?] +[#0?]+\//.test(format))) return "mixed";
  if (formats.some((format) => /[#0?]\/[#\d?]/.test(format))) return "fraction";
  return formats.some((format) => format.includes("%")) ? "percent" : undefined;
}

/** Whether it is a whole number that the format writes as a fraction, such as 8/1. */
export const isOverOne = (value: number, format: string): boolean =>
  Number.isInteger(value) && formOfFormats([format]) === "fraction";

/** Shows 36 1/3 so, and a whole number as it is. */
export const MIXED_FORMAT = "# #/###";
