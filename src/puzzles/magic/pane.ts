import type { PuzzlePane } from "../module";
import { magicTrial } from "./actions/selfCheck";
import { HowToPlay } from "./ui/pane/HowToPlay";
import { MagicTab } from "./ui/pane/MagicTab";

export const magicPane: PuzzlePane = { Tab: MagicTab, Help: HowToPlay, selfCheck: magicTrial };
