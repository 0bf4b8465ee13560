// What is said after a move, and what is offered next.
import { statusOf, takeBack } from "../../engines/minesweeper/game";
import type { Visit } from "../../excel/visit";
import type { Query } from "../../excel/roundTrip";
import { unreadable } from "../../excel/stored";
import type { Words } from "../../i18n";
import { latestOutcome } from "../activity";
import type { Outcome } from "../outcome";
import { bestTimes, rankedAs } from "./bestTimes";
import { activeTable, gameAction } from "./gameAction";
import { type Match, secondsOf } from "./match";
import { type Change, type Played, play } from "./play";
import { type Press, carriedOver, pressAll } from "./press";
import { noteOn } from "./report";
import { knownTable } from "./table";

export const NOTHING_TO_SAY: Outcome = { tone: "info", code: "nothing", message: "" };

/** Messages about a position, which the next move puts out of date. */
const PASSING = [
  "new-game",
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
];

/** `describe` words a move that neither ends the game nor fails to start it. */
export async function playPresses(
  visit: Visit,
  sheetId: string,
  presses: readonly Press[],
  { premise, describe }: { premise?: Query<boolean>; describe?(played: Played): string } = {},
): Promise<Outcome> {
  const size = knownTable(sheetId)?.match.game;
  const change: Change = (match) =>
    pressAll(visit, match, carriedOver(presses, size ?? match.game, match.game));
  const played = await play(visit, sheetId, change, premise);
  const { before, after } = played;
  const text = visit.words.minesweeper;
  const status = statusOf(after.game);
  const start = after.advice.tooDenseFrom;
  if (after !== before && start !== undefined) {
    const offer = { label: text.useOrdinaryBoard, run: () => startOrdinary(sheetId, start) };
    return { tone: "warning", code: "too-dense", message: noteOn(visit.words, after), offers: [offer] };
  }
  if (status !== statusOf(before.game) && status === "won") return victory(visit.words, after);
  if (status !== statusOf(before.game) && status === "lost") {
    const offer = { label: text.takeBack, run: () => takeBackMove(sheetId) };
    return {
      tone: "info",
      code: "lost",
      message: noteOn(visit.words, after),
      shownOnSheet: true,
      offers: [offer],
    };
  }
  if (after.game !== before.game && PASSING.includes(latestOutcome.get()?.code ?? ""))
    latestOutcome.set(undefined);
  // A remark, such as what was typed over a tile, has to outlast the next move.
  const code = visit.notes.size > 0 ? "remark" : after === before ? "no-move" : "move";
  return { tone: "info", code, message: describe?.(played) ?? "", shownOnSheet: true };
}

function victory(words: Words, match: Match): Outcome {
  const text = words.minesweeper;
  const preset = rankedAs(match);
  const message = words.sentences([
    noteOn(words, match),
    preset && bestTimes.get().value?.[preset] === secondsOf(match) && text.newBestTime(text.boards[preset]),
    preset && unreadable(words, bestTimes.get(), text.storedBestTimes)?.message,
    match.assisted && text.assisted,
  ]);
  return { tone: "success", code: "won", message, shownOnSheet: true };
}

const startOrdinary = gameAction(async (visit, sheetId: string, cell: number): Promise<Outcome> => {
  await play(visit, sheetId, (match) =>
    match.game.minefield ? match : { ...match, noGuess: false, advice: {} },
  );
  return playPresses(visit, sheetId, [{ target: cell, intent: "open", at: Date.now() }]);
});

/** Takes back the move that lost the game on the given sheet, or on the active one. The coach's advice stays in view. */
export const takeBackMove = gameAction(async (visit, sheetId?: string): Promise<Outcome> => {
  const { before, after } = await play(visit, sheetId ?? (await activeTable(visit)).sheet.id, (match) =>
    statusOf(match.game) === "lost"
      ? {
          ...match,
          game: takeBack(match.game),
          endedAt: null,
          assisted: true,
          advice: { hint: match.advice.review?.best },
        }
      : match,
  );
  const text = visit.words.minesweeper;
  if (before.game === after.game) return { tone: "info", code: "not-lost", message: text.nothingToTakeBack };
  const message = visit.words.sentences([text.takenBack, after.advice.hint && noteOn(visit.words, after)]);
  return { tone: "success", code: "taken-back", message, shownOnSheet: true };
});
