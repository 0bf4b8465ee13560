// One line of a grid of any size: whether it can be one, and its cells.
import Papa from "papaparse";
import { BLANK_MARKS, readCell } from "../../../../common/cells";
import { BARS, RULE, STROKE, groupsOf, unquote } from "../parsing/line";
import { isDate } from "../parsing/text";
import { SMALLEST_SIZE } from "../units";

const SEPARATORS = ["\t", ";", ",", "&"];
const LATEX = /\\[a-z]+|\\\\/g;
const BOLD = /\*\*(\w+)\*\*/g;
const BRACKETS = /^[^[({]*[[({]+(?=[^[({]*,)|[\])}]+[\s,;]*$/g;
/** Begins at a word that no grid could hold. */
const SIDE_TEXT = /(^| )(\p{L}?\p{L}?\p{L}?[h-tvwyz]|[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]).*$/u;
/** Most rows are like this, and need none of the rules below. */
const PLAIN_ROW = /^[\d.]{9}$/;
const ROW_NAME = /^ *(row ?|r)(?=\d)/i;

const withoutMarkup = (line: string): string =>
  line.replace(LATEX, "").replace(BOLD, "$1").replace(ROW_NAME, "");

/** The fields of a table's row, where separators or braces show the empty cells. */
export function fieldsOf(line: string): string[] | undefined {
  const braced = line.match(/\{[^{}]{0,2}\}/g);
  if (braced && braced.length >= SMALLEST_SIZE) return braced.map((field) => field.slice(1, -1).trim());
  const delimiter = SEPARATORS.find(
    (separator) => line.split(separator, SMALLEST_SIZE).length === SMALLEST_SIZE,
  );
  if (!delimiter) return undefined;
  const [fields] = Papa.parse<string[]>(line.replace(BRACKETS, ""), { delimiter }).data;
  return fields?.map(unquote).filter((field) => field !== "|");
}

/** A line of a frame. A row of dashes for blanks looks the same, so the other rows decide. */
export const isRule = (line: string): boolean => {
  if (PLAIN_ROW.test(line)) return false;
  const drawing = line.replace(LATEX, "--").replace(SIDE_TEXT, "");
  return RULE.test(drawing) && STROKE.test(drawing) && !fieldsOf(line);
};

const isCell = (cell: string): boolean =>
  /^((u|c|col) ?\d+|\d+|[\dA-P]+|[a-g])$/.test(cell) || readCell(cell) !== undefined;

/** Whether the line is more like a row than a title. A row may have a bad cell, which is then named. */
export function isLikeRow(line: string): boolean {
  if (PLAIN_ROW.test(line)) return true;
  const text = withoutMarkup(line);
  const fields = fieldsOf(text);
  const isTitle = fields?.slice(1).every((field) => field === "") && !isCell(fields[0]);
  if (fields) return !isTitle && 4 * fields.filter((field) => !isCell(field)).length <= fields.length;
  const drawing = text.replace(SIDE_TEXT, "");
  const characters = [...groupsOf(drawing).join("")];
  const odd = characters.filter((character) => !/[\dA-Pa-gu]/.test(character) && !BLANK_MARKS.has(character));
  const isLong = characters.length >= SMALLEST_SIZE || drawing.split(BARS).length > 2;
  return isLong && odd.length <= 1 && !isDate(text);
}

/** The line's cells if the grid has this size, perhaps after a label. With another number, it has not. */
export function cellsOf(line: string, size: number): string[] {
  if (PLAIN_ROW.test(line)) return line.split("");
  const text = withoutMarkup(line);
  const fields = fieldsOf(text);
  if (fields) return fields;
  const drawing = text.replace(SIDE_TEXT, "");
  const groups = groupsOf(drawing);
  const characters = [...groups.join("")];
  const readings = [groups, characters];
  return (
    betweenBars(drawing, size) ??
    readings.find(({ length }) => length === size) ??
    readings.find(({ length }) => length === size + 1) ??
    characters
  );
}

/** Where spaces are blanks, the bars show their places. */
function betweenBars(line: string, size: number): string[] | undefined {
  const parts = line.split(BARS);
  if (parts.length < 3) return undefined;
  const label = groupsOf(parts[0]);
  const isFramed = label.join("").length <= 2 && /^[ .]?\s*$/.test(parts[parts.length - 1]);
  const inner = parts.slice(1, -1);
  const framed = isFramed && (inner.length === size + 1 ? inner : inBoxes(inner, size));
  const cells = framed ? [...label, ...framed] : inBoxes(parts, size);
  return cells?.map((cell) => cell.trim());
}

function inBoxes(boxes: string[], size: number): string[] | undefined {
  const count = size / boxes.length;
  if (count === 1) return boxes.some((box) => box.trim().includes(" ")) ? undefined : boxes;
  const { length } = boxes[0];
  // Cells stand 1, 2 or 3 characters apart, with or without a margin.
  const layouts = [
    [1, 0],
    [2, 0],
    [2, 1],
    [3, 1],
  ];
  const layout = layouts.find(([pitch, margin]) => pitch * (count - 1) + 1 + 2 * margin === length);
  if (!layout || !Number.isInteger(count) || boxes.some((box) => box.length !== length)) return undefined;
  const isCellAt = (index: number): boolean => index % layout[0] === layout[1];
  const isAligned = boxes.every((box) =>
    [...box].every((character, index) => isCellAt(index) || character === " "),
  );
  return isAligned ? boxes.flatMap((box) => [...box].filter((_, index) => isCellAt(index))) : undefined;
}
