import { minesweeperHint } from "./actions/coaching";
import { resumeMinesweeper } from "./actions/input/listening";
import { flagCell, openCell, setFlagMode } from "./actions/moves";
import { newMinesweeper, newMinesweeperOn } from "./actions/newGame";
import type { Commands } from "../../commands/command";
import type { MINESWEEPER_IDS } from "../../commands/puzzles";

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
