import { startsWithWorkbook, stopStartingWithWorkbook } from "../../../excel/addin";
import { allSheetIds, sheetsWith } from "../../../excel/ownSheet";
import { Refusal } from "../../../excel/refusal";
import type { ActionContext } from "../../../excel/actionContext";
import { GAME_KEY } from "../sheet/key";

/** A workbook that starts the add-in shows an error to anyone who lacks it, so it does that only while it has a game. */
export async function stopStartingIfNoGame(context: ActionContext): Promise<void> {
  if (!(await startsWithWorkbook())) return;
  // Any sheet will do, and the one that the action began on may be gone.
  const ask: ActionContext["send"] = (find, query) => context.retryAfterEdit(() => context.send(find, query));
  const anySheet = (sheets: Excel.WorksheetCollection): Excel.Worksheet => sheets.getActiveWorksheet();
  try {
    const games = await ask(anySheet, sheetsWith(GAME_KEY, await ask(anySheet, allSheetIds)));
    if (games.length === 0) stopStartingWithWorkbook();
  } catch (error) {
    // The next start looks again.
    if (!(error instanceof Refusal)) throw error;
  }
}
