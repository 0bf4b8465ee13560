import type { FillInLevel } from "../../engines/magic/worksheets/pupil";
import { drawPages } from "../../excel/pages";
import { addSheet, requireOpenStructure } from "../../excel/write";
import { PUZZLES_PER_PAGE, worksheetPages } from "../../sheet/magic/worksheets";
import { PAPERS } from "../../sheet/paper";
import { action } from "../action";
import { freshSeed } from "../seed";
import { computeOrRefuse } from "./compute";

export const WORKSHEET_ORDERS = [3, 4, 5] as const;
export const MOST_PAGES = 10;

export interface WorksheetChoice {
  readonly order: number;
  readonly level: FillInLevel;
  /** Pages of puzzles. As many pages of answers follow. */
  readonly pages: number;
}

export const makeMagicWorksheets = action(async (visit, { order, level, pages }: WorksheetChoice) => {
  await requireOpenStructure(visit);
  visit.commit();
  const count = pages * PUZZLES_PER_PAGE;
  const fillIns = await computeOrRefuse(visit, "makeMagicFillIns", {
    order,
    level,
    count,
    seed: freshSeed(),
  });
  const { worksheets, sheetNames } = visit.words.magic;
  const { operations } = drawPages(worksheetPages(visit.words, PAPERS.a4, fillIns, level), PAPERS.a4);
  const sheet = await addSheet(visit, sheetNames.worksheets, operations);
  return { tone: "success", code: "worksheets", message: worksheets.done(count, pages, sheet.name) };
});
