import type { Grid } from "../../engines/sudoku/grid";
import { type Area, partOf } from "../../excel/address";
import { ACTIVE } from "../../excel/visit";
import {
  CENTRED,
  cellSize,
  hideGridlines,
  inWholePixels,
  innerLines,
  outline,
  style,
} from "../../excel/formatting";
import { PAGE, printAsPages } from "../../excel/printing";
import { type Operations, values } from "../../excel/operations";
import { addSheet, requireOpenStructure } from "../../excel/write";
import { compute } from "../../worker/compute";
import { action } from "../action";
import { freshSeed } from "../seed";
import { rowsOf } from "./frame";
import { type SudokuSettings, sudokuPreferences } from "./preferences";

// A title, nine rows and a gap; nine columns and a gap.
const SLOT = { rows: 11, columns: 10 };

interface Entry {
  readonly title: string;
  readonly grid: Grid;
}

/** Makes a sheet of puzzles to print, with the answers on pages of their own at the back. */
export const makeSudokuBook = action(async (visit) => {
  const text = visit.words.sudoku;
  const { loaded } = await visit.read(ACTIVE, { loaded: sudokuPreferences.query });
  const { level, symmetry, bookPuzzles, perPage } = sudokuPreferences.resolve(visit, loaded);
  await requireOpenStructure(visit);

  const recipes = Array.from({ length: bookPuzzles }, () => ({ level, symmetry, seed: freshSeed() }));
  const made = await compute(visit.task, "generateSudokus", recipes);
  const puzzles = made.map(({ puzzle }, index) => ({
    title: text.bookPuzzle(index + 1, text.levels[level]),
    grid: puzzle,
  }));
  const answers = made.map(({ solution }, index) => ({ title: text.bookAnswer(index + 1), grid: solution }));

  const pages = [...inPages(puzzles, perPage), ...inPages(answers, perPage)];
  const sheet = await addSheet(visit, text.bookSheetName, drawPages(pages, perPage));
  return { tone: "success", code: "book", message: text.bookDone(sheet.name, bookPuzzles, pages.length) };
});

function gridLines(grid: Area): Operations {
  const boxes = [grid, partOf(grid, 3, 0, 3, 9), partOf(grid, 0, 3, 9, 3)];
  return [
    innerLines(grid, { weight: "Thin", color: "#9a9a9a" }),
    boxes.map((area) => outline(area, { weight: "Medium", color: "#000000" })),
  ];
}

function inPages(entries: Entry[], perPage: number): Entry[][] {
  return Array.from({ length: Math.ceil(entries.length / perPage) }, (_, page) =>
    entries.slice(page * perPage, (page + 1) * perPage),
  );
}

function drawPages(pages: Entry[][], perPage: SudokuSettings["perPage"]): Operations {
  const across = perPage > 2 ? 2 : 1;
  const pageRows = (perPage / across) * SLOT.rows;
  const whole: Area = {
    row: 0,
    column: 0,
    rows: pages.length * pageRows,
    columns: across * SLOT.columns - 1,
  };
  const size = inWholePixels(Math.min(PAGE.width / whole.columns, PAGE.height / pageRows));

  const draw = ({ title, grid }: Entry, page: number, slot: number): Operations => {
    const top = partOf(
      whole,
      page * pageRows + Math.floor(slot / across) * SLOT.rows,
      (slot % across) * SLOT.columns,
    );
    const cells = partOf(top, 1, 0, 9, 9);
    return [
      values(top, [[title]]),
      style(top, { align: "Left", verticalAlign: "Bottom", bold: true, size: 11 }),
      values(cells, rowsOf(grid)),
      gridLines(cells),
    ];
  };
  return [
    hideGridlines,
    cellSize(whole, { width: size, height: size }),
    style(whole, { ...CENTRED, size: Math.round(size * 0.6) }),
    printAsPages(whole, pageRows),
    pages.map((entries, page) => entries.map((entry, slot) => draw(entry, page, slot))),
  ];
}
