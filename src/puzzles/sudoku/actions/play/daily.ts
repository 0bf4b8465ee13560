import { today } from "../../../../common/device/today";
import { sudokuHabits } from "../../device/habits";
import type { DailyLevel } from "../../engine/play/daily";
import { activate } from "../../../../excel/operations";
import { write } from "../../../../excel/write";
import { action } from "../../../../excel/actions/action";
import { addSudokuSheet } from "../report";
import { NEW_SHEET, stateAt, storedSudoku } from "../state";
import { storedGame, unplayedGame } from "./records";
import { playWords } from "../../words";
import { ACTIVE, type ActionContext } from "../../../../excel/actionContext";
import { onSheet, visibleSheetIds } from "../../../../excel/ownSheet";
import { allQueries, each } from "../../../../excel/queries";
import { dailyGame } from "../../../../game/daily";
import type { NewGame } from "../../../../game/record";
import { puzzleDigest } from "../../engine/play/formats";
import { type SudokuSetup, sudokuRules } from "../../engine/play/gameRules";

/** Goes to the sheet of a date's puzzle, which is added unless the workbook has it. */
export const dailySudoku = action(async (context, chosen?: { date: string; level: DailyLevel }) => {
  const date = chosen?.date ?? today();
  const game = dailyGame(
    sudokuRules,
    await gamesInWorkbook(context),
    date,
    chosen?.level ?? sudokuHabits.get().dailyLevel,
  );
  const message = playWords(context.words).dailyFor(date);
  if ("sheet" in game) {
    await write(context, game.sheet, activate);
  } else {
    const { puzzle, level } = game.setup;
    const state = stateAt({ puzzle, level, source: "generated" }, NEW_SHEET);
    await addSudokuSheet(context, state, message, { after: storedGame.save(unplayedGame(puzzle, date)) });
  }
  return { tone: "success", code: "new-puzzle", message, shownOnSheet: true };
});

async function gamesInWorkbook(
  context: ActionContext,
): Promise<(NewGame<SudokuSetup> & { sheet: { id: string } })[]> {
  const { ids } = await context.read(ACTIVE, { ids: visibleSheetIds });
  const query = allQueries({ setup: storedSudoku.query, game: storedGame.query });
  const { sheets } = await context.read(ACTIVE, { sheets: each(ids.map((id) => onSheet(id, query))) });
  return sheets.flatMap(({ setup: { value: setup }, game: { value: game } }, index) =>
    setup && game?.daily && game.puzzle === puzzleDigest(setup.puzzle)
      ? { id: game.id, setup, daily: game.daily, sheet: { id: ids[index] } }
      : [],
  );
}
