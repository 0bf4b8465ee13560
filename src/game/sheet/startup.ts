import type { ActionContext } from "../../excel/actionContext";
import { startsWithWorkbook, stopStartingWithWorkbook } from "../../excel/addin";
import { allSheetIds, onSheet } from "../../excel/ownSheet";
import { each, sheetFacts } from "../../excel/queries";
import { Refusal } from "../../excel/refusal";

/** The custom property in which a puzzle saves its sheet's game, unless it reserves the whole sheet. */
const GAME_KEY = /^cellpuzzles\.\w+\.game$/;

/** A workbook that starts the add-in shows an error to anyone who lacks it, so it does that only while it has a game. */
export async function stopStartingIfNoGame(context: ActionContext): Promise<void> {
  if (!(await startsWithWorkbook())) return;
  // Any sheet will do, and the one that the action began on may be gone.
  const ask: ActionContext["send"] = (find, query) => context.retryAfterEdit(() => context.send(find, query));
  const anySheet = (sheets: Excel.WorksheetCollection): Excel.Worksheet => sheets.getActiveWorksheet();
  try {
    const ids = await ask(anySheet, allSheetIds);
    const sheets = await ask(anySheet, each(ids.map((id) => onSheet(id, sheetFacts))));
    const hasGame = sheets.some(
      (sheet) => context.reservation(sheet) || sheet.propertyKeys.some((key) => GAME_KEY.test(key)),
    );
    if (!hasGame) stopStartingWithWorkbook();
  } catch (error) {
    // The next start looks again.
    if (!(error instanceof Refusal)) throw error;
  }
}
