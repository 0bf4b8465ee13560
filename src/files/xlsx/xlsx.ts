// A workbook that prints as the PDF does, and checks its exercises with no add-in and no macro.
import type { Cell, ConditionalFormattingRule, DataValidation, Worksheet } from "exceljs";
import type { ReportProgress } from "../../engines/progress";
import { type Area, addressOf, bounding, cellCount } from "../../sheet/area";
import { shifted } from "../../sheet/compose";
import type { Exercise } from "../../sheet/exercise";
import { inCells, keyOf } from "../../sheet/inCells";
import { type Layout, contentOf } from "../../sheet/layout";
import { type Page, type Printout, inSameColumns, layoutOf } from "../../sheet/paginate";
import type { Paper } from "../../sheet/paper";
import { amended } from "./amend";
import { clashesOf, verdictFormula } from "./formulas";
import { type StyleMaker, colourOf, pensOf, styleMaker } from "./styles";

// A width counts digits of the default font. Arial 10's are 5.25 points on a screen, and 5.56 on paper.
const POINTS_PER_DIGIT = 5.4;
const POINTS_PER_INCH = 72;
const COLUMNS_IN_A_SHEET = 16_384;
// Excel's numbers for them. It has none for 6×9.
const PAPER_SIZES = { letter: 1, a4: 9, b5: 13, "6x9": undefined };
// More would make typing slow, with all their conditional formats.
const MOST_EXERCISES_ON_A_SHEET = 300;

const CLASH = {
  font: { bold: true, color: colourOf("#a80000") },
  fill: { type: "pattern", pattern: "solid", bgColor: colourOf("#ffd2d2") },
} as const;

export async function writeXlsx(printout: Printout, report?: ReportProgress): Promise<Uint8Array> {
  const { title, paper, parts } = printout;
  const { default: ExcelJS } = await import(/* webpackChunkName: "exceljs" */ "exceljs");
  const workbook = new ExcelJS.Workbook();
  Object.assign(workbook, { title, creator: "Cell Puzzles", lastModifiedBy: "Cell Puzzles" });
  workbook.calcProperties.fullCalcOnLoad = true;
  const styleOf = styleMaker();
  const pageCount = parts.reduce((count, { pages }) => count + pages.length, 0);
  let pagesDone = 0;

  for (const { name, pages } of parts) {
    for (const [index, group] of inSameColumns(pages).flatMap(inSheets).entries()) {
      const sheet = workbook.addWorksheet(index === 0 ? name : `${name} ${index + 1}`, {
        views: [{ showGridLines: false }],
      });
      const { columns } = group[0];
      sheet.columns = columns.map((width) => ({ width: width / POINTS_PER_DIGIT }));
      const addExercise = exerciseAdder(sheet, columns.length + 1);
      let rowCount = 0;
      for (const page of group) {
        report?.(pagesDone++, pageCount);
        if (rowCount > 0) sheet.getRow(rowCount).addPageBreak(1, COLUMNS_IN_A_SHEET);
        const layout = shifted(inCells(layoutOf(page)), rowCount, 0);
        for (const height of layout.rows) sheet.getRow(++rowCount).height = height;
        drawCells(sheet, layout, styleOf);
        layout.exercises.forEach(addExercise);
      }
      setUpPrinting(sheet, paper, { row: 0, column: 0, rows: rowCount, columns: columns.length });
      // With no password, so that a teacher can lift it.
      await sheet.protect("", {});
    }
  }
  return amended(
    new Uint8Array(await workbook.xlsx.writeBuffer()),
    PAPER_SIZES[paper.name] ? undefined : paper,
  );
}

function inSheets(pages: Page[]): Page[][] {
  const perPage = layoutOf(pages[pages.length >> 1]).exercises.length;
  const most = Math.min(pages.length, Math.ceil(MOST_EXERCISES_ON_A_SHEET / perPage));
  return Array.from({ length: Math.ceil(pages.length / most) }, (_, at) =>
    pages.slice(at * most, (at + 1) * most),
  );
}

const cellAt = (sheet: Worksheet, { row, column }: Pick<Area, "row" | "column">): Cell =>
  sheet.getRow(row + 1).getCell(column + 1);

function drawCells(sheet: Worksheet, { cells, lines, exercises }: Layout, styleOf: StyleMaker): void {
  const pens = pensOf(lines);
  const open = new Set(exercises.flatMap(({ blanks }) => blanks.map(keyOf)));
  for (const { area } of cells) if (cellCount(area) > 1) sheet.mergeCellsWithoutStyle(addressOf(area));
  for (const edges of pens.values()) cellAt(sheet, edges).style = styleOf(undefined, edges, false);
  for (const { area, value, style } of cells) {
    const cell = cellAt(sheet, area);
    if (value !== "") cell.value = contentOf(value);
    cell.style = styleOf(style, pens.get(keyOf(area)), open.has(keyOf(area)));
  }
}

/** Rules that are too long for their verdict's cell go into `hiddenColumn`, outside the print area. */
function exerciseAdder(sheet: Worksheet, hiddenColumn: number): (exercise: Exercise) => void {
  let spilled = 0;
  const spill = (formula: string): string => {
    const cell = cellAt(sheet, { row: spilled++, column: hiddenColumn });
    cell.value = { formula };
    sheet.getColumn(hiddenColumn + 1).hidden = true;
    return cell.address;
  };
  let priority = 0;
  return (exercise) => {
    cellAt(sheet, exercise.verdict).value = { formula: verdictFormula(exercise, spill), result: "" };
    // The library's types leave out the one way to give a whole range a single rule.
    const { dataValidations } = sheet as unknown as {
      dataValidations: { add(range: string, rule: DataValidation): void };
    };
    if (exercise.blanks.length > 0)
      dataValidations.add(addressOf(bounding(exercise.blanks)), validationOf(exercise));
    for (const { areas, formula } of clashesOf(exercise)) {
      // The library stores a style again for each rule that has one, so the others point at the workbook's first.
      const look = ++priority === 1 ? { style: CLASH } : { dxfId: 0 };
      const rule = {
        type: "expression",
        formulae: [formula],
        priority,
        ...look,
      } as ConditionalFormattingRule;
      sheet.addConditionalFormatting({ ref: areas.map(addressOf).join(" "), rules: [rule] });
    }
  };
}

const LARGEST_NUMBER = 1e15;

function validationOf({ accepts, words }: Exercise): DataValidation {
  const common = { allowBlank: true, showErrorMessage: true, error: words.refused };
  switch (accepts.kind) {
    case "whole":
      return { ...common, type: "whole", operator: "between", formulae: [accepts.min, accepts.max] };
    case "number":
      return { ...common, type: "decimal", operator: "between", formulae: [-LARGEST_NUMBER, LARGEST_NUMBER] };
    case "choice":
      return { ...common, type: "list", formulae: [`"${accepts.choices.join(",")}"`] };
  }
}

function setUpPrinting(sheet: Worksheet, paper: Paper, area: Area): void {
  const margin = paper.sheetMargin / POINTS_PER_INCH;
  Object.assign(sheet.pageSetup, {
    paperSize: PAPER_SIZES[paper.name],
    orientation: "portrait",
    horizontalCentered: true,
    verticalCentered: true,
    margins: { left: margin, right: margin, top: margin, bottom: margin, header: 0, footer: 0 },
    // The library anchors only the columns.
    printArea: addressOf(area).replace(/\d+/g, "$$$&"),
  });
}
