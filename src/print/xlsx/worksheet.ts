// Pages, one under another, as the cells and rules of one sheet.
import { type Area, addressOf, bounding, cellCount, cellOf } from "../layout/area";
import { shifted } from "../layout/compose";
import type { WorkbookExercise } from "../layout/exercise";
import { inCells, cornerKeyOf, withBlanksUnderPrompts } from "../layout/inCells";
import { type Layout, type Value, contentOf } from "../layout/layout";
import { type Page, layoutOf } from "../layout/paginate";
import { anchorsOf } from "./drawing";
import { clashesOf, verdictFormula } from "./formulas";
import type { Cell, CellStyle, DataValidation, MergeRange, WriteSheet } from "./library";
import { type StyleMaker, colourOf, pensOf } from "./styles";

// A column's width counts digits of the workbook's default font, so where a wider font stands in for that one, each
// page spills onto a second. Verdana's digits are as wide as those of DejaVu Sans, the widest usual stand-in.
export const MEASURING_FONT = { name: "Verdana", size: 10, family: 2 };
// They are 6 points on a screen, and 6.36 on paper.
const POINTS_PER_DIGIT = 6.18;

const CLASH: CellStyle = {
  font: { bold: true, color: colourOf("#a80000") },
  fill: { type: "pattern", pattern: "solid", bgColor: colourOf("#ffd2d2") },
};

type Contents = Required<
  Pick<
    WriteSheet,
    "cells" | "columns" | "conditionalRules" | "dataValidations" | "merges" | "rowBreaks" | "rowDefs"
  >
>;

export interface DrawnSheet {
  readonly contents: Contents;
  /** What the pages cover. */
  readonly area: Area;
  /** Those that say where their grids are, in the sheet's own cells. */
  readonly exercises: readonly WorkbookExercise[];
  /** Its free shapes, for `drawingOf`. */
  readonly anchors: readonly string[];
}

/** The pages share their columns. */
export function worksheetOfPages(
  pages: readonly Page[],
  styleOf: StyleMaker,
  onPage: () => void,
): DrawnSheet {
  const { columns } = pages[0];
  const sheet: Contents = {
    cells: new Map(),
    columns: columns.map((width) => ({ width: width / POINTS_PER_DIGIT })),
    conditionalRules: [],
    dataValidations: [],
    merges: [],
    rowBreaks: [],
    rowDefs: new Map(),
  };
  const addExercise = exerciseAdder(sheet);
  const exercises: WorkbookExercise[] = [];
  const anchors: string[] = [];
  let rows = 0;
  for (const page of pages) {
    onPage();
    if (rows > 0) sheet.rowBreaks.push(rows - 1);
    const plain = withBlanksUnderPrompts(inCells(layoutOf(page)));
    anchors.push(...anchorsOf(plain, rows, anchors.length));
    const layout = shifted(plain, rows, 0);
    for (const height of layout.rows) sheet.rowDefs.set(rows++, { height });
    drawCells(sheet, layout, styleOf);
    layout.exercises.forEach(addExercise);
    exercises.push(...layout.exercises.filter(({ grid }) => grid));
  }
  return { contents: sheet, area: { row: 0, column: 0, rows, columns: columns.length }, exercises, anchors };
}

const placeOf = ({ row, column }: Pick<Area, "row" | "column">): string => `${row},${column}`;

const mergeOf = ({ row, column, rows, columns }: Area): MergeRange => ({
  startRow: row,
  startCol: column,
  endRow: row + rows - 1,
  endCol: column + columns - 1,
});

function filled(value: Value, style: CellStyle): Partial<Cell> {
  if (typeof value === "object" && value.formula) return { formula: value.formula, style };
  const content = contentOf(value);
  if (typeof content === "number") return { value: content, style };
  // In the file, `_x0041_` stands for A. And the library would write `#N/A` as an error, unless it is rich text.
  const text = content.replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_");
  if (text.startsWith("#")) return { richText: [{ text, font: style.font }], style };
  return { value: text || null, style };
}

function drawCells(sheet: Contents, { cells, lines, exercises }: Layout, styleOf: StyleMaker): void {
  const pens = pensOf(lines);
  const open = new Set(exercises.flatMap(({ blanks }) => blanks.map(cornerKeyOf)));
  for (const edges of pens.values())
    sheet.cells.set(placeOf(edges), { style: styleOf(undefined, edges, false) });
  for (const { area, value, style } of cells) {
    const isOpen = style.isPrompt === true || open.has(cornerKeyOf(area));
    sheet.cells.set(placeOf(area), filled(value, styleOf(style, pens.get(cornerKeyOf(area)), isOpen)));
    if (cellCount(area) === 1) continue;
    sheet.merges.push(mergeOf(area));
    // Excel keeps a lock for each cell of a merge, so all of them are opened.
    for (let index = 1; isOpen && index < cellCount(area); index++) {
      const part = cellOf(area, index);
      sheet.cells.set(placeOf(part), { style: styleOf(style, pens.get(cornerKeyOf(part)), true) });
    }
  }
}

/** Rules that are too long for their verdict's cell go into a hidden column, outside the print area. */
function exerciseAdder(sheet: Contents): (exercise: WorkbookExercise) => void {
  const { cells, columns, conditionalRules, dataValidations } = sheet;
  const column = columns.length + 1;
  let spilled = 0;
  const spill = (formula: string): string => {
    if (spilled === 0) columns.push({}, { hidden: true, width: 9 });
    const area = { row: spilled++, column, rows: 1, columns: 1 };
    cells.set(placeOf(area), { formula });
    return addressOf(area);
  };
  return (exercise) => {
    const verdict = placeOf(exercise.verdict);
    const formula = verdictFormula(exercise, spill);
    cells.set(verdict, { style: cells.get(verdict)?.style, formula, formulaResult: "" });
    if (exercise.blanks.length > 0) dataValidations.push(validationOf(exercise));
    for (const { areas, formula } of clashesOf(exercise)) {
      const [range, priority] = [areas.map(addressOf).join(" "), conditionalRules.length + 1];
      conditionalRules.push({ type: "expression", range, formula, priority, style: CLASH });
    }
    const { signs = [], blanks } = exercise;
    signs.forEach((sign, index) => {
      const [range, priority] = [blanks.map(addressOf).join(" "), conditionalRules.length + 1];
      conditionalRules.push({
        type: "cellIs",
        operator: "equal",
        range,
        formula: String(index + 1),
        priority,
        style: { numFmt: `"${sign}"` },
      });
    });
  };
}

const LARGEST_NUMBER = 1e15;

function validationOf({ blanks, accepts, words }: WorkbookExercise): DataValidation {
  const range = addressOf(bounding(blanks));
  const common = { range, allowBlank: true, showErrorMessage: true, errorMessage: words.refused };
  const between = (type: "whole" | "decimal", min: number, max: number): DataValidation => ({
    ...common,
    type,
    operator: "between",
    formula1: String(min),
    formula2: String(max),
  });
  switch (accepts.kind) {
    case "whole":
      return between("whole", accepts.min, accepts.max);
    case "number":
      return between("decimal", -LARGEST_NUMBER, LARGEST_NUMBER);
    case "choice":
      return { ...common, type: "list", values: [...accepts.choices] };
  }
}
