// From gestures to moves. Those that arrive during a round trip share the next, so slow Excel never falls behind.
import { MINE } from "../../engine/minefield";
import { COVERED, statusOf } from "../../engine/rules";
import { isFault } from "../../../../excel/roundTrip";
import type { ActionContext } from "../../../../excel/actionContext";
import { type PressTarget, frameOf, targetOf } from "../../sheet/places";
import type { Outcome } from "../../../../excel/actions/outcome";
import { bringBack } from "../begin";
import { gameAction } from "../gameAction";
import { controlsFor } from "../options";
import { playPresses } from "../outcomes";
import type { Press } from "../press";
import { offersEarlierGame } from "../sheet/faces";
import type { MinesweeperGame } from "../sheetGame";
import { watchForEdit } from "./doubleClicks";
import { type Gesture, endsEdit } from "./gestures";
import { watchForClick } from "./missedClicks";
import { waitFor } from "./waiting";
import { indexIn } from "../../../../game/sheet/picture";
import { endOfQueue, sync } from "../sync";
import { type GameSheet, sheets, showGamePane } from "../sync/sheets";
import { NO_MESSAGE } from "../../../../excel/actions/background";

let waiting: { gestures: Gesture[]; place: unknown } | undefined;

export function queueGesture(gesture: Gesture): void {
  const { sheetId } = gesture;
  if (waiting?.gestures[0].sheetId === sheetId && waiting.place === endOfQueue()) {
    waiting.gestures.push(gesture);
    return;
  }
  const gestures = [gesture];
  void (sheets.get(sheetId) ? playInForeground : playIfGame)(gestures).then(showPaneForProblem);
  waiting = { gestures, place: endOfQueue() };
}

async function playGestures(context: ActionContext, gestures: Gesture[]): Promise<Outcome> {
  if (waiting?.gestures === gestures) waiting = undefined;
  context.commit();
  const { sheetId } = gestures[0];
  const game = (sheets.get(sheetId) ?? (await discover(context, sheetId)))?.game;
  if (!game) return NO_MESSAGE;

  const presses: Press[] = [];
  for (const gesture of gestures) {
    const target = targetOf(game.state, gesture.areas);
    if (target === undefined || !(await isPress(gesture, target, game))) continue;
    gesture.isHandled = true;
    if (target !== "way-back") presses.push(pressOf(gesture, target, game));
    else if (presses.length === 0 && offersEarlierGame(game)) return bringBack(context, sheetId);
  }
  const last = presses.at(-1);
  if (!last) return NO_MESSAGE;
  const outcome = await playPresses(context, sheetId, presses);
  if (outcome.code === "no-move" && !last.isUnclicked && controlsFor(game.board) === "selection")
    watchForEdit();
  return outcome;
}

const playInForeground = gameAction(playGestures);
// The sheet may be a person's own, where nothing must show.
const playIfGame = gameAction(playGestures, { background: true });

async function isPress(gesture: Gesture, target: PressTarget, game: MinesweeperGame): Promise<boolean> {
  if (gesture.firstHalf?.isHandled || (target === "counter" && !game.lostUnclicked)) return false;
  if (gesture.isClick) return true;
  // An arrow key that strays into the bar must not throw a game away.
  if (controlsFor(game.board) === "click" || target === "face" || target === "way-back") {
    if (!gesture.firstHalf) watchForClick(gesture, target);
    return false;
  }
  // What was behind the selection may be heard of only after it.
  const waitMs = hitsMine(game, target) ? RELEASE_MS : isStep(gesture) ? ENTRY_MS : 0;
  await waitFor(() => gesture.isClicked || endsEdit(gesture), gesture.at + waitMs);
  return !endsEdit(gesture);
}

// Excel may tell of a selection as the button goes down, and of the click only as it comes up.
const RELEASE_MS = 400;
// It may also tell of the key that ended an edit just before it tells of the entry.
const ENTRY_MS = 60;

function hitsMine({ state, switches }: MinesweeperGame, target: PressTarget): boolean {
  if (typeof target !== "number" || switches.marking || statusOf(state) === "lost") return false;
  return state.minefield?.[target] === MINE && state.cover[target] === COVERED;
}

/** Whether Enter or Tab could have made it. */
function isStep({ from, areas: [to] }: Gesture): boolean {
  const start = from?.areas[0];
  return !start || Math.abs(start.row - to.row) <= 1;
}

function pressOf(
  { at, isClicked, from, sheetId }: Gesture,
  target: Press["target"],
  { state }: MinesweeperGame,
): Press {
  const leftTile = !isClicked && from?.sheetId === sheetId && typeof targetOf(state, from.areas) === "number";
  return {
    target,
    at,
    isUnclicked: !isClicked,
    from: leftTile ? indexIn(frameOf(state), from.areas[0]) : undefined,
  };
}

const MOST_ATTEMPTS = 3;

async function discover(context: ActionContext, sheetId: string): Promise<GameSheet | undefined> {
  for (let attempt = 1; attempt <= MOST_ATTEMPTS && !sheets.withoutGame.has(sheetId); attempt++) {
    try {
      const { sheet, corner } = await sync.mayHoldGame(context, { id: sheetId });
      return corner && (await sync.read(context, sheet, corner));
    } catch (error) {
      if (isFault(error, "sheet-gone")) break;
      if (isFault(error, "timeout", "excel-error")) continue;
      // An unreadable game is told of once. After that its sheet is like any other.
      sheets.withoutGame.add(sheetId);
      throw error;
    }
  }
  return undefined;
}

let lastProblem: string | undefined;

/** A click that does nothing needs its reason seen; but a person who closes the pane on it has read it. */
function showPaneForProblem({ code, tone, message, shownOnSheet }: Outcome): void {
  if (code === NO_MESSAGE.code && !message) return;
  const trouble = (tone === "warning" || tone === "error") && !shownOnSheet ? code : undefined;
  if (trouble && trouble !== lastProblem) showGamePane();
  lastProblem = trouble;
}
