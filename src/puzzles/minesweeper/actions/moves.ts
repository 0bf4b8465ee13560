// Moves by command: from the keyboard, the cell menu, the ribbon and the pane.
import { tilesOf } from "../engine/picture";
import { OPENED, isOver } from "../engine/rules";
import { addressOf } from "../../../excel/address";
import type { CellsEvent } from "../../../excel/events";
import { idOfActiveSheet } from "../../../excel/ownSheet";
import { allQueries, selectedAreas } from "../../../excel/queries";
import { Refusal } from "../../../excel/refusal";
import type { Query } from "../../../excel/roundTrip";
import { ACTIVE, type ActionContext } from "../../../excel/actionContext";
import type { Words } from "../../../common/words";
import { boardOf, nameOf, targetOf } from "../sheet/places";
import type { Outcome } from "../../../excel/actions/outcome";
import type { MinesweeperCode } from "./codes";
import { gameAction, changeGame } from "./gameAction";
import { type Selected, gestures } from "./input/gestures";
import { controlsFor } from "./options";
import { outcomeOf, playPresses } from "./outcomes";
import type { Intent } from "./press";
import { type MinesweeperGame, isFlagging, withFlagging } from "./sheetGame";
import { minesweeperWords } from "../words";
import { readGame, sync } from "./sync";
import { sheets } from "./sync/sheets";
import { type Played, PreconditionFailed } from "../../../game/sheet/sync";
import { noteActiveSheet } from "../../../game/sheet/workbook";

export const openCell = (): Promise<Outcome> => pressSelection("open", gestures.selection, Date.now());

export const flagCell = (): Promise<Outcome> => pressSelection("flag", gestures.selection, Date.now());

/**
 * Plays the cell that the events last named: asking Excel first would cost a round trip, in which the player
 * may move on. Events can go missing, so the move's own batch checks the selection, and is undone if it was wrong.
 */
const pressSelection = gameAction(
  async (context, intent: Intent, heard: Selected | undefined, at: number) => {
    const size = heard && sheets.get(heard.sheetId)?.game.state;
    if (heard && size && typeof targetOf(size, heard.areas) === "number") {
      try {
        return await press(context, heard, intent, at, wasSelected(heard, at));
      } catch (error) {
        if (!(error instanceof PreconditionFailed)) throw error;
        const mended = await sync.update(context, heard.sheetId);
        const redrawn = outcomeOf(context.words, heard.sheetId, mended);
        if (redrawn) return redrawn;
        const late = lateArrival(heard, at);
        if (late) return press(context, late, intent, at);
        gestures.loseSelection(heard.sheetId);
        context.origin.sheetId = undefined;
      }
    }
    const { sheet, areas } = await context.read(ACTIVE, { areas: selectedAreas });
    noteActiveSheet(sheet.id);
    return press(context, { sheetId: sheet.id, areas }, intent, at);
  },
);

// Nobody lets go of a shortcut and moves on sooner than this.
const LATE_MS = 150;

/** A selection that was made before the command at time `at`, and whose event came after it. */
function lateArrival({ next }: Selected, at: number): Selected | undefined {
  return next && next.at - at < LATE_MS ? (lateArrival(next, at) ?? next) : undefined;
}

/** Whether `heard` is still selected, or the player has only moved on since the command. */
function wasSelected(heard: Selected, at: number): Query<boolean> {
  return (sheet) => {
    const collect = allQueries({ sheetId: idOfActiveSheet, areas: selectedAreas })(sheet);
    return () => {
      const { sheetId, areas } = collect();
      const isThere = sheetId === heard.sheetId && areas.map(addressOf).join() === addressOf(heard.areas[0]);
      return isThere || (gestures.selection !== heard && !lateArrival(heard, at));
    };
  };
}

async function press(
  context: ActionContext,
  { sheetId, areas }: CellsEvent,
  intent: Intent,
  at: number,
  precondition?: Query<boolean>,
): Promise<Outcome> {
  const { state } = (sheets.get(sheetId) ?? (await readGame(context, { id: sheetId }))).game;
  const target = targetOf(state, areas);
  if (target === undefined || target === "counter" || target === "way-back") {
    throw new Refusal<MinesweeperCode>(
      "off-board",
      minesweeperWords(context.words).selectOneCell(addressOf(boardOf(state))),
    );
  }
  const describe = (played: Played<MinesweeperGame>): string =>
    typeof target === "number" ? describeTile(context.words, played, target, intent) : "";
  return playPresses(context, sheetId, [{ target, intent, at }], { precondition, describe });
}

/** A screen reader does not say that a cell has changed, so the pane does. */
function describeTile(
  words: Words,
  { before, after: { state, board } }: Played<MinesweeperGame>,
  cell: number,
  intent: Intent,
): string {
  const text = minesweeperWords(words);
  if (isOver(state)) return text.gameIsOver;
  const tile = tilesOf(state)[cell];
  const name = nameOf(state, cell);
  if (typeof tile !== "number") return tile === "flag" ? text.isFlagged(name) : text.isCovered(name);
  // A right-click selects the cell before the menu shows.
  const cameTooLate = intent === "flag" && before.state.cover[cell] === OPENED;
  return words.sentences([
    text.isOpen(name, tile),
    cameTooLate && controlsFor(board) === "selection" && text.selectionOpens,
  ]);
}

/** Sets the Open/Flag switch, or without an argument turns it over. */
export const setFlagMode = gameAction(async (context, flagging?: boolean): Promise<Outcome> => {
  const { after } = await changeGame(context, (game) => withFlagging(game, flagging ?? !isFlagging(game)));
  const { nowFlagging, nowOpening } = minesweeperWords(context.words);
  return {
    tone: "info",
    code: "mode",
    message: isFlagging(after) ? nowFlagging : nowOpening,
    shownOnSheet: true,
  };
});
