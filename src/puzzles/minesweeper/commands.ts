import { minesweeperHint } from "./actions/coaching";
import { resumeMinesweeper } from "./actions/input/listening";
import { flagCell, openCell, setFlagMode } from "./actions/moves";
import { newMinesweeper, newMinesweeperOn } from "./actions/newGame";

export const commands = {
  newMinesweeper,
  toggleFlagMode: () => setFlagMode(),
  minesweeperHint,
  openCell,
  flagCell,
  newMinesweeperClassic: () => newMinesweeperOn("classic"),
  newMinesweeperBeginner: () => newMinesweeperOn("beginner"),
  newMinesweeperIntermediate: () => newMinesweeperOn("intermediate"),
  newMinesweeperExpert: () => newMinesweeperOn("expert"),
};

export { resumeMinesweeper };
