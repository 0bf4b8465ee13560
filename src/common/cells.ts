// One reading of a cell for every puzzle: what people type, paste and import, in any input mode.

const INVISIBLE = /[\p{Cf}\ufe00-\ufe0f]/gu;
const DASHES = /[\u2010-\u2015\u2212\u30fc\uff70]/g;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const FULL_WIDTH_OFFSET = 0xfee0;
const OTHER_SPACES = /[^ \P{Zs}]/gu;
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** Marks that stand for an empty cell. Zero is not one: a magic square can hold it. */
export const BLANK_MARKS: ReadonlySet<string> = new Set(".-_*?xX×・･·•∙⋅。□■◻☐○〇◯");

/**
 * Folds full-width characters, dashes and spaces to ASCII and drops invisible ones.
 * NFKC would do more, and guess: it reads "²" as 2 and "…" as three blanks.
 */
export function normalizeText(text: string): string {
  return text
    .replace(INVISIBLE, "")
    .replace(OTHER_SPACES, " ")
    .replace(DASHES, "-")
    .replace(FULL_WIDTH, (character) => String.fromCharCode(character.charCodeAt(0) - FULL_WIDTH_OFFSET));
}

/** A cell's number, `null` for a blank, or `undefined` when it holds something else. */
export function readCell(value: unknown): number | null | undefined {
  if (value === null || value === undefined) return null;
  if (typeof value === "number") return Number.isFinite(value) ? value : undefined;
  if (typeof value !== "string") return undefined;
  // Nearly every cell is one plain digit, and a long paste has very many.
  if (value.length === 1 && value >= "0" && value <= "9") return Number(value);
  const text = value === "" ? value : normalizeText(value).trim();
  if (text === "" || BLANK_MARKS.has(text)) return null;
  return DECIMAL.test(text) && Number.isFinite(Number(text)) ? Number(text) : undefined;
}

const IN_THOUSANDS = /^[+-]?[1-9]\d{0,2}([,、 ]\d{3})+(\.\d*)?$/;

/** A number typed into a field, where `1,000` is a thousand. In a puzzle's cell it could be a list. */
export function readTypedNumber(typed: string): number | undefined {
  const text = normalizeText(typed).replaceAll("。", ".").trim();
  return readCell(IN_THOUSANDS.test(text) ? text.replace(/[,、 ]/g, "") : text) ?? undefined;
}

const LONGEST_QUOTE = 20;

/** A cell's content, short enough to quote in a message. */
export function quoteCell(value: unknown): string {
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  const text = typeof value === "string" || typeof value === "number" ? String(value) : typeof value;
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}
