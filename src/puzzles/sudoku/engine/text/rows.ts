// A line that holds no whole puzzle: whether it is a row of a grid, a rule or words, and a row's cells.
import { BLANK_MARKS, readCell } from "../../../../common/cells";
import {
  BARS,
  type TextLine,
  datesAsWords,
  fieldsOf,
  isFrameLine,
  withoutBrackets,
  withoutMarkup,
} from "../../../../common/files/lines";

export interface TextRow {
  readonly number: number;
  /** Without markup, and without words beside it. */
  readonly text: string;
  readonly isRule?: boolean;
  /** A table's cells, which are the same whatever the grid's size. */
  readonly fields?: string[];
}

/** Most rows are like this, and need none of the rules below. */
export const PLAIN_ROW = /^[\d.]{9}$/;
const DECORATION = /[\s|¦!:;,/\\+=()[\]{}<>"'`‘’“”「」\u2500-\u257f]+/;
const ROW_NAME = /^ *(row ?|r)(?=\d)/i;
/** Begins at a word that no grid could hold. */
const SIDE_TEXT =
  /(^| )((?=\p{L}{2})\p{L}{0,5}[h-tvwyzQ-TVWYZ]|\d{0,6}(?!〇)[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]).*$/u;
const AFTER_FRAME = /^((?:[^|+\u2500-\u257f]{0,40}[|+\u2500-\u257f]){4,200})  +[^|+\u2500-\u257f]*$/;
const NUMBER = /^[\s([]*([A-Z]\d{1,5}|v\d[\d.]{0,6}|\d[\d,]{0,8}(\.\d\d?)?)[.):\]]?[\s,;]*$/;
const NUMBERED_TITLE = /^ *((\(c\)|[A-Z]{2,6}:?) +\d+|\d+ ?%) *$/;
/** What is left of a puzzle that was cut short, even among words. */
const REMNANT = /^((?=.*\d)(?=.*\.\.)[\d.]{6,}|0\d{8,}|\d{15,})$/;

const isMark = (cell: string): boolean => (cell >= "0" && cell <= "9") || BLANK_MARKS.has(cell);
const isCell = (cell: string): boolean =>
  /^((u|c|col) ?\d+|\d+|[\dA-P]+|[a-g])$/.test(cell) || readCell(cell) !== undefined;

/** The stretches of a line between spaces, bars, brackets and the like. */
export const stretchesOf = (text: string): string[] => text.split(DECORATION).filter(Boolean);

export const isMostlyMarks = (cells: string[]): boolean =>
  2 * cells.filter((cell) => cell === "" || isMark(cell[0])).length > cells.length;

/** Whether a long group is more like a puzzle than like a word, a date or a hexadecimal id. */
export const isStretch = (group: string): boolean =>
  /[\dA-P]/.test(group) &&
  !/^(?=(.*?[a-f]){3})[\da-f-]{20,64}$|^\d{4}-\d\d-\d\d/.test(group.slice(0, 65)) &&
  (isMostlyMarks([...group]) || /^[\dA-P.]+$/.test(group));

export const isRemnant = (group: string): boolean =>
  group.length < 16 ? REMNANT.test(group) : isStretch(group) && !/^\p{L}{3}|^\d+\.\d+$/u.test(group);

/** A puzzle's number, its rating or a few stars, unless the rows around it say that it is one of them. */
export const isCaption = ({ text }: TextRow): boolean =>
  /^[\s([]*(\d{1,4}|\d\d?[./]\d\d?)[.):\]]?[\s,;]*$|^ *((\* ?){1,7}|\.{3} *)$/.test(text);

/** "other" is neither a row nor plainly words. A line of nothing but markup gives undefined. */
export function readRow(line: TextLine): TextRow | "words" | "other" | undefined {
  const { number } = line;
  const text = withoutMarkup(line.text).replace(ROW_NAME, "");
  const braced = text.match(/\{[^{}]{0,2}\}/g) ?? [];
  const fields =
    braced.length >= 4
      ? braced.map((field) => field.slice(1, -1).trim())
      : fieldsOf({ ...line, text: withoutBrackets(text) }, "\t;,&", 4)?.filter((field) => field !== "|");
  const row = fields ? isTableRow(fields) && { number, text, fields } : drawnRow(number, text);
  if (row !== false) return row;
  const words = datesAsWords(text);
  return stretchesOf(words).some(isRemnant) || (/\d/.test(words) && !/[\p{L}%©]/u.test(words))
    ? "other"
    : "words";
}

/** A row may have a bad cell, which is then named. A title has a word or a date, and little else. */
function isTableRow(fields: string[]): boolean {
  const bad = fields.filter((field) => !isCell(field) || field.length > 16);
  const isTitle = bad.some(({ length }) => length > 1) && 2 * bad.length >= fields.filter(Boolean).length;
  return 4 * bad.length <= fields.length && !isTitle;
}

function drawnRow(number: number, whole: string): TextRow | false | undefined {
  const marked = whole.replace(/\b(null|None)(?=\s*([,\]]|$))/g, ".").replace(AFTER_FRAME, "$1");
  // Two dashes or dots could be blanks, so nine characters are no date.
  const dated = /^[\d.-]{9}$/.test(marked) ? marked : datesAsWords(marked);
  const text = dated.replace(SIDE_TEXT, "");
  const groups = stretchesOf(text);
  const cells = groups.join("");
  if (NUMBERED_TITLE.test(text)) return false;
  if (isFrameLine(text)) return { number, text, isRule: true };
  if (cells === "") return text.split(BARS).length > 2 ? { number, text } : text === dated && undefined;
  const hasLetter = /(?![xX〇])\p{L}/u.test(cells);
  const isNumber = NUMBER.test(text) && cells.length < 9 && (/^\W*\p{L}/u.test(text) || text !== dated);
  const isRow =
    ((groups.length >= 4 || text.split(BARS).length > 4) && groups.every(isCell)) ||
    /^([\dA-P._*?-]{10,17}|[\da-g._*?-]{10,17})$/.test(cells) ||
    (isMostlyMarks([...cells]) &&
      !/((?![xX〇])\p{L}){2}/u.test(text) &&
      (cells.length >= 4 || text.split(BARS).length > 2 || (!hasLetter && text === dated)));
  return isRow && !isNumber && { number, text };
}

