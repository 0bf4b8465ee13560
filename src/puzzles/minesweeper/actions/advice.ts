// What the coach shows unasked: the odds while they are switched on, and the review of a loss.
import { viewOf } from "../engine/picture";
import { statusOf } from "../engine/rules";
import type { Visit } from "../../../excel/visit";
import { compute } from "../../../common/worker/compute";
import { type SheetGame, withHelp } from "./sheetGame";
import { minesweeperWords } from "../words";

export async function advised(visit: Visit, game: SheetGame): Promise<SheetGame> {
  const { state, advice } = game;
  const status = statusOf(state);
  try {
    if (status === "playing" && game.showsOdds && !advice.odds) {
      const odds = await compute(visit.task, "minesweeperOdds", viewOf(state), state.mines);
      return { ...withHelp(game), advice: { ...advice, odds } };
    }
    if (status === "lost" && !advice.review) {
      const review = await compute(visit.task, "minesweeperReview", viewOf(state), state.mines, state.hit[0]);
      return { ...game, advice: { review } };
    }
  } catch {
    // The move matters more than the comment on it.
    if (!visit.task.signal.aborted) visit.notes.add(minesweeperWords(visit.words).coachFailed);
  }
  return game;
}
