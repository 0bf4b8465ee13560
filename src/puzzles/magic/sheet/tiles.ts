// One question, or its answer. The columns are a margin for its number, the square's, and a margin for the verdict.
import { type NumberForm, writeNumber } from "../../../common/fractions";
import type { Question } from "../engine/worksheets/worksheets";
import type { WorksheetWords } from "../words/worksheets";
import { type Area, cellOf } from "../../../print/layout/area";
import {
  type Cell,
  EMPTY,
  type Layout,
  type Line,
  type Stroke,
  type Style,
  type Value,
  inWholePixels,
} from "../../../print/layout/layout";
import type { Size } from "../../../print/layout/paper";
import { estimatedWidth, wrapped } from "../../../print/layout/text";
import { GIVEN_IN_KEY } from "../../../print/puzzles/design";
import { formatShowing } from "./numberFormat";
import { type Prompt, exerciseOf, promptsOf } from "./selfChecking";
import { type WorksheetSettings, formOfNumbers, hasList } from "./worksheetSettings";

export type SquareTile = (question: Question, label: Value) => Layout;

const THIN: Stroke = { width: 0.75, color: "#595959" };
const FRAME: Stroke = { width: 1.5, color: "#000000" };
const LABEL: Style = { size: 12, bold: true, align: "Left", verticalAlign: "Top" };
const PROMPT: Style = { size: 11, align: "Left", verticalAlign: "Bottom" };
const VERDICT: Style = { size: 9, bold: true, wrap: true };
const LIST_SIZES = [12, 11, 10, 9];
const LEADING = 1.3;
const ROW = 18;
const MARGINS = { left: 18, forVerdict: 39, right: 6 };
// Bold digits must fit with room to spare, or Excel shows ##.
const FULLNESS = 0.8;

const cellAt = (row: number, column: number, columns = 1, rows = 1): Area => ({ row, column, rows, columns });
const linesAround = (grid: Area, frame: Stroke): Line[] => [
  { area: grid, side: "between", pen: THIN },
  { area: grid, side: "around", pen: frame },
];
const numbersIn = ({ puzzle, answer }: Question): number[] =>
  [...puzzle, ...answer].flat().flatMap((cell) => cell ?? []);

/** In ems. */
function widestOf(questions: readonly Question[], form: NumberForm): number {
  const numbers = new Set(questions.flatMap(numbersIn));
  return Math.max(1, ...[...numbers].map((number) => estimatedWidth(writeNumber(number, form))));
}

/** Gives the cell for a number or a blank. Cells that look alike share a style. */
function numberCells(form: NumberForm, look: Style): (area: Area, number: number | null) => Cell {
  const styles = new Map<string | undefined, Style>();
  // In a cell of this format, a typed 2/3 is a fraction and not a date.
  const forBlank = form === "fraction" ? "# ?/???" : undefined;
  return (area, number) => {
    const format = number === null ? forBlank : formatShowing(number, form);
    const style = styles.get(format) ?? (format ? { ...look, format } : look);
    styles.set(format, style);
    const value: Value = number === null ? "" : format ? { number, text: writeNumber(number, form) } : number;
    return { area, value, style };
  };
}

