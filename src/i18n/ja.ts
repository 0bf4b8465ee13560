import type { en } from "./en";
import { excel } from "./ja/excel";
import { functions } from "./ja/functions";
import { help } from "./ja/help";
import { links } from "./ja/links";
import { magic } from "./ja/magic";
import { minesweeper } from "./ja/minesweeper";
import { minesweeperBoard } from "./ja/minesweeperBoard";
import { minesweeperSteps } from "./ja/minesweeperSteps";
import { pane } from "./ja/pane";
import { sudoku } from "./ja/sudoku";
import { sudokuKinds } from "./ja/sudokuKinds";
import { sudokuShapes } from "./ja/sudokuShapes";
import { sudokuPlay } from "./ja/sudokuPlay";
import { sudokuSteps } from "./ja/sudokuSteps";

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
