import { activate } from "../../../excel/operations";
import { askForPaper, drawPages } from "../../../excel/pages";
import type { Sheet } from "../../../excel/queries";
import { addSheet, requireOpenStructure, write } from "../../../excel/write";
import { worksheetWords } from "../words/worksheets";
import {
  WORKSHEET_DEFAULTS,
  type WorksheetSettings,
  type Worksheets,
  requestOf,
  worksheetSettingsSchema,
} from "../sheet/worksheetSettings";
import { worksheetPages, worksheetSummary } from "../sheet/worksheets";
import type { Page } from "../../../print/layout/paginate";
import { PAPERS, paperFor } from "../../../print/layout/paper";
import { compute } from "../../../common/worker/compute";
import { action } from "../../../excel/actions/action";
import { handOver, withOrder } from "../../../excel/actions/handOver";
import type { Outcome } from "../../../excel/actions/outcome";
import { preferences } from "../../../excel/actions/preferences";
import { freshSeed } from "../../../common/seed";
import { WORKSHEETS_ORDER } from "../print/orders";

export const worksheetPreferences = preferences<WorksheetSettings>(
  "cellPuzzles.magic.worksheets",
  worksheetSettingsSchema,
  {
    ...WORKSHEET_DEFAULTS,
    paper: paperFor(globalThis.navigator?.language ?? ""),
  },
);

/** Adds a sheet of the pupils' pages, and another for the key. */
export const makeWorksheetSheets = action(async (context, worksheets: Worksheets) => {
  const { words } = context;
  const text = worksheetWords(words);
  const questions = await withOrder(context, WORKSHEETS_ORDER, { kind: "magic", worksheets }, async () => {
    await requireOpenStructure(context);
    context.commit();
    return compute(context.task, "makeMagicWorksheets", requestOf(worksheets));
  });
  const paper = PAPERS[worksheets.paper];
  const pages = worksheetPages(words, worksheets, questions);
  const add = async (name: string, part: Page[]): Promise<Sheet> => {
    const sheet = await addSheet(context, name, drawPages(part, paper).operations);
    await askForPaper(context, sheet, paper);
    return sheet;
  };
  const pupils = await add(text.sheetName, pages.pupils);
  const key = await add(text.keySheetName, pages.key);
  await write(context, pupils, activate);
  return {
    tone: "success",
    code: "worksheets",
    message: worksheetSummary(words, pages, text.onSheets(pupils.name, key.name)),
  };
});

export type WorksheetsOutput = "sheet" | "pdf" | "xlsx";

// A sheet, a PDF and a workbook that are made one after another have the same questions. Asking for one again starts anew.
let set = { seed: freshSeed(), made: new Set<WorksheetsOutput>() };

/** Makes the worksheets that the pane shows. */
export async function makeMagicWorksheets(output: WorksheetsOutput): Promise<Outcome> {
  if (set.made.has(output)) set = { seed: freshSeed(), made: new Set() };
  const { seed, made } = set;
  const worksheets = { ...worksheetPreferences.current.get(), seed };
  const outcome = await (output === "sheet"
    ? makeWorksheetSheets(worksheets)
    : handOver(WORKSHEETS_ORDER, { kind: "magic", worksheets }, output));
  if (outcome.tone === "success") made.add(output);
  return outcome;
}
