import type { ReactElement } from "react";
import { options } from "../../actions/options";
import { EnterPlace } from "./EnterPlace";
import { LearnPlace } from "./LearnPlace";
import { PlayPlace } from "./PlayPlace";
import { usePlaceOfGame } from "./usePlaceOfGame";
import { usePreferences, Places } from "../../../../ui/pane";

export function MinesweeperTab(): ReactElement {
  usePreferences(options);
  usePlaceOfGame();
  return (
    <Places
      tab="minesweeper"
      places={{ play: <PlayPlace />, enter: <EnterPlace />, learn: <LearnPlace /> }}
    />
  );
}
