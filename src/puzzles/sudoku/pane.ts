import type { PuzzlePane } from "../module";
import { findSudokuChecks } from "./actions/findChecks";
import { sudokuSelfCheck } from "./actions/selfCheck";
import { HowToPlay } from "./ui/pane/HowToPlay";
import { SudokuTab } from "./ui/pane/SudokuTab";
import { Welcome } from "./ui/pane/Welcome";

export const sudokuPane: PuzzlePane = {
  Tab: SudokuTab,
  Welcome,
  Help: HowToPlay,
  selfCheck: sudokuSelfCheck,
  findChecks: findSudokuChecks,
};
