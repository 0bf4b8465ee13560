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
import { PAPERS } from "../../../print/layout/paper";
import { compute } from "../../../common/worker/compute";
import { action } from "../../../excel/actions/action";
import { handOver, usualPaper, withOrder } from "../../../excel/actions/handOver";
import type { Outcome } from "../../../excel/actions/outcome";
import { preferences } from "../../../excel/actions/preferences";
import { editions } from "../../../print/edition";
import { WORKSHEETS_ORDER } from "../print/orders";

export const worksheetPreferences = preferences<WorksheetSettings>(
  "cellPuzzles.magic.worksheets",
  worksheetSettingsSchema,
  {
    ...WORKSHEET_DEFAULTS,
    paper: usualPaper(),
  },
);

/** Adds a sheet of the pupils' pages, and another for the key. */
export const makeWorksheetSheets = action(async (context, worksheets: Worksheets) => {
  const { words } = context;
  const text = worksheetWords(words);
  const questions = await withOrder(context, WORKSHEETS_ORDER, { kind: "magic", worksheets }, async () => {
    await requireOpenStructure(context);
    context.commit();
    return compute(context.task, "magic.makeWorksheets", requestOf(worksheets));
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

export const worksheetEditions = editions();

/** Makes the worksheets that the pane shows. */
export const makeMagicWorksheets = (output: "sheet" | "pdf" | "xlsx"): Promise<Outcome> =>
  worksheetEditions.make(output, (seed) => {
    const worksheets = { ...worksheetPreferences.current.get(), seed };
    return output === "sheet"
      ? makeWorksheetSheets(worksheets)
      : handOver(WORKSHEETS_ORDER, { kind: "magic", worksheets }, output);
  });
