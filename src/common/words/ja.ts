import type { en } from "./en";
import { excel } from "./ja/excel";
import { functions } from "./ja/functions";
import { help } from "./ja/help";
import { links } from "./ja/links";
import { magic } from "../../puzzles/magic/words/ja/magic";
import { minesweeper } from "../../puzzles/minesweeper/words/ja/minesweeper";
import { minesweeperBoard } from "../../puzzles/minesweeper/words/ja/board";
import { minesweeperSteps } from "../../puzzles/minesweeper/words/ja/steps";
import { pane } from "./ja/pane";
import { sudoku } from "../../puzzles/sudoku/words/ja/sudoku";
import { sudokuKinds } from "../../puzzles/sudoku/words/ja/kinds";
import { sudokuShapes } from "../../puzzles/sudoku/words/ja/shapes";
import { sudokuPlay } from "../../puzzles/sudoku/words/ja/play";
import { sudokuSteps } from "../../puzzles/sudoku/words/ja/steps";

export const ja: typeof en = {
  language: "ja",
  sentences: (parts: readonly (string | false | undefined)[]): string => parts.filter(Boolean).join(""),
  position: (row, column) => `${row} 行 ${column} 列`,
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
