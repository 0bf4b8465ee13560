import { minesweeperHint } from "../actions/minesweeper/coaching";
import { resumeMinesweeper } from "../actions/minesweeper/input/listening";
import { flagCell, openCell, setFlagMode } from "../actions/minesweeper/moves";
import { newMinesweeper, newMinesweeperOn } from "../actions/minesweeper/newGame";
import type { Commands } from "./command";
import type { MINESWEEPER_IDS } from "./puzzles";

export const minesweeperCommands: Commands<(typeof MINESWEEPER_IDS)[number]> = {
  actions: {
    newMinesweeper,
    toggleFlagMode: () => setFlagMode(),
    minesweeperHint,
    openCell,
    flagCell,
    newMinesweeperClassic: () => newMinesweeperOn("classic"),
    newMinesweeperBeginner: () => newMinesweeperOn("beginner"),
    newMinesweeperIntermediate: () => newMinesweeperOn("intermediate"),
    newMinesweeperExpert: () => newMinesweeperOn("expert"),
  },
  start: resumeMinesweeper,
};
