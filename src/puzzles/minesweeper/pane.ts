import type { PuzzlePane } from "../module";
import { minesweeperSelfCheck } from "./actions/selfCheck";
import { HowToPlay } from "./ui/pane/HowToPlay";
import { MinesweeperTab } from "./ui/pane/MinesweeperTab";
import { Welcome } from "./ui/pane/Welcome";

export const minesweeperPane: PuzzlePane = {
  Tab: MinesweeperTab,
  Welcome,
  Help: HowToPlay,
  selfCheck: minesweeperSelfCheck,
};
