import type { PuzzlePane } from "../module";
import { findMagicChecks } from "./actions/findChecks";
import { magicSelfCheck } from "./actions/selfCheck";
import { HowToPlay } from "./ui/pane/HowToPlay";
import { MagicTab } from "./ui/pane/MagicTab";
import { Welcome } from "./ui/pane/Welcome";

export const magicPane: PuzzlePane = {
  Tab: MagicTab,
  Welcome,
  Help: HowToPlay,
  selfCheck: magicSelfCheck,
  findChecks: findMagicChecks,
};
