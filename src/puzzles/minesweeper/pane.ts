import type { PuzzlePane } from "../module";
import { minesweeperTrial } from "./actions/selfCheck";
import { HowToPlay } from "./ui/pane/HowToPlay";
import { MinesweeperTab } from "./ui/pane/MinesweeperTab";

export const minesweeperPane: PuzzlePane = {
  Tab: MinesweeperTab,
  Help: HowToPlay,
  selfCheck: minesweeperTrial,
};
