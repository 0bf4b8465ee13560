// The framing that all puzzles share: where lines end, which are rules, and how one divides into rows and fields.
// No pattern here nests repetitions, or repeats without an anchor before something that can fail, so the work is linear.
import { normalizeText } from "../cells";

export interface TextLine {
  /** From 1. */
  readonly number: number;
  readonly text: string;
  /** What the CSV library made of a line that has quotation marks. */
  readonly fields?: readonly string[];
  /** It continues a quoted field, such as a note. */
  readonly isQuoted?: boolean;
}

export const LINE_END = /\r\n|[\n\v\f\r\x85\u2028\u2029]/;
export const BARS = /[|¦│┃║┆┇┊┋╎╏]+/;

const PLAIN = /^[\t -~]*$/;
/** An error value such as #N/A is a bad cell, not a comment. */
const COMMENT = /(^|[ \t])(#(?![A-Z/0]{3,9}[!?]?([\t,;]|$))|\/\/)/;
const RULE = /^[\s|+*=~_.,:'`#\u2500-\u257f-]*$/;
const STROKE = /[=~#\u2500\u2501\u2550+]|- ?-|__|```/;
const LATEX = /\\(begin|end)\{[\w*-]*\}(\{[|lcr ]*\})?|\\(left|right)[()[\]]|\\[a-z]+|\\[[\]]|\$/g;
const BOLD = /\*\*(\w+)\*\*/g;
const NOTHING = /\b(null|none|nil|nan)\b/gi;
/** Dates with a year of four digits, or with slashes; times of day; and sizes such as 9×9. */
const DATE =
  /(^|[^\d./-])((19|20)\d\d([-/.])[01]?\d\4[0-3]?\d|[0-3]?\d([-/.])[0-3]?\d\5(19|20)\d\d|\d\d?\/\d\d?\/\d\d|\d\d?:\d\d(:\d\d)?|(\d\d?)[x×]\8)(?![\d./-])/g;
const INNERMOST_LIST = /[[{(][^[\]{}()]*[\]})]/g;
const BRACKETS = /^[^[({]*[[({][[({ ]*|(, ?)?[\])}][\])} ,;]{0,20}$/g;

export const linesOf = (text: string): TextLine[] =>
  text.split(LINE_END).map((line, index) => ({ number: index + 1, text: line }));

/** In ASCII where that says the same. Editors put one character for three dots. */
export const tidy = (text: string): string =>
  PLAIN.test(text) ? text : normalizeText(text).replaceAll("…", "...").replaceAll("、", ",");

export function withoutComment(text: string): string {
  const start = text.search(COMMENT);
  // After a tab it is a cell, such as a heading "#".
  return start < 0 || (text[start] === "\t" && text[start + 1] === "#") ? text : text.slice(0, start);
}

/** Without LaTeX's commands and Markdown's bold and quoting. */
export const withoutMarkup = (text: string): string =>
  text
    .replaceAll("\\\\", " ")
    .replace(LATEX, "")
    .replace(BOLD, "$1")
    .replace(/^(> ?)+/, "");

/** A date has digits and separators, as a row has, but it belongs to a title. */
export const datesAsWords = (text: string): string => text.replace(DATE, "$1date");

/** A line of a frame. A row of dashes for blanks looks the same, so the other rows decide. */
export const isFrameLine = (text: string): boolean => RULE.test(text) && STROKE.test(text);

/** The rows of a whole matrix that stands on one line, as lists or in LaTeX. Each has at least `width` cells. */
export function rowsOnLine(text: string, width: number): string[] | undefined {
  const isWide = (row: string): boolean => row.split(/[,&]| +/, width).length === width;
  const lists = text.includes("\\\\") ? text.split("\\\\") : (text.match(INNERMOST_LIST) ?? []);
  const rows = lists.filter((row) => isWide(withoutMarkup(row).trim()) && /\d|[,&].*[,&]/.test(row));
  return rows.length > 1 ? rows : undefined;
}

/** Without the brackets of a list in a program, and whatever names it. */
export const withoutBrackets = (text: string): string =>
  /[[({][^[({]*[\d,]/.test(text.slice(0, 200)) || /^[^[({]*[\])}]/.test(text)
    ? text.replace(BRACKETS, "")
    : text;

/** The first of `separators` that gives at least `fewest` fields. */
export const separatorOf = (text: string, separators: string, fewest: number): string | undefined =>
  [...separators].find((separator) => text.split(separator, fewest).length === fewest);

/** The fields of a table's row, where separators show the empty cells. A program's word for nothing is empty too. */
export function fieldsOf(
  { text, fields }: Omit<TextLine, "number">,
  separators: string,
  fewest: number,
): string[] | undefined {
  const separator = separatorOf(text, separators, fewest);
  const all = fields && fields.length >= fewest ? fields : separator && !fields?.[1] && text.split(separator);
  return all ? all.map(bareField) : undefined;
}

function bareField(field: string): string {
  if (field.length < 2) return field.trim();
  const text = tidy(field)
    .trim()
    .replace(/^=?["']|["']$/g, "");
  return text.replace(NOTHING, "") === "" ? "" : text.trim();
}

/** A table without its empty rows and columns. */
export function withoutMargins(rows: readonly (readonly string[])[]): string[][] {
  const filled = rows.filter((row) => row.some(Boolean));
  const inUse: boolean[] = [];
  for (const row of filled) row.forEach((cell, column) => (inUse[column] ||= cell !== ""));
  return filled.map((row) => row.filter((_, column) => inUse[column]));
}
