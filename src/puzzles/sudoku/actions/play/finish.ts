import { recordSudoku, sudokuHistory } from "../../device/history";
import { today } from "../../../../common/device/today";
import type { Move } from "../../engine/play/game";
import { streakOf } from "../../../../game/daily";
import { finishText } from "../../words/playParts";
import { latestOutcome } from "../../../../excel/actions/activity";
import { environment } from "../../../../excel/actions/environment";
import { MOST_TYPED_AT_ONCE, type SheetGame } from "./sheetGame";
import { playWords, sudokuWords } from "../../words";

/** Tells of the finish that `move` has brought, in the pane and in V4, and adds it to the history. */
export function celebrate(game: SheetGame, move: Move): void {
  const { state } = game.runner.view;
  if (!state.result || game.isDraft.get()) return;
  const { words } = environment();
  const text = playWords(words);
  // The clock did not see an answer being found that arrives all at once.
  const isTimed = move.kind !== "write" || move.cells.length <= MOST_TYPED_AT_ONCE;
  const isBest = isTimed && recordSudoku(state, { level: game.state.level, daily: game.daily });
  const message = words.sentences([
    isTimed ? finishText(words, state.result) : sudokuWords(words).solved,
    isBest && text.newBest,
    isTimed && game.daily && text.streak(streakOf(sudokuHistory.get().days, today())),
  ]);
  game.announcement = message;
  latestOutcome.set({ tone: "success", code: "solved", message });
}
