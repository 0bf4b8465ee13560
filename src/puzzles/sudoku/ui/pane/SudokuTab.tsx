import type { ReactElement } from "react";
import { sudokuPreferences } from "../../actions/preferences";
import { EnterPlace } from "./EnterPlace";
import { LearnPlace } from "./LearnPlace";
import { PlayPlace } from "./PlayPlace";
import { PrintPlace } from "./PrintPlace";
import { usePlaceOfSheet } from "./usePlaceOfSheet";
import { usePreferences, Places } from "../../../../ui/pane";

export function SudokuTab(): ReactElement {
  usePreferences(sudokuPreferences);
  usePlaceOfSheet();
  return (
    <Places
      tab="sudoku"
      places={{ play: <PlayPlace />, enter: <EnterPlace />, learn: <LearnPlace />, print: <PrintPlace /> }}
    />
  );
}
