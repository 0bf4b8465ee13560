import type { PuzzlePane } from "../module";
import { sudokuTrial } from "./actions/selfCheck";
import { HowToPlay } from "./ui/pane/HowToPlay";
import { SudokuTab } from "./ui/pane/SudokuTab";

export const sudokuPane: PuzzlePane = { Tab: SudokuTab, Help: HowToPlay, selfCheck: sudokuTrial };
