// A sheet with each worksheet function at work: its formula as text, its input, and the formula itself.
import { action } from "../actions/action";
import { type Area, WHOLE_SHEET, addressOf, partOf } from "../address";
import { cellSize, style } from "../formatting";
import type { FunctionSpec } from "../functions/spec";
import { type Operations, blockAt, values } from "../operations";
import { addSheet } from "../write";
import { sharingWords } from "./words";

const [INPUT_COLUMN, RESULT_COLUMN] = [1, 6];
const FIRST_ROW = 3;
const INPUT = { fill: "#FFF4CE", color: "#000000" };

const at = (row: number, column: number, rows = 1, columns = 1): Area =>
  partOf(WHOLE_SHEET, row, column, rows, columns);

const inputOf = (line: string): (string | number)[] =>
  line.split(" ").map((cell) => (cell === "." ? "" : /^\d$/.test(cell) ? Number(cell) : cell));

export const showExamples = action(async (context, functions: readonly FunctionSpec[]) => {
  const text = sharingWords(context.words).examples;
  const operations: Operations[] = [
    values(at(0, INPUT_COLUMN), [[text.title], [text.note]]),
    style(at(0, INPUT_COLUMN), { bold: true, size: 16 }),
    cellSize(at(0, 0), { width: 15 }),
    cellSize(at(0, INPUT_COLUMN, 1, RESULT_COLUMN - INPUT_COLUMN), { width: 33 }),
    cellSize(at(0, RESULT_COLUMN), { width: 96 }),
  ];
  let row = FIRST_ROW;
  for (const { name, description, example } of functions) {
    if (!example) continue;
    const { cells = [], rest = "", rows = cells.length } = example;
    const input = cells.length > 0 && blockAt(at(row + 2, INPUT_COLUMN), cells.map(inputOf));
    const formula = `=PUZZLE.${name}(${input ? addressOf(input.area) : ""}${rest})`;
    operations.push(
      values(at(row, INPUT_COLUMN), [[formula], [description[context.words.language]]]),
      style(at(row, INPUT_COLUMN), { bold: true }),
      input && values(input.area, input.rows),
      // A line of text runs on over the cells to its right.
      input &&
        style(input.area.columns > 1 ? input.area : { ...input.area, columns: 4 }, {
          ...INPUT,
          align: input.area.columns > 1 ? "Center" : "Left",
        }),
      values(at(row + 2, RESULT_COLUMN), [[{ formula }]]),
    );
    row += rows + 4;
  }
  const sheet = await addSheet(context, text.sheetName, operations);
  return { tone: "success", code: "examples", message: text.done(sheet.name) };
});
