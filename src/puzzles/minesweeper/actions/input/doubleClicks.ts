// A double click is heard as one click, and Excel may say nothing of an edit that changes nothing. So after a click
// that played no move, as a double click on a number often is, Excel is asked whether the cell is being edited.
import { idOfActiveSheet } from "../../../../excel/ownSheet";
import { gestures } from "./gestures";
import { inBackground } from "../../../../excel/actions/background";
import { isFault } from "../../../../excel/roundTrip";

const SECOND_PRESS_MS = 400;

export function watchForEdit(): void {
  const { selection } = gestures;
  if (!selection) return;
  selection.askAt = Date.now() + SECOND_PRESS_MS;
  setTimeout(() => {
    if (gestures.selection !== selection) return;
    selection.askAt = undefined;
    void inBackground((context) =>
      context.send(context.finder({ id: selection.sheetId }), idOfActiveSheet).catch((error: unknown) => {
        if (!isFault(error, "editing")) throw error;
        selection.editedUntil = Infinity;
      }),
    );
  }, SECOND_PRESS_MS);
}