/** The row's cells if the grid has this size, perhaps after a label. With another number, it has not. */
export function cellsOfRow({ text, fields }: TextRow, size: number): string[] {
  if (fields) return fields;
  const groups = stretchesOf(text);
  const characters = [...groups.join("")];
  // With a gap after each cell, "12" is one bad cell and "7.0" a good one.
  const readings = [groups, characters];
  return (
    betweenBars(text, size) ??
    readings.find(({ length }) => length === size) ??
    readings.find(({ length }) => length === size + 1) ??
    (groups.length > size / 2 ? groups : characters)
  );
}

/** Where spaces are blanks, the bars show their places. */
function betweenBars(text: string, size: number): string[] | undefined {
  const parts = text.split(BARS);
  if (parts.length < 3) return undefined;
  const label = stretchesOf(parts[0]);
  const isFramed = label.join("").length <= 2 && /^[ .]?\s*$/.test(parts[parts.length - 1]);
  const inner = parts.slice(1, -1);
  const framed = isFramed && (inner.length === size + 1 ? inner : inBoxes(inner, size));
  const cells = framed ? [...label, ...framed] : inBoxes(parts, size);
  return cells?.map((cell) => cell.trim());
}

/** Cells stand 1, 2 or 3 characters apart, with or without a margin. */
const LAYOUTS = [
  [1, 0],
  [2, 0],
  [2, 1],
  [3, 1],
];

function inBoxes(boxes: string[], size: number): string[] | undefined {
  const count = size / boxes.length;
  if (count === 1) return boxes.some((box) => box.trim().includes(" ")) ? undefined : boxes;
  const { length } = boxes[0];
  const layout = LAYOUTS.find(([pitch, margin]) => pitch * (count - 1) + 1 + 2 * margin === length);
  if (!layout || !Number.isInteger(count) || boxes.some((box) => box.length !== length)) return undefined;
  // A grid that has a mark for its blanks has no spaces for them.
  if (layout[0] === 1 && boxes.some((box) => /[.0]/.test(box))) return undefined;
  const isCellAt = (index: number): boolean => index % layout[0] === layout[1];
  const isAligned = boxes.every((box) => [...box].every((mark, index) => isCellAt(index) || mark === " "));
  return isAligned ? boxes.flatMap((box) => [...box].filter((_, index) => isCellAt(index))) : undefined;
}
