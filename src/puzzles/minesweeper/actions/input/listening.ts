// Hears every sheet for the life of the runtime, and passes on what may be a press on a board.
import { ACTIVE } from "../../../../excel/actionContext";
import { running } from "../../../../excel/actions/activity";
import type { CellsEvent } from "../../../../excel/events";
import { follow } from "../../../../game/sheet/follow";
import { gameAction } from "../gameAction";
import { carryOverBestTimes, storedBestTimes } from "../results";
import { sync } from "../sync";
import { sheets } from "../sync/sheets";
import { gestures } from "./gestures";
import { queueGesture } from "./playGestures";
import { wakeWaiter } from "./waiting";
import { NO_MESSAGE, ignoreRefusal, inBackground } from "../../../../excel/actions/background";

const awaitingCheck = new Set<string>();

const following = follow(sync, {
  edited(sheetId, isRemote) {
    if (awaitingCheck.has(sheetId)) return;
    awaitingCheck.add(sheetId);
    void check(sheetId, isRemote);
  },
  listener: {
    started: (selection) => void (gestures.knows(selection.sheetId) || gestures.startFrom(selection)),
    selected: (event, at) => hear(event, false, at),
    clicked: (event, at) => hear(event, true, at),
    changed({ sheetId, areas, isOwn, isRemote, isStructural }, at) {
      if (isOwn || sheets.withoutGame.has(sheetId)) return;
      if (!isRemote && !isStructural) gestures.entered({ sheetId, areas }, at);
      wakeWaiter();
    },
    activated: (sheetId, at) => gestures.activate(sheetId, at),
  },
});

export const startListening = following.listen;

let isEditing = false;
// An action that has to wait for an edit is the one sign of an edit that changes nothing.
running.subscribe(() => {
  const isWaiting = running.get().some((task) => task.waitingForEdit);
  if (isWaiting !== isEditing) gestures.setEditing((isEditing = isWaiting), Date.now());
});

function hear(event: CellsEvent, isClick: boolean, at: number): void {
  if (sheets.withoutGame.has(event.sheetId)) return gestures.loseSelection();
  const gesture = gestures.hear(event, isClick, at);
  if (gesture) queueGesture(gesture);
  wakeWaiter();
}

/** Puts back tiles that were typed over. After Undo it only reads, or Undo could never get past its writes. */
const check = gameAction(
  async (context, sheetId: string, isRemote: boolean) => {
    awaitingCheck.delete(sheetId);
    context.commit();
    const known = await ignoreRefusal(sync.current(context, sheetId));
    if (!known?.details.hasEditedTiles || isRemote) return NO_MESSAGE;
    await sync.update(context, sheetId);
    return { ...NO_MESSAGE, code: "remark" };
  },
  { background: true },
);

/** Starts to listen, and takes up the game on the active sheet. */
export const resumeMinesweeper = (): Promise<unknown> =>
  Promise.all([
    inBackground((context) =>
      context.send(context.finder(ACTIVE), storedBestTimes.query).then(carryOverBestTimes),
    ),
    following.resume(),
  ]);
