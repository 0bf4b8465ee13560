import type { FillInLevel } from "../../engines/magic/worksheets/pupil";
import { addSheet, requireOpenStructure } from "../../excel/write";
import { action } from "../action";
import { freshSeed } from "../seed";
import { computeOrRefuse } from "./wording";
import { PUZZLES_PER_PAGE, worksheetPages } from "./worksheetPages";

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
  const sheet = await addSheet(visit, sheetNames.worksheets, worksheetPages(visit.words, fillIns, level));
  return { tone: "success", code: "worksheets", message: worksheets.done(count, pages, sheet.name) };
});
