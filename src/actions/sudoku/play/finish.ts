import { recordSudoku, sudokuHistory } from "../../../device/sudokuHistory";
import { today } from "../../../device/today";
import type { Move } from "../../../engines/sudoku/play/game";
import { streakOf } from "../../../engines/sudoku/play/history";
import { finishText } from "../../../i18n/sudokuPlayParts";
import { latestOutcome } from "../../activity";
import { house } from "../../house";
import { MOST_TYPED_AT_ONCE, type SheetGame } from "./sheetGame";

/** Tells of the finish that `move` has brought, in the pane and in V4, and adds it to the history. */
export function celebrate(game: SheetGame, move: Move): void {
  const { state } = game.sitting.view;
  if (!state.result || game.isDraft.get()) return;
  const { words } = house();
  const text = words.sudokuPlay;
  // The clock did not see an answer being found that arrives all at once.
  const isTimed = move.kind !== "write" || move.cells.length <= MOST_TYPED_AT_ONCE;
  const isBest = isTimed && recordSudoku(state, { level: game.state.level, daily: game.daily });
  const message = words.sentences([
    isTimed ? finishText(words, state.result) : words.sudoku.solved,
    isBest && text.newBest,
    isTimed && game.daily && text.streak(streakOf(sudokuHistory.get().finishes, today())),
  ]);
  game.announcement = message;
  latestOutcome.set({ tone: "success", code: "solved", message });
}
