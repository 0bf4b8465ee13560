// Sheets that a puzzle keeps for itself. No other action places anything there.
import { type Sheet, hasProperty } from "../queries";
import { Refusal } from "../refusal";
import type { Words } from "../../common/words";
import { minesweeperWords } from "../../puzzles/minesweeper/words";

/** The worksheet custom property that every minesweeper sheet has. */
export const GAME_KEY = "cellPuzzles.minesweeper";

/** A game's covered cells look empty, yet nothing else may use them. */
export const holdsGame = (sheet: Sheet): boolean => hasProperty(sheet, GAME_KEY);

export function reservationOf(words: Words, sheet: Sheet): Refusal | undefined {
  return holdsGame(sheet) ? new Refusal("reserved-sheet", minesweeperWords(words).gameSheet) : undefined;
}
