// For the life of the runtime, passes on what may be a press on a sheet, and has the sheet follow the drawn board.
import { ACTIVE, type ActionContext } from "../../../../excel/actionContext";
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
import type { Outcome, OutcomeCode } from "../../../../excel/actions/outcome";
import { catchingUp } from "../../../../game/sheet/catchUp";
import { clearPositionMessage, outcomeOf } from "../outcomes";
import type { MinesweeperGame } from "../sheetGame";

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

const TEMPORARY_FAULTS: readonly OutcomeCode[] = ["timeout", "excel-error", "protected"];
const catchUp = catchingUp(sync);

/** For each sheet that is yet to be told, its game before the board's latest change. */
const queued = new Map<string, MinesweeperGame>();

sheets.playedElsewhere.subscribe(() => {
  const before = sheets.playedElsewhere.get();
  if (!before) return;
  const isQueued = queued.has(before.sheet.id);
  queued.set(before.sheet.id, before.game);
  clearPositionMessage();
  // Whatever stops the first attempt is told. The rest are made quietly, until the sheet has the moves.
  if (!isQueued)
    void drawMoves(before.sheet.id).then(
      ({ code }) => void (TEMPORARY_FAULTS.includes(code) && catchUp(before.sheet.id)),
    );
});

/** All that the board has done since the last round trip shares the next. */
const drawMoves = gameAction(async (context: ActionContext, sheetId: string): Promise<Outcome> => {
  const before = queued.get(sheetId);
  queued.delete(sheetId);
  const { after } = await sync.update(context, sheetId);
  // Only the last change is still news, and only if the board has not gone on meanwhile.
  const event =
    before && !queued.has(sheetId) && outcomeOf(context.words, sheetId, { before, after, isRedrawn: false });
  return event || { ...NO_MESSAGE, code: context.notes.size > 0 ? "remark" : "nothing" };
});