/** `isTyped` is for a workbook, in which the pupil types what on paper they would circle. */
export function questionTiles(
  text: WorksheetWords,
  settings: WorksheetSettings,
  questions: readonly Question[],
  slot: Size,
  isTyped: boolean,
): SquareTile {
  const { order } = settings;
  const form = formOfNumbers(settings.numbers);
  const width = inWholePixels(slot.width);
  const listOf = ({ puzzle, answer }: Question): string => {
    const missing = answer.flat().filter((_, cell) => puzzle.flat()[cell] === null);
    return text.use(missing.sort((a, b) => a - b).map((number) => writeNumber(number, form)));
  };
  const lists = hasList(settings) ? questions.map(listOf) : [];
  const linesAt = (size: number): number =>
    Math.max(
      0,
      ...lists.map((list) => wrapped(list, (width - MARGINS.left - 6) / size, estimatedWidth).length),
    );
  const listSize = LIST_SIZES.find((size) => linesAt(size) <= order - 1) ?? Math.min(...LIST_SIZES);
  const listRows = lists.length > 0 ? [inWholePixels(linesAt(listSize) * listSize * LEADING + 6)] : [];
  const listStyle: Style = { size: listSize, align: "Left", wrap: true };

  const prompts = promptsOf(text, settings, isTyped);
  const below = [...listRows, ...prompts.below.map(() => ROW)];
  const top = prompts.above ? ROW : ROW / 3;
  const room = slot.height - top - below.reduce((sum, row) => sum + row, 0) - 9;
  const widestSide = inWholePixels(
    (width - MARGINS.left - (isTyped ? MARGINS.forVerdict : MARGINS.right)) / order,
  );
  const height = Math.min(widestSide, inWholePixels(room / order));
  const ems = widestOf(questions, form) / FULLNESS;
  // Cells are square, unless long numbers would then be small.
  const side = Math.min(widestSide, Math.max(height, inWholePixels(14 * ems)));
  const inGrid = numberCells(form, { size: Math.floor(Math.min(height / 2, side / ems)) });
  const inBox = numberCells(form, { size: 11 });
  const grid = cellAt(1, 1, order, order);
  const columns = [MARGINS.left, ...new Array<number>(order).fill(side), width - MARGINS.left - order * side];
  const rows = [top, ...new Array<number>(order).fill(height), ...below];
  const promptRows = [0, ...prompts.below.map((_, index) => 1 + order + listRows.length + index)];

  return (question, label) => {
    const cells: Cell[] = [
      { area: cellAt(1, 0), value: label, style: LABEL },
      ...question.puzzle.flat().map((number, cell) => inGrid(cellOf(grid, cell), number)),
    ];
    if (lists.length > 0)
      cells.push({ area: cellAt(1 + order, 1, order + 1), value: listOf(question), style: listStyle });
    const lines = linesAround(grid, FRAME);
    const boxes = new Map<Prompt["asks"], Area>();
    [prompts.above, ...prompts.below].forEach((prompt, index) => {
      if (!prompt) return;
      const row = promptRows[index];
      const value = prompt.text(writeNumber(question.sum, form));
      if (!prompt.asks) return void cells.push({ area: cellAt(row, 1, order + 1), value, style: PROMPT });
      const box = cellAt(row, order);
      const isNumber = prompt.asks === "sum" || prompt.asks === "number";
      cells.push(
        { area: cellAt(row, 1, order - 1), value, style: PROMPT },
        isNumber ? inBox(box, null) : { area: box, value: "", style: PROMPT },
      );
      lines.unshift({ area: box, side: "bottom", pen: THIN });
      boxes.set(prompt.asks, box);
    });
    if (!isTyped) return { ...EMPTY, columns, rows, cells, lines };
    const verdict = cellAt(1, order + 1, 1, order);
    cells.push({ area: verdict, value: "", style: VERDICT });
    return {
      ...EMPTY,
      columns,
      rows,
      cells,
      lines,
      exercises: [exerciseOf(text, settings, question, { grid, boxes, verdict })],
    };
  };
}

const KEY_SIZE = 8;
const KEY_ROW = 11.25;
const KEY_CAPTION: Style = { size: KEY_SIZE, bold: true, align: "Left", verticalAlign: "Bottom" };
const KEY_NOTE: Style = { size: KEY_SIZE, align: "Left" };

/** The least that an answer's tile measures. */
export function answerSize(settings: WorksheetSettings, questions: readonly Question[]): Size {
  const { order, task, numbers } = settings;
  const side = (KEY_SIZE * widestOf(questions, formOfNumbers(numbers))) / FULLNESS + 1;
  return { width: Math.max(60, order * side), height: KEY_ROW * (2 + (task === "which" ? 1 : order)) + 6 };
}

/** The finished square, with what was given shaded, as in every key. "Which are magic?" needs only yes or no. */
export function answerTiles(
  text: WorksheetWords,
  { order, task, numbers }: WorksheetSettings,
  slot: Size,
): SquareTile {
  const form = formOfNumbers(numbers);
  const given = numberCells(form, { size: KEY_SIZE, ...GIVEN_IN_KEY });
  const found = numberCells(form, { size: KEY_SIZE });
  const columns = new Array<number>(order).fill(inWholePixels(slot.width / order));
  const grid = cellAt(1, 0, order, order);
  const band = (row: number, value: Value, style: Style): Cell => ({
    area: cellAt(row, 0, order),
    value,
    style,
  });
  return ({ puzzle, answer, sum }, label) => {
    const [asked, right] = [puzzle.flat(), answer.flat()];
    const caption = band(0, label, KEY_CAPTION);
    const sumNote = text.sum(writeNumber(sum, form));
    if (task === "which") {
      const isMagic = asked.every((number, cell) => number === right[cell]);
      const cells = [
        caption,
        band(1, isMagic ? text.yes : text.no, KEY_NOTE),
        band(2, isMagic ? sumNote : "", KEY_NOTE),
      ];
      return { ...EMPTY, columns, rows: [KEY_ROW, KEY_ROW, KEY_ROW], cells };
    }
    const square = right.map((number, cell) =>
      (asked[cell] === number ? given : found)(cellOf(grid, cell), number),
    );
    const cells = [caption, ...square, band(order + 1, sumNote, KEY_NOTE)];
    return {
      ...EMPTY,
      columns,
      rows: new Array<number>(order + 2).fill(KEY_ROW),
      cells,
      lines: linesAround(grid, THIN),
    };
  };
}
