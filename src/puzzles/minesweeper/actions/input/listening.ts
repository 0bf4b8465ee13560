// Hears every sheet for the life of the runtime. A sheet with no game costs one read, the first time it is met.
import { intersection } from "../../../../excel/address";
import { type CellsEvent, type ChangeEvent, type WorkbookListener, listen } from "../../../../excel/events";
import { activeSheetId } from "../../../../excel/ownSheet";
import { all, selectedAreas } from "../../../../excel/queries";
import { Refusal } from "../../../../excel/refusal";
import { ACTIVE, type ActionContext } from "../../../../excel/actionContext";
import { frameOf } from "../../sheet/places";
import { action } from "../../../../excel/actions/action";
import { running } from "../../../../excel/actions/activity";
import { gameAction } from "../gameAction";
import { isLargeBoardInSight } from "../largeBoard";
import { NOTHING_TO_SAY } from "../outcomes";
import { inTurn } from "../queue";
import { inspect, trackedOn } from "../reconciler/inspect";
import { reconcile } from "../reconciler/reconcile";
import {
  doubt,
  forget,
  knownSheet,
  setWindowHidden,
  sheetsWithoutGame,
  turnTo,
} from "../reconciler/tracking";
import { stopStartingIfNoGame } from "../startup";
import { gestures } from "./gestures";
import { queueGesture } from "./playGestures";
import { wakeWaiter } from "./waiting";

let listening: Promise<void> | undefined;

export function startListening(context: ActionContext): Promise<void> {
  listening ??= listen(context, LISTENER).catch((error: unknown) => {
    listening = undefined;
    throw error;
  });
  return listening;
}

const LISTENER: WorkbookListener = {
  selected: (event) => hear(event, false),
  clicked: (event) => hear(event, true),
  changed,
  activated(sheetId) {
    gestures.activate(sheetId, Date.now());
    turnTo(sheetId);
    if (!sheetsWithoutGame.has(sheetId)) void getAcquainted(sheetId);
  },
  deleted(sheetId) {
    void afterDeletion(sheetId);
  },
};

let isEditing = false;
// An action that has to wait for an edit is the one sign of an edit that changes nothing.
running.subscribe(() => {
  const isWaiting = running.get().some((task) => task.waitingForEdit);
  if (isWaiting !== isEditing) gestures.setEditing((isEditing = isWaiting), Date.now());
});

const noteVisibility = (): void => setWindowHidden(document.hidden && !isLargeBoardInSight.get());
globalThis.document?.addEventListener?.("visibilitychange", noteVisibility);
isLargeBoardInSight.subscribe(noteVisibility);

function hear(event: CellsEvent, isClick: boolean): void {
  turnTo(event.sheetId);
  // Closing the pane can hide its page while the sheet stays in sight.
  setWindowHidden(false);
  if (sheetsWithoutGame.has(event.sheetId)) return gestures.loseSelection();
  const gesture = gestures.hear(event, isClick, Date.now());
  if (gesture) queueGesture(gesture);
  wakeWaiter();
}

const awaitingCheck = new Set<string>();

function changed({ sheetId, areas, isOwn, isRemote, isStructural }: ChangeEvent): void {
  // A co-author may have started a game there.
  if (isRemote && areas.some(({ row, column }) => row + column === 0)) sheetsWithoutGame.delete(sheetId);
  const tracked = knownSheet(sheetId);
  if (isOwn || !tracked) return;
  if (!isRemote && !isStructural) gestures.entered({ sheetId, areas }, Date.now());
  wakeWaiter();
  if (!isStructural && !areas.some((area) => intersection(area, frameOf(tracked.game.state)))) return;
  doubt(sheetId);
  if (awaitingCheck.has(sheetId)) return;
  awaitingCheck.add(sheetId);
  void check(sheetId, isRemote);
}

/** Puts back tiles that were typed over. After Undo it only reads, or Undo could never get past its writes. */
const check = gameAction(
  async (context, sheetId: string, isRemote: boolean) => {
    awaitingCheck.delete(sheetId);
    context.commit();
    const tracked = await quietly(trackedOn(context, sheetId));
    if (!tracked?.isDefaced || isRemote) return NOTHING_TO_SAY;
    await reconcile(context, sheetId);
    return { ...NOTHING_TO_SAY, code: "remark" };
  },
  { background: true },
);

/** Reads a game before it is played, so that the first move is as quick as any. */
const getAcquainted = action(
  (context, sheetId: string) =>
    inTurn(async () => {
      if (!knownSheet(sheetId) && !sheetsWithoutGame.has(sheetId))
        await quietly(inspect(context, { id: sheetId }));
      return NOTHING_TO_SAY;
    }),
  { background: true },
);

const afterDeletion = action(
  (context, sheetId: string) =>
    inTurn(async () => {
      context.commit();
      forget(sheetId);
      if (!sheetsWithoutGame.has(sheetId)) await stopStartingIfNoGame(context);
      return NOTHING_TO_SAY;
    }),
  { background: true },
);

const MOST_ATTEMPTS = 3;

/** Starts to listen, and takes up the game on the active sheet. */
export const resumeMinesweeper = action(
  async (context) => {
    // Asked just ahead of listening: any later, and the answer could be a move whose event is on its way.
    const noted = quietly(noteSelection(context));
    // Not in the queue: if a cell is being edited, the command that started the add-in must be able to say so.
    for (let attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) await quietly(startListening(context));
    await inTurn(async () => {
      const tracked = await quietly(inspect(context, ACTIVE));
      turnTo(context.origin.sheetId);
      // The last game may have been deleted while the add-in was not running.
      if (!tracked) await stopStartingIfNoGame(context);
    });
    await noted;
    return NOTHING_TO_SAY;
  },
  { background: true },
);

async function noteSelection(context: ActionContext): Promise<void> {
  const selection = await context.send(
    context.finder(ACTIVE),
    all({ sheetId: activeSheetId, areas: selectedAreas }),
  );
  if (!gestures.knows(selection.sheetId)) gestures.startFrom(selection);
}

/** Nobody asked for this work. Whatever stops it is met again, and told, when they do. */
function quietly<Result>(work: Promise<Result>): Promise<Result | undefined> {
  return work.catch((error: unknown) => {
    if (error instanceof Refusal) return undefined;
    throw error;
  });
}
