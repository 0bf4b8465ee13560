import { today } from "../../../../common/device/today";
import { latestOutcome } from "../../../../excel/actions/activity";
import { environment } from "../../../../excel/actions/environment";
import { streakOf } from "../../../../game/daily";
import { recordSudoku, sudokuHistory } from "../../device/history";
import type { SudokuRecord } from "../../engine/play/gameRules";
import { playWords, sudokuWords } from "../../words";
import { finishText } from "../../words/playParts";

/** Tells of a finish in the pane, and adds it to the history if the clock saw it. It gives the message, for V4. */
export function celebrate({ state, setup: { level }, daily, known }: SudokuRecord): string {
  const { words } = environment();
  const text = playWords(words);
  const result = known ? undefined : state.result;
  const isBest = result && recordSudoku(state, { level, daily });
  const message = words.sentences(
    result
      ? [
          finishText(words, result),
          isBest && text.newBest,
          daily && text.streak(streakOf(sudokuHistory.get().days, today())),
        ]
      : [sudokuWords(words).solved, text.notCounted],
  );
  latestOutcome.set({ tone: "success", code: "solved", message });
  return message;
}
