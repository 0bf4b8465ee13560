import type { ReactElement } from "react";
import { sudokuPreferences } from "../../actions/preferences";
import { EnterPlace } from "./EnterPlace";
import { LearnPlace } from "./LearnPlace";
import { showPicture } from "./PictureSection";
import { usePagePictures } from "../picture/shown";
import { PlayPlace } from "./PlayPlace";
import { PrintPlace } from "./PrintPlace";
import { usePlaceOfSheet } from "./usePlaceOfSheet";
import { usePreferences, Places } from "../../../../ui/pane";

export function SudokuTab(): ReactElement {
  usePreferences(sudokuPreferences);
  usePlaceOfSheet();
  usePagePictures(showPicture);
  return (
    <Places
      tab="sudoku"
      places={{ play: <PlayPlace />, enter: <EnterPlace />, learn: <LearnPlace />, print: <PrintPlace /> }}
    />
  );
}
