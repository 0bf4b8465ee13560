// Excel drops a click if the pointer moves while the button is down. Only the selection is heard then, as it is
// for an arrow key or a right click, so nothing is played. The player is shown how to go on, in words that suit all three.
import { COVERED, isOver } from "../../engine/rules";
import { type PressTarget, nameOf } from "../../sheet/places";
import { latestOutcome } from "../../../../excel/actions/activity";
import type { Outcome } from "../../../../excel/actions/outcome";
import { gameAction } from "../gameAction";
import { playPresses } from "../outcomes";
import type { Intent, Press } from "../press";
import { type Gesture, endsEdit, gestures } from "./gestures";
import { minesweeperWords } from "../../words";
import { sync } from "../sync";
import { sheets } from "../sync/sheets";
import { NO_MESSAGE } from "../../../../excel/actions/background";

const CLICK_MS = 500;

export function watchForClick(gesture: Gesture, target: PressTarget): void {
  const { selection } = gestures;
  const clicks = sheets.get(gesture.sheetId)?.game.state.clicks;
  setTimeout(() => {
    const isStillThere = gestures.selection === selection && selection?.at === gesture.at;
    const isUnplayed = sheets.get(gesture.sheetId)?.game.state.clicks === clicks;
    if (isStillThere && isUnplayed && !gesture.isClicked && !endsEdit(gesture))
      void tell(gesture.sheetId, target);
  }, CLICK_MS);
}

const tell = gameAction(
  async (context, sheetId: string, target: PressTarget): Promise<Outcome> => {
    const known = sheets.get(sheetId);
    if (known?.status !== "in-sync" || known.isStale) return NO_MESSAGE;
    const { state } = known.game;
    const text = minesweeperWords(context.words);
    if (typeof target !== "number") {
      // For a tile the note says it all along, since a write at each arrow key would bury Undo.
      if (target === "face") await sync.update(context, sheetId, { remark: text.faceNotClicked });
      const offers = target === "face" ? [{ label: text.newGame, run: () => press(sheetId, target) }] : [];
      const message = target === "face" ? text.faceNotClicked : text.controlNotClicked;
      return { tone: "info", code: "not-clicked", message, shownOnSheet: true, offers };
    }
    // What was moved out of a cell, or a warning with its offers, matters more.
    const { code, tone } = latestOutcome.get() ?? {};
    const isReading = code === "remark" || tone === "warning" || tone === "error";
    if (isReading || isOver(state) || state.cover[target] !== COVERED) return NO_MESSAGE;
    const name = nameOf(state, target);
    const offers = [
      { label: text.openSelected, run: () => press(sheetId, target, "open") },
      { label: text.flagSelected, run: () => press(sheetId, target, "flag") },
    ];
    return {
      tone: "info",
      code: "not-clicked",
      message: text.notClicked(name),
      shownOnSheet: true,
      offers,
    };
  },
  { background: true },
);

const press = gameAction((context, sheetId: string, target: Press["target"], intent?: Intent) =>
  playPresses(context, sheetId, [{ target, intent, at: Date.now() }]),
);
