// What is said after a move, and what is offered next.
import { isOver, statusOf } from "../engine/rules";
import type { Query } from "../../../excel/roundTrip";
import type { ActionContext } from "../../../excel/actionContext";
import type { Words } from "../../../common/words";
import { latestOutcome } from "../../../excel/actions/activity";
import type { Offer, Outcome, OutcomeCode } from "../../../excel/actions/outcome";
import { bringBackGame } from "./begin";
import { gameAction, changeGame } from "./gameAction";
import { options } from "./options";
import { type Press, carriedOver, pressAll } from "./press";
import { causeOfLoss, figuresOf, explanationOf, noteOnStart } from "./report";
import { achievementOf } from "./results";
import { type MinesweeperGame, flaggedInstead, takenBack, withLaying } from "./sheetGame";
import { minesweeperWords } from "../words";
import { sync } from "./sync";
import { type GameSheetDetails, activeGame, sheets } from "./sync/sheets";
import type { Played, UpdateRequest } from "../../../game/sheet/sync";
import { finishWords } from "../../../game/words";

/** Messages about a position, which the next move puts out of date. */
const POSITION_CODES: readonly OutcomeCode[] = [
  "new-game",
  "brought-back",
  "hint-safe",
  "hint-guess",
  "first-move",
  "odds",
  "taken-back",
  "too-dense",
  "lost",
  "won",
  "move",
  "no-move",
  "mode",
  "redrawn",
  "not-clicked",
];

export function clearPositionMessage(): void {
  const code = latestOutcome.get()?.code;
  if (code && POSITION_CODES.includes(code)) latestOutcome.set(undefined);
}

// Excel's Undo, or a co-author, can take the game away from what the last message tells.
activeGame.subscribe(() => {
  const game = activeGame.get();
  const code = latestOutcome.get()?.code;
  if (!game) return;
  const isEndUndone = (code === "lost" || code === "won") && code !== statusOf(game.state);
  const isHintGone = (code === "hint-safe" || code === "hint-guess") && game.switches.hint === undefined;
  if (isEndUndone || isHintGone) latestOutcome.set(undefined);
});

/** `describe` words a move that neither ends the game nor fails to start it. */
export async function playPresses(
  context: ActionContext,
  sheetId: string,
  presses: readonly Press[],
  {
    precondition,
    describe,
  }: { precondition?: Query<boolean>; describe?(played: Played<MinesweeperGame>): string } = {},
): Promise<Outcome> {
  const size = sheets.get(sheetId)?.game.state;
  const change: UpdateRequest<MinesweeperGame, GameSheetDetails>["change"] = async (
    game,
    { details: { typed } },
  ) => {
    const meant = presses.filter(({ from }) => from === undefined || !typed.includes(from));
    const next = await pressAll(context.task, game, carriedOver(meant, size ?? game.state, game.state));
    // The counter's place then holds "Flag it, and use clicks".
    if (game.lostUnclicked && meant[0]?.target === "counter") void options.change({ controls: "click" });
    return next;
  };
  const watched = presses.flatMap(({ from }) => from ?? []);
  const played = await sync.update(context, sheetId, { change, precondition, watched, isAimed: true });
  const event = outcomeOf(context.words, sheetId, played);
  if (event) return event;
  if (played.after.state !== played.before.state) clearPositionMessage();
  // A remark, such as what was typed over a tile, has to outlast the next move.
  const code = context.notes.size > 0 ? "remark" : played.after === played.before ? "no-move" : "move";
  return { tone: "info", code, message: describe?.(played) ?? "", shownOnSheet: true };
}

/** Undefined after an ordinary move. */
export function outcomeOf(
  words: Words,
  sheetId: string,
  { before, after, isRedrawn }: Played<MinesweeperGame>,
): Outcome | undefined {
  const text = minesweeperWords(words);
  const start = after.advice.tooDenseFrom;
  if (isRedrawn) return { tone: "info", code: "redrawn", message: text.notPlayed, shownOnSheet: true };
  if (after !== before && start !== undefined) {
    const offer = { label: text.useOrdinaryBoard, run: () => startOrdinary(sheetId, start) };
    return { tone: "warning", code: "too-dense", message: noteOnStart(words, after), offers: [offer] };
  }
  const isSameGame = after.id === before.id;
  if (!isSameGame && after.givenUp === before.id && !isOver(after.state)) {
    const offer = { label: text.bringBack, run: () => bringBackGame(sheetId) };
    return { tone: "info", code: "new-game", message: text.gaveUp, shownOnSheet: true, offers: [offer] };
  }
  if (!isOver(after.state) || (isSameGame && isOver(before.state))) return undefined;
  return statusOf(after.state) === "won" ? victory(words, after) : defeat(words, sheetId, after);
}

function victory(words: Words, game: MinesweeperGame): Outcome {
  const text = minesweeperWords(words);
  const figures = figuresOf(words, game.state);
  const { isBest, streak } = achievementOf(game) ?? {};
  const message = words.sentences([
    figures && text.cleared(figures),
    isBest && text.newBestTime(text.boards[game.board]),
    !!streak && finishWords(words).streak(streak),
    game.state.assisted && text.assisted,
  ]);
  return { tone: "success", code: "won", message, shownOnSheet: true };
}

export function defeat(words: Words, sheetId: string, game: MinesweeperGame): Outcome {
  const text = minesweeperWords(words);
  const takeBack = { label: text.takeBack, run: () => takeBackMove(sheetId) };
  const flagOffers: Offer[] = [
    { label: text.flagInstead, run: () => flagInstead(sheetId, false) },
    { label: text.flagAndClick, run: () => flagInstead(sheetId, true) },
  ];
  const comment = game.lostUnclicked ? text.wasNotClicked : explanationOf(words, game)?.headline;
  return {
    tone: "info",
    code: "lost",
    message: words.sentences([causeOfLoss(words, game), comment]),
    shownOnSheet: true,
    offers: game.lostUnclicked ? [...flagOffers, takeBack] : [takeBack],
  };
}

const startOrdinary = gameAction(async (context, sheetId: string, cell: number): Promise<Outcome> => {
  await changeGame(context, (game) => (game.state.minefield ? game : withLaying(game, "random")), sheetId);
  return playPresses(context, sheetId, [{ target: cell, intent: "open", at: Date.now() }]);
});

/** Takes back the move that lost the game on the given sheet, or on the active one. */
export const takeBackMove = gameAction(async (context, sheetId?: string): Promise<Outcome> => {
  const { before, after } = await changeGame(context, (game) => takenBack(game, game.time), sheetId);
  const text = minesweeperWords(context.words);
  if (before.state.hit === after.state.hit)
    return { tone: "info", code: "not-lost", message: text.nothingToTakeBack };
  const message = context.words.sentences([text.takenBack, explanationOf(context.words, after)?.headline]);
  return { tone: "success", code: "taken-back", message, shownOnSheet: true };
});

const flagInstead = gameAction(async (context, sheetId: string, usesClicks: boolean): Promise<Outcome> => {
  if (usesClicks) void options.change({ controls: "click" });
  const { before, after } = await changeGame(context, (game) => flaggedInstead(game, game.time), sheetId);
  const text = minesweeperWords(context.words);
  if (before.state.hit === after.state.hit)
    return { tone: "info", code: "not-lost", message: text.nothingToTakeBack };
  const message = context.words.sentences([text.flaggedInstead, usesClicks && text.nowClicks]);
  return { tone: "success", code: "taken-back", message, shownOnSheet: true };
});
