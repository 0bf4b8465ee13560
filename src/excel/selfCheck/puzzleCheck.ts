// Each check does a job with the code that the ribbon runs, then reads the cells back. It throws if they are wrong.
import { type Area, addressOf, areaOf } from "../address";
import { lastSelectedSheetId } from "../events";
import { activate, select } from "../operations";
import { type CellValue, type Sheet, valuesIn } from "../queries";
import type { ActionContext } from "../actionContext";
import { write } from "../write";
import type { Words } from "../../common/words";
import type { Translations } from "../../common/words/translated";

/** A puzzle's part of the self-check. */
export interface PuzzleSelfCheck {
  readonly name: Translations;
  /** It makes the scratch sheet its own, so it comes after the others. */
  readonly takesSheet?: boolean;
  /** Adds the puzzle's handlers of Excel's events, before the self-check tries one. */
  listen?(context: ActionContext): Promise<unknown>;
  run(context: ActionContext, sheet: Sheet): Promise<void>;
}

const OFF_BOARD = areaOf("M13");

export const mismatch = (words: Words, area: Area): Error =>
  new Error(words.help.lines.mismatch(addressOf(area)));

export async function requireValues(
  context: ActionContext,
  sheet: Sheet,
  area: Area,
  expected: CellValue[][],
): Promise<void> {
  const { found } = await context.read(sheet, { found: valuesIn(area) });
  if (JSON.stringify(found) !== JSON.stringify(expected)) throw mismatch(context.words, area);
}

const EVENT_PATIENCE_MS = 10_000;
const POLL_MS = 50;

export async function selectionEvent(context: ActionContext, sheet: Sheet): Promise<void> {
  await write(context, sheet, [activate, select([OFF_BOARD])]);
  for (let waited = 0; lastSelectedSheetId() !== sheet.id; waited += POLL_MS) {
    if (waited > EVENT_PATIENCE_MS) throw new Error(context.words.help.lines.noEvent);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}
