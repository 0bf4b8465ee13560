// Brings a game and its sheet into agreement, and keeps trying until they are.
import type { ActionContext } from "../../excel/actionContext";
import { action } from "../../excel/actions/action";
import { latestOutcome } from "../../excel/actions/activity";
import type { Outcome } from "../../excel/actions/outcome";
import type { Sheet } from "../../excel/queries";
import { Refusal } from "../../excel/refusal";
import { isFault } from "../../excel/roundTrip";
import type { KnownSheet } from "./adapter";
import type { SheetSync } from "./sync";
import { syncWords } from "./words";
import type { AnyGame } from "../record";
import { NO_MESSAGE } from "../../excel/actions/background";

declare module "../../excel/actions/outcome" {
  interface OutcomeCodes {
    sheetSync: "behind";
  }
}

export const retryDelays = { firstMs: 500, longestMs: 30_000 };

// One failure is soon mended, and not worth a message.
const FAILURES_BEFORE_TELLING = 2;

interface RetryState {
  running?: Promise<void>;
  /** Whether something has happened since the running attempt last looked. */
  isWanted: boolean;
  failures: number;
  timer?: ReturnType<typeof setTimeout>;
}

/**
 * Gives the function that does it for one sheet, which resolves once that is done, or has failed and is to be tried
 * again. `afterwards` runs while the sheet is still locked.
 */
export function catchingUp<Game extends AnyGame, Details, Loaded extends { readonly sheet: Sheet }>(
  sync: SheetSync<Game, Details, Loaded>,
  afterwards?: (context: ActionContext, known: KnownSheet<Game, Details>) => Promise<void>,
): (sheetId: string) => Promise<void> {
  const { sheets } = sync;
  const retryStates = new Map<string, RetryState>();

  /** It holds the sheet until no move is waiting, so that a command that is given meanwhile sees them all. */
  async function syncSheet(context: ActionContext, sheetId: string, retries: RetryState): Promise<void> {
    while (retries.isWanted) {
      retries.isWanted = false;
      // A mere picture is drawn again only for a move, or Excel's Undo could never get past it.
      if (!sync.adapter.isTyped && !sheets.get(sheetId)?.hasUnsavedMoves) continue;
      const known = await sync.current(context, sheetId);
      if (!known || known.status === "moved") continue;
      await sync.update(context, sheetId, { isJustRead: true });
      await afterwards?.(context, known);
      // The write has come upon an edit that no event has told of.
      retries.isWanted ||= sheets.get(sheetId)?.hasUnreadEdits === true;
    }
  }

  const attempt = action(
    async (context, sheetId: string, retries: RetryState): Promise<Outcome> => {
      context.commit();
      context.origin.sheetId = sheetId;
      try {
        await sync.exclusively(context, sheetId, () => syncSheet(context, sheetId, retries));
        retries.failures = 0;
        if (latestOutcome.get()?.code === "behind") latestOutcome.set(undefined);
        return { ...NO_MESSAGE, tone: "warning" };
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (isFault(error, "sheet-gone")) sheets.forget(sheetId);
        const known = sheets.get(sheetId);
        retries.isWanted = false;
        if (known || isFault(error, "excel-error", "timeout")) {
          const wait = Math.min(retryDelays.longestMs, retryDelays.firstMs * 2 ** retries.failures++);
          retries.timer = setTimeout(() => void catchUp(sheetId), wait);
        }
        const isDue = known?.hasUnsavedMoves && retries.failures === FAILURES_BEFORE_TELLING;
        return isDue
          ? { tone: "warning", code: "behind", message: syncWords(context.words).behind(error.message) }
          : NO_MESSAGE;
      }
    },
    { background: true },
  );

  function catchUp(sheetId: string): Promise<void> {
    const retries = retryStates.get(sheetId) ?? { isWanted: false, failures: 0 };
    retryStates.set(sheetId, retries);
    clearTimeout(retries.timer);
    retries.isWanted = true;
    return (retries.running ??= attempt(sheetId, retries).then(({ code }) => {
      retries.running = undefined;
      return retries.isWanted && code !== "unexpected" ? catchUp(sheetId) : undefined;
    }));
  }

  return catchUp;
}
