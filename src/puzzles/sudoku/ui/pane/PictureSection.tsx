import { type ReactElement, useEffect } from "react";
import { latestOutcome, topic } from "../../../../excel/actions/activity";
import { words } from "../../../../excel/actions/officeLanguage";
import { choosePlace } from "../../../../excel/actions/places";
import { Replies } from "../../../../ui/pane";
import { pasteSudoku } from "../../actions/newPuzzle";
import { PictureEntry } from "../picture/PictureEntry";
import { shownPicture } from "../picture/shown";

/** Whatever the pane was showing, it turns to the picture. */
export function showPicture(file: File): void {
  topic.set("sudoku");
  choosePlace("sudoku", "enter");
  shownPicture.set(file);
}

export function PictureSection(): ReactElement {
  // The review stays until the puzzle is written, so that no mended digit is lost to a refusal or a question.
  useEffect(
    () =>
      latestOutcome.subscribe(() => {
        const code = latestOutcome.get()?.code;
        if (code === "pasted" || code === "conflict") shownPicture.set(undefined);
      }),
    [],
  );
  return (
    <Replies>
      <PictureEntry words={words()} target="sheet" onPuzzle={pasteSudoku} />
    </Replies>
  );
}
