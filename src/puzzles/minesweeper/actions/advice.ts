import type { ActionContext } from "../../../excel/actionContext";
import { type MinesweeperGame, withHelp } from "./sheetGame";
import { minesweeperWords } from "../words";
import { coachingFor } from "../game/coaching";

/** The game with what the coach has to show on it. */
export async function advised(context: ActionContext, game: MinesweeperGame): Promise<MinesweeperGame> {
  try {
    const advice = await coachingFor(context.task, game, game.advice);
    return advice === game.advice ? game : { ...withHelp(game), advice };
  } catch {
    // The move matters more than the comment on it.
    if (!context.task.signal.aborted) context.notes.add(minesweeperWords(context.words).coachFailed);
    return game;
  }
}
