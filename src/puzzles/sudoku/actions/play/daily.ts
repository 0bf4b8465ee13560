import { today } from "../../../../common/device/today";
import { sudokuHabits } from "../../device/habits";
import { puzzleDigest } from "../../engine/play/formats";
import { type DailyLevel, dailyPuzzle } from "../../engine/play/daily";
import { activate } from "../../../../excel/operations";
import { write } from "../../../../excel/write";
import { action } from "../../../../excel/actions/action";
import { freshSeed } from "../../../../common/seed";
import { addSudokuSheet } from "../report";
import { NEW_SHEET, stateAt } from "../state";
import { games } from "./games";
import { storedGame } from "./records";
import { playWords } from "../../words";

/** Goes to the sheet of a date's puzzle, which is added unless it has already been seen in this workbook. */
export const dailySudoku = action(async (context, chosen?: { date: string; level: DailyLevel }) => {
  const { puzzle, level, daily } = dailyPuzzle(
    chosen?.date ?? today(),
    chosen?.level ?? sudokuHabits.get().dailyLevel,
  );
  const message = playWords(context.words).dailyFor(daily);
  const begun = [...games.get().values()].find((game) => game.daily === daily && game.state.level === level);
  if (begun) {
    await write(context, { id: begun.sheetId }, activate);
  } else {
    const record = {
      id: String(freshSeed()),
      puzzle: puzzleDigest(puzzle),
      daily,
      count: 0,
      game: { start: {}, moves: [] },
    };
    const state = stateAt({ puzzle, level, source: "generated" }, NEW_SHEET);
    await addSudokuSheet(context, state, message, { after: storedGame.save(record) });
  }
  return { tone: "success", code: "new-puzzle", message, shownOnSheet: true };
});
