import { excel } from "./en/excel";
import { functions } from "./en/functions";
import { help } from "./en/help";
import { links } from "./en/links";
import { magic } from "../../puzzles/magic/words/en/magic";
import { minesweeper } from "../../puzzles/minesweeper/words/en/minesweeper";
import { minesweeperBoard } from "../../puzzles/minesweeper/words/en/board";
import { minesweeperSteps } from "../../puzzles/minesweeper/words/en/steps";
import { pane } from "./en/pane";
import { sudoku } from "../../puzzles/sudoku/words/en/sudoku";
import { sudokuKinds } from "../../puzzles/sudoku/words/en/kinds";
import { sudokuShapes } from "../../puzzles/sudoku/words/en/shapes";
import { sudokuPlay } from "../../puzzles/sudoku/words/en/play";
import { sudokuSteps } from "../../puzzles/sudoku/words/en/steps";
import type { Language } from "./parts";

export const en = {
  language: "en" as Language,
  /** Joins sentences, leaving out those that do not apply. */
  sentences: (parts: readonly (string | false | undefined)[]): string => parts.filter(Boolean).join(" "),
  /** Names a cell that has no address, such as one in pasted text. */
  position: (row: number, column: number): string => `Row ${row} Column ${column}`,
  excel,
  pane,
  help,
  links,
  functions,
  sudoku,
  sudokuKinds,
  sudokuShapes,
  sudokuPlay,
  sudokuSteps,
  minesweeper,
  minesweeperBoard,
  minesweeperSteps,
  magic,
};
