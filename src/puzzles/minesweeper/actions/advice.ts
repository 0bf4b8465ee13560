// What the coach shows unasked: the odds or a hint while they are switched on, and the review of a loss.
import { viewOf } from "../engine/picture";
import { statusOf } from "../engine/rules";
import type { ActionContext } from "../../../excel/actionContext";
import { compute } from "../../../common/worker/compute";
import { type MinesweeperGame, withHelp } from "./sheetGame";
import { minesweeperWords } from "../words";

export async function advised(context: ActionContext, shown: MinesweeperGame): Promise<MinesweeperGame> {
  const { state, switches, advice } = shown;
  const status = statusOf(state);
  let game = shown;
  try {
    if (status === "playing" && switches.hint !== undefined && !advice.hint) {
      const hint = await compute(context.task, "minesweeper.hint", viewOf(state), state.mines);
      game = { ...game, advice: { ...advice, hint } };
    }
    if (status === "playing" && switches.odds && !advice.odds) {
      const odds = await compute(context.task, "minesweeper.odds", viewOf(state), state.mines);
      return { ...withHelp(game), advice: { ...game.advice, odds } };
    }
    if (status === "lost" && !advice.review) {
      const review = await compute(
        context.task,
        "minesweeper.review",
        viewOf(state),
        state.mines,
        state.hit[0],
      );
      return { ...game, advice: { review } };
    }
  } catch {
    // The move matters more than the comment on it.
    if (!context.task.signal.aborted) context.notes.add(minesweeperWords(context.words).coachFailed);
  }
  return game;
}
