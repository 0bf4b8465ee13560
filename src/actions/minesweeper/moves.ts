// Moves by command: from the keyboard, the cell menu, the ribbon and the pane.
import { OPENED, isOver } from "../../engines/minesweeper/game";
import { tilesOf } from "../../engines/minesweeper/picture";
import { addressOf } from "../../excel/address";
import { ACTIVE, type Visit } from "../../excel/visit";
import type { CellsEvent } from "../../excel/events";
import { activeSheetId } from "../../excel/ownSheet";
import { all, selectedAreas } from "../../excel/queries";
import { Refusal } from "../../excel/refusal";
import type { Query } from "../../excel/roundTrip";
import type { Words } from "../../i18n";
import type { Outcome } from "../outcome";
import type { MinesweeperCode } from "./codes";
import { activeTable, gameAction } from "./gameAction";
import { type Selected, gestures } from "./input/gestures";
import { withFlagging } from "./match";
import { options } from "./options";
import { playPresses } from "./outcomes";
import { type Played, WrongPremise, play, unchanged } from "./play";
import type { Intent } from "./press";
import { boardOf, nameOf, targetOf } from "./sheet/plan";
import { inspect, knownTable, turnTo } from "./table";

export const openCell = (): Promise<Outcome> => pressSelection("open", gestures.selection, Date.now());

export const flagCell = (): Promise<Outcome> => pressSelection("flag", gestures.selection, Date.now());

/**
 * Plays the cell that the events last named: asking Excel first would cost a round trip, in which the player
 * may move on. Events can go missing, so the move's own batch checks the selection, and is undone if it was wrong.
 */
const pressSelection = gameAction(async (visit, intent: Intent, heard: Selected | undefined, at: number) => {
  const size = heard && knownTable(heard.sheetId)?.match.game;
  if (heard && size && typeof targetOf(size, heard.areas) === "number") {
    try {
      return await press(visit, heard, intent, at, wasSelected(heard, at));
    } catch (error) {
      if (!(error instanceof WrongPremise)) throw error;
      await play(visit, heard.sheetId, unchanged);
      const late = lateArrival(heard, at);
      if (late) return press(visit, late, intent, at);
      gestures.loseSelection(heard.sheetId);
      visit.origin.sheetId = undefined;
    }
  }
  const { sheet, areas } = await visit.read(ACTIVE, { areas: selectedAreas });
  turnTo(sheet.id);
  return press(visit, { sheetId: sheet.id, areas }, intent, at);
});

// Nobody lets go of a shortcut and moves on sooner than this.
const LATE_MS = 150;

/** A selection that was made before the command at time `at`, and whose event came after it. */
function lateArrival({ next }: Selected, at: number): Selected | undefined {
  return next && next.at - at < LATE_MS ? (lateArrival(next, at) ?? next) : undefined;
}

/** Whether `heard` is still selected, or the player has only moved on since the command. */
function wasSelected(heard: Selected, at: number): Query<boolean> {
  return (sheet) => {
    const collect = all({ sheetId: activeSheetId, areas: selectedAreas })(sheet);
    return () => {
      const { sheetId, areas } = collect();
      const isThere = sheetId === heard.sheetId && areas.map(addressOf).join() === addressOf(heard.areas[0]);
      return isThere || (gestures.selection !== heard && !lateArrival(heard, at));
    };
  };
}

async function press(
  visit: Visit,
  { sheetId, areas }: CellsEvent,
  intent: Intent,
  at: number,
  premise?: Query<boolean>,
): Promise<Outcome> {
  const { game } = (knownTable(sheetId) ?? (await inspect(visit, { id: sheetId }))).match;
  const target = targetOf(game, areas);
  if (target === undefined || target === "counter") {
    throw new Refusal<MinesweeperCode>(
      "off-board",
      visit.words.minesweeper.selectOneCell(addressOf(boardOf(game))),
    );
  }
  const describe = (played: Played): string =>
    typeof target === "number" ? describeTile(visit.words, played, target, intent) : "";
  return playPresses(visit, sheetId, [{ target, intent, at }], { premise, describe });
}

/** A screen reader does not say that a cell has changed, so the pane does. */
function describeTile(
  words: Words,
  { before, after: { game } }: Played,
  cell: number,
  intent: Intent,
): string {
  const text = words.minesweeper;
  if (isOver(game)) return text.gameIsOver;
  const tile = tilesOf(game)[cell];
  const name = nameOf(game, cell);
  if (typeof tile !== "number") return tile === "flag" ? text.isFlagged(name) : text.isCovered(name);
  // A right-click selects the cell before the menu shows.
  const cameTooLate = intent === "flag" && before.game.cover[cell] === OPENED;
  return words.sentences([
    text.isOpen(name, tile),
    cameTooLate && options.current.get().controls === "selection" && text.selectionOpens,
  ]);
}

/** Sets the Open/Flag switch, or without an argument turns it over. */
export const setFlagMode = gameAction(async (visit, flagging?: boolean): Promise<Outcome> => {
  const { sheet } = await activeTable(visit);
  const { after } = await play(visit, sheet.id, (match) => withFlagging(match, flagging ?? !match.flagging));
  const { nowFlagging, nowOpening } = visit.words.minesweeper;
  return {
    tone: "info",
    code: "mode",
    message: after.flagging ? nowFlagging : nowOpening,
    shownOnSheet: true,
  };
});
