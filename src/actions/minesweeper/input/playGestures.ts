// From gestures to moves. Those that arrive during a round trip share the next, so slow Excel never falls behind.
import type { Size } from "../../../engines/minesweeper/board";
import type { Visit } from "../../../excel/visit";
import { Refusal } from "../../../excel/refusal";
import { isFault } from "../../../excel/roundTrip";
import type { Outcome } from "../../outcome";
import { showGamePane } from "../attention";
import { gameAction } from "../gameAction";
import { type Controls, options } from "../options";
import { NOTHING_TO_SAY, playPresses } from "../outcomes";
import type { Press } from "../press";
import { endOfQueue } from "../queue";
import { targetOf } from "../sheet/plan";
import { type Table, inspect, knownTable, sheetsWithoutGame } from "../table";
import type { Gesture } from "./gestures";

let waiting: { gestures: Gesture[]; place: unknown } | undefined;

export function queueGesture(gesture: Gesture): void {
  const { sheetId } = gesture;
  if (waiting?.gestures[0].sheetId === sheetId && waiting.place === endOfQueue()) {
    waiting.gestures.push(gesture);
    return;
  }
  const gestures = [gesture];
  void (knownTable(sheetId) ? playOpenly : playIfGame)(gestures).then(tellOfTrouble);
  waiting = { gestures, place: endOfQueue() };
}

async function playGestures(visit: Visit, gestures: Gesture[]): Promise<Outcome> {
  if (waiting?.gestures === gestures) waiting = undefined;
  visit.commit();
  const { sheetId } = gestures[0];
  const table = knownTable(sheetId) ?? (await discover(visit, sheetId));
  if (!table) return NOTHING_TO_SAY;
  const { controls } = options.current.get();
  const presses = gestures.flatMap((gesture) => pressOf(gesture, table.match.game, controls) ?? []);
  return presses.length === 0 ? NOTHING_TO_SAY : playPresses(visit, sheetId, presses);
}

const playOpenly = gameAction(playGestures);
// The sheet may be a person's own, where nothing must show.
const playIfGame = gameAction(playGestures, { background: true });

function pressOf(
  { areas, at, isClick, isSecondHalf }: Gesture,
  size: Size,
  controls: Controls,
): Press | undefined {
  const target = targetOf(size, areas);
  // An arrow key that strays into the bar must not throw away a finished game.
  const counts = controls === "click" || target === "state" ? isClick : !isSecondHalf;
  return counts && target !== undefined && target !== "counter" ? { target, at } : undefined;
}

const MOST_ATTEMPTS = 3;

async function discover(visit: Visit, sheetId: string): Promise<Table | undefined> {
  for (let attempt = 1; attempt <= MOST_ATTEMPTS && !sheetsWithoutGame.has(sheetId); attempt++) {
    try {
      return await inspect(visit, { id: sheetId });
    } catch (error) {
      if (isFault(error, "sheet-gone")) break;
      if (isFault(error, "timeout", "excel-error") || (error instanceof Refusal && error.code === "no-game"))
        continue;
      // An unreadable game is told of once. After that its sheet is like any other.
      sheetsWithoutGame.add(sheetId);
      throw error;
    }
  }
  return undefined;
}

let lastTrouble: string | undefined;

/** A click that does nothing needs its reason seen; but a person who closes the pane on it has read it. */
function tellOfTrouble({ code, tone, message, shownOnSheet }: Outcome): void {
  if (code === NOTHING_TO_SAY.code && !message) return;
  const trouble = (tone === "warning" || tone === "error") && !shownOnSheet ? code : undefined;
  if (trouble && trouble !== lastTrouble) showGamePane();
  lastTrouble = trouble;
}
