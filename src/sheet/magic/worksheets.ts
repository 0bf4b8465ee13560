// A page has a title, a line for the pupil's name, the rule, and three shelves of two puzzles. Each puzzle has
// its number above it and the missing numbers below.
import type { FillIn } from "../../engines/magic/worksheets/fillIns";
import type { FillInLevel } from "../../engines/magic/worksheets/pupil";
import type { Words } from "../../i18n";
import { type Area, cellOf } from "../area";
import { type Band, withBands } from "../compose";
import { nameAndDate, space, textBand } from "../headings";
import { EMPTY, type Layout, type Pen, type Style, inWholePixels } from "../layout";
import { type Page, arrangementOf, paginate } from "../paginate";
import type { Paper } from "../paper";

export const PUZZLES_PER_PAGE = 6;

const GRID = 138;
// Two bold digits must fit with room to spare, or Excel shows ##.
const DIGITS_TO_CELL = 0.47;

const THIN: Pen = { width: 0.5, color: "#595959" };
const FRAME: Pen = { width: 1.5, color: "#000000" };
const TITLE: Style = { size: 18, bold: true };
const NOTE: Style = { size: 12, align: "Left", wrap: true };
const NUMBER: Style = { size: 11, bold: true, align: "Left", verticalAlign: "Bottom" };
const BANK: Style = { size: 9, align: "Left", wrap: true };

export function worksheetPages(
  words: Words,
  paper: Paper,
  fillIns: readonly FillIn[],
  level: FillInLevel,
): Page[] {
  const [{ answer, sum }] = fillIns;
  const order = answer.length;
  const text = words.magic.worksheets;
  const subject = text.subject(order, text.levels[level]);
  const side = inWholePixels(GRID / order);
  const plain: Style = { size: Math.floor(side * DIGITS_TO_CELL) };
  const found: Style = { ...plain, bold: true, fill: "#E7E7E7" };

  const tile = (fillIn: FillIn, index: number, isAnswer: boolean): Layout => {
    const givens = fillIn.puzzle.flat();
    const numbers = fillIn.answer.flat();
    const missing = numbers.filter((_, cell) => givens[cell] === null).sort((a, b) => a - b);
    const grid: Area = { row: 0, column: 0, rows: order, columns: order };
    const sides = new Array<number>(order).fill(side);
    const square: Layout = {
      ...EMPTY,
      columns: sides,
      rows: sides,
      cells: givens.map((given, cell) => ({
        area: cellOf(grid, cell),
        value: isAnswer ? numbers[cell] : (given ?? ""),
        style: isAnswer && given === null ? found : plain,
      })),
      lines: [
        { area: grid, side: "between", pen: THIN },
        { area: grid, side: "around", pen: FRAME },
      ],
    };
    const bank = textBand(isAnswer ? "" : text.missing(missing), 30, BANK);
    return withBands(square, [textBand(words.magic.numbered(index + 1), 18, NUMBER)], [bank]);
  };
  const heading = (title: string, middle: Band, note: string): Band[] => [
    textBand(title, 30, TITLE),
    middle,
    textBand(note, 48, NOTE),
  ];
  const arrangement = arrangementOf(PUZZLES_PER_PAGE);
  const puzzles = {
    ...arrangement,
    heading: heading(text.title(subject), nameAndDate(text.name, text.date), text.rule(order * order, sum)),
    tiles: fillIns.map((fillIn, index) => () => tile(fillIn, index, false)),
  };
  const answers = {
    ...arrangement,
    heading: heading(text.answersTitle(subject), space(27), text.answersNote(sum)),
    tiles: fillIns.map((fillIn, index) => () => tile(fillIn, index, true)),
  };
  return paginate(paper, [puzzles, answers], "");
}
