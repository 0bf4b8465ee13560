// Brings a game and its sheet into agreement, and keeps trying until they are.
import type { ActionContext } from "../../excel/actionContext";
import { action } from "../../excel/actions/action";
import { latestOutcome } from "../../excel/actions/activity";
import type { Outcome } from "../../excel/actions/outcome";
import type { Sheet } from "../../excel/queries";
import { Refusal } from "../../excel/refusal";
import { isFault } from "../../excel/roundTrip";
import type { KnownSheet } from "./adapter";
import { NOTHING_TO_SAY } from "./follow";
import type { SheetSync } from "./sync";
import { syncWords } from "./words";
import type { AnyGame } from "../record";

export const retry = { firstMs: 500, longestMs: 30_000 };

// One failure is soon mended, and not worth a message.
const FAILURES_BEFORE_TELLING = 2;

interface Effort {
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
  const efforts = new Map<string, Effort>();

  /** It holds the sheet until no move is waiting, so that a command that is given meanwhile sees them all. */
  async function agree(context: ActionContext, sheetId: string, effort: Effort): Promise<void> {
    while (effort.isWanted) {
      effort.isWanted = false;
      // A mere picture is drawn again only for a move, or Excel's Undo could never get past it.
      if (!sync.adapter.isTyped && !sheets.get(sheetId)?.hasUnsavedMoves) continue;
      const known = await sync.current(context, sheetId);
      if (!known || known.status === "moved") continue;
      await sync.update(context, sheetId, { isJustRead: true });
      await afterwards?.(context, known);
      // The write has come upon an edit that no event has told of.
      effort.isWanted ||= sheets.get(sheetId)?.hasUnreadEdits === true;
    }
  }

  const attempt = action(
    async (context, sheetId: string, effort: Effort): Promise<Outcome> => {
      context.commit();
      context.origin.sheetId = sheetId;
      try {
        await sync.exclusively(context, sheetId, () => agree(context, sheetId, effort));
        effort.failures = 0;
        if (latestOutcome.get()?.code === "behind") latestOutcome.set(undefined);
        return { ...NOTHING_TO_SAY, tone: "warning" };
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (isFault(error, "sheet-gone")) sheets.forget(sheetId);
        const known = sheets.get(sheetId);
        effort.isWanted = false;
        if (known || isFault(error, "excel-error", "timeout")) {
          const wait = Math.min(retry.longestMs, retry.firstMs * 2 ** effort.failures++);
          effort.timer = setTimeout(() => void catchUp(sheetId), wait);
        }
        const isDue = known?.hasUnsavedMoves && effort.failures === FAILURES_BEFORE_TELLING;
        return isDue
          ? { tone: "warning", code: "behind", message: syncWords(context.words).behind(error.message) }
          : NOTHING_TO_SAY;
      }
    },
    { background: true },
  );

  function catchUp(sheetId: string): Promise<void> {
    const effort = efforts.get(sheetId) ?? { isWanted: false, failures: 0 };
    efforts.set(sheetId, effort);
    clearTimeout(effort.timer);
    effort.isWanted = true;
    return (effort.running ??= attempt(sheetId, effort).then(({ code }) => {
      effort.running = undefined;
      return effort.isWanted && code !== "unexpected" ? catchUp(sheetId) : undefined;
    }));
  }

  return catchUp;
}
