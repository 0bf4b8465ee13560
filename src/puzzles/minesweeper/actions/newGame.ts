// The ways to start a game.
import { today } from "../../../common/device/today";
import type { KnownBoard } from "../engine/knownBoard";
import { addressOf } from "../../../excel/address";
import { sheetsWith, visibleSheetIds } from "../../../excel/ownSheet";
import type { Sheet } from "../../../excel/queries";
import { Refusal } from "../../../excel/refusal";
import { ACTIVE, type ActionContext } from "../../../excel/actionContext";
import { requireUnprotected } from "../../../excel/write";
import { boardOf, nameOf } from "../sheet/places";
import type { Outcome } from "../../../excel/actions/outcome";
import { GAME_KEY } from "../sheet/key";
import { begin, bringBackGame } from "./begin";
import { activeGameSheet } from "./gameAction";
import { startListening } from "./input/listening";
import { type Options, options, gameFrom } from "./options";
import { type MinesweeperGame, boardNameOf, freshGame, anotherLike } from "./sheetGame";
import { minesweeperWords } from "../words";
import { queuedAction, readGame } from "./sync";
import { type GameSheet, sheets } from "./sync/sheets";
import { type MinesweeperSetup, minesweeperRules, setupForRetry, setupOn } from "../engine/gameRules";
import { dailyGame, findDaily } from "../../../game/daily";
import { statusOf } from "../engine/rules";
import { holdsGame } from "./stored/storedGame";

/** `onSheet` are the games of the sheet that it is for. */
type MakeGame = (chosen: Options, onSheet: readonly MinesweeperGame[]) => MinesweeperGame;

function startChosen(context: ActionContext, needsNewSheet: boolean): Promise<Outcome> {
  options.requireAsShown();
  return start(context, (chosen) => gameFrom(context.words, chosen), needsNewSheet);
}

/** Starts a game on the game's sheet, or on a new one where there is none or it holds something of a person's. */
export const newMinesweeper = queuedAction(async (context) =>
  startChosen(context, context.choice === "new-sheet"),
);

/** With another board, which then stays chosen. */
export const newMinesweeperOn = queuedAction((context, board: Options["board"]) => {
  void options.change({ board });
  return start(context, (chosen) => gameFrom(context.words, chosen));
});

/** Leaves every other game as it is. */
export const newMinesweeperSheet = queuedAction(async (context) => startChosen(context, true));

/** The active sheet's board again, covered, with its first opening marked. */
export const retryBoard = queuedAction(async (context) => {
  const { game } = await activeGameSheet(context);
  const setup = setupForRetry(game);
  return start(context, () => (setup ? freshGame(setup, game, "retry") : anotherLike(game)));
});

/** The same board for everyone: today's, or an earlier date's. One that has been begun goes on where it was. */
export const todaysBoard = queuedAction((context, date: string = today()) =>
  start(context, (_, onSheet) => {
    const game = dailyGame(minesweeperRules, onSheet, date);
    return "state" in game ? game : gameOn({ ...game.setup, laying: "basic" }, "daily", date);
  }),
);

/** A board from a file or a paste. */
export const playBoard = queuedAction((context, board: KnownBoard) =>
  start(context, () =>
    gameOn(setupOn(board), "imported", findDaily(minesweeperRules, setupOn(board), today())?.daily),
  ),
);

function gameOn(setup: MinesweeperSetup, source: "daily" | "imported", daily?: string): MinesweeperGame {
  const name = boardNameOf(setup.start);
  // Only a Classic that was asked for by name opens on selection.
  return freshGame(
    setup,
    { board: name === "classic" ? "custom" : name, preventPeeking: true },
    source,
    daily,
  );
}

async function start(
  context: ActionContext,
  make: MakeGame,
  needsNewSheet = context.choice === "new-sheet",
): Promise<Outcome> {
  const { sheet, chosen, ids } = await context.read(ACTIVE, { chosen: options.query, ids: visibleSheetIds });
  const resolved = options.resolve(context, chosen);
  await startListening(context);

  const old = needsNewSheet ? undefined : await earlierGame(context, sheet, ids);
  const fresh = make(resolved, old ? [old.game, ...old.game.earlier] : []);
  if (old?.sheet.id === sheet.id) requireUnprotected(context.words, old.sheet);
  const {
    state,
    setup: { safeStart },
    givenUp,
  } = await begin(context, old, fresh);
  const text = minesweeperWords(context.words);
  const message =
    statusOf(state) !== "ready"
      ? text.resumed
      : context.words.sentences([
          text.started(addressOf(boardOf(state)), state.mines),
          safeStart !== undefined && text.startAt(nameOf(state, safeStart)),
        ]);
  const offers =
    old && givenUp !== null ? [{ label: text.bringBack, run: () => bringBackGame(old.sheet.id) }] : [];
  return { tone: "success", code: "new-game", message, shownOnSheet: true, offers };
}

/** The game on the active sheet, or else the one last played, or else the last in the workbook. */
async function earlierGame(
  context: ActionContext,
  active: Sheet,
  ids: readonly string[],
): Promise<GameSheet | undefined> {
  const found =
    holdsGame(active) || sheets.get(active.id)
      ? [active.id]
      : (await context.read(active, { found: sheetsWith(GAME_KEY, ids) })).found;
  const id = found.find((other) => other === sheets.all().at(-1)?.sheet.id) ?? found.at(-1);
  try {
    return id === undefined ? undefined : await readGame(context, { id });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.code.endsWith("-state")) context.notes.add(error.message);
    else if (String(error.code) !== "no-game") throw error;
    return undefined;
  }
}
