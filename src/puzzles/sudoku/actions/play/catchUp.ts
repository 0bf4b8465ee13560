// Brings a sheet and its game into agreement, and keeps trying until they are.
import { Occupied, Refusal } from "../../../../excel/refusal";
import { isFault } from "../../../../excel/roundTrip";
import type { ActionContext } from "../../../../excel/actionContext";
import { action } from "../../../../excel/actions/action";
import { latestOutcome } from "../../../../excel/actions/activity";
import type { Outcome } from "../../../../excel/actions/outcome";
import { writeOn } from "../report";
import { readSudokuSheet } from "../sheet";
import { gameOn, games, setGame } from "./games";
import { needsPainting, painting } from "./painting";
import { playWords } from "../../words";

export const retry = { firstMs: 500, longestMs: 30_000 };

// One failure is soon mended, and not worth a message.
const FAILURES_BEFORE_TELLING = 2;

const SILENCE: Outcome = { tone: "info", code: "caught-up", message: "" };

interface Effort {
  running?: Promise<void>;
  isWanted: boolean;
  failures: number;
  timer?: ReturnType<typeof setTimeout>;
}

const efforts = new Map<string, Effort>();

/** It holds the sheet until no move is waiting, so that a Check that is pressed meanwhile sees them all. */
async function agree(context: ActionContext, sheetId: string, effort: Effort): Promise<void> {
  context.origin.sheetId = sheetId;
  while (effort.isWanted) {
    effort.isWanted = false;
    const found = await readSudokuSheet(context);
    const isSudoku = found.state.laidOut || found.loaded.status === "ok";
    if (!isSudoku) return setGame(sheetId, undefined);
    const { game, typed } = gameOn(context, found) ?? {};
    if (!game || !typed || !needsPainting(game, found)) continue;
    const hasMoved = typed.length + game.differences().length > 0;
    const { writing, done } = painting(game, found);
    const says = found.state.laidOut ? game.announcement : undefined;
    await writeOn(context, hasMoved ? found : { ...found, unhighlight: [] }, { ...writing, says });
    done();
  }
}

const attempt = action(
  async (context, sheetId: string, effort: Effort): Promise<Outcome> => {
    try {
      effort.isWanted = true;
      await agree(context, sheetId, effort);
      effort.failures = 0;
      if (latestOutcome.get()?.code === "behind") latestOutcome.set(undefined);
      return { ...SILENCE, tone: "warning" };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (isFault(error, "sheet-gone")) setGame(sheetId, undefined);
      const game = games.get().get(sheetId);
      const isPassing = error instanceof Occupied || isFault(error, "excel-error", "timeout");
      if (game || isPassing) tryLater(sheetId, effort);
      const isDue = game?.isAhead("played") && effort.failures === FAILURES_BEFORE_TELLING;
      return isDue
        ? { tone: "warning", code: "behind", message: playWords(context.words).behind(error.message) }
        : SILENCE;
    }
  },
  { background: true, takesTurns: true },
);

function tryLater(sheetId: string, effort: Effort): void {
  const wait = Math.min(retry.longestMs, retry.firstMs * 2 ** effort.failures++);
  effort.isWanted = false;
  effort.timer = setTimeout(() => void catchUp(sheetId), wait);
}

/** Resolves when the sheet has been looked at and written, or that has failed and is to be tried again. */
export function catchUp(sheetId: string): Promise<void> {
  const effort = efforts.get(sheetId) ?? { isWanted: false, failures: 0 };
  efforts.set(sheetId, effort);
  clearTimeout(effort.timer);
  effort.isWanted = true;
  return (effort.running ??= attempt(sheetId, effort).then(({ code }) => {
    effort.running = undefined;
    return effort.isWanted && code === SILENCE.code ? catchUp(sheetId) : undefined;
  }));
}
