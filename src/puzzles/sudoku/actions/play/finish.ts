import { latestOutcome } from "../../../../excel/actions/activity";
import { environment } from "../../../../excel/actions/environment";
import { sudokuHistory } from "../../device/history";
import type { SudokuRecord } from "../../engine/play/gameRules";
import { playWords, sudokuWords } from "../../words";
import { finishText } from "../../words/playParts";
import { describeAchievement } from "../../../../game/history";

/** Tells of a finish in the pane, and adds it to the history if the clock saw it. It gives the message, for V4. */
export function announceFinish(game: SudokuRecord): string {
  const { words } = environment();
  const { result } = game.state;
  const achievement = sudokuHistory.record(game);
  const message = words.sentences(
    result && achievement
      ? [finishText(words, result), describeAchievement(words, achievement)]
      : [sudokuWords(words).solved, playWords(words).notCounted],
  );
  latestOutcome.set({ tone: "success", code: "solved", message });
  return message;
}
