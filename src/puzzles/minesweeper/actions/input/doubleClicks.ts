// A double click is heard as one click, and Excel may say nothing of an edit that changes nothing. So after a click
// that played no move, as a double click on a number often is, Excel is asked whether the cell is being edited.
import { idOfActiveSheet } from "../../../../excel/ownSheet";
import { Refusal } from "../../../../excel/refusal";
import { action } from "../../../../excel/actions/action";
import { type Selected, gestures } from "./gestures";
import { NOTHING_TO_SAY } from "../../../../game/sheet/follow";

const SECOND_PRESS_MS = 400;

export function watchForEdit(): void {
  const { selection } = gestures;
  if (!selection) return;
  selection.askAt = Date.now() + SECOND_PRESS_MS;
  setTimeout(() => {
    if (gestures.selection !== selection) return;
    selection.askAt = undefined;
    void ask(selection);
  }, SECOND_PRESS_MS);
}

const ask = action(
  async (context, selection: Selected) => {
    await context.send(context.finder({ id: selection.sheetId }), idOfActiveSheet).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === "editing") selection.editedUntil = Infinity;
    });
    return NOTHING_TO_SAY;
  },
  { background: true },
);
