import { today } from "../../../../common/device/today";
import { sudokuHabits } from "../../device/habits";
import { type DailyLevel, dailyPuzzle } from "../../engine/play/daily";
import { activate } from "../../../../excel/operations";
import { write } from "../../../../excel/write";
import { action } from "../../../../excel/actions/action";
import { addSudokuSheet } from "../report";
import { NEW_SHEET, stateAt } from "../state";
import { knownGames } from "./games";
import { storedGame, unplayedGame } from "./records";
import { playWords } from "../../words";

/** Goes to the sheet of a date's puzzle, which is added unless it has already been seen in this workbook. */
export const dailySudoku = action(async (context, chosen?: { date: string; level: DailyLevel }) => {
  const { puzzle, level, daily } = dailyPuzzle(
    chosen?.date ?? today(),
    chosen?.level ?? sudokuHabits.get().dailyLevel,
  );
  const message = playWords(context.words).dailyFor(daily);
  const begun = knownGames().find((game) => game.daily === daily && game.state.level === level);
  if (begun) {
    await write(context, { id: begun.sheetId }, activate);
  } else {
    const state = stateAt({ puzzle, level, source: "generated" }, NEW_SHEET);
    await addSudokuSheet(context, state, message, { after: storedGame.save(unplayedGame(puzzle, daily)) });
  }
  return { tone: "success", code: "new-puzzle", message, shownOnSheet: true };
});
