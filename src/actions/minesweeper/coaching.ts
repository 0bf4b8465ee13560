import { isOver, statusOf } from "../../engines/minesweeper/game";
import { viewOf } from "../../engines/minesweeper/picture";
import { compute } from "../../worker/compute";
import type { Outcome } from "../outcome";
import { activeTable, gameAction } from "./gameAction";
import { takeBackMove } from "./outcomes";
import { play } from "./play";
import { noteOn } from "./report";

/** Marks a safe cell and its proof, or else the best guess. After a loss it gives the review again. */
export const minesweeperHint = gameAction(async (visit): Promise<Outcome> => {
  const { sheet } = await activeTable(visit);
  const { after } = await play(visit, sheet.id, async (match) => {
    const { game, advice } = match;
    if (statusOf(game) !== "playing" || advice.hint) return match;
    const hint = await compute(visit.task, "minesweeperHint", viewOf(game), game.mines);
    return { ...match, assisted: true, advice: { ...advice, hint } };
  });
  const { hint } = after.advice;
  const status = statusOf(after.game);
  const message = noteOn(visit.words, after);
  if (hint) return { tone: "info", code: `hint-${hint.kind}`, message, shownOnSheet: true };
  const offers =
    status === "lost" ? [{ label: visit.words.minesweeper.takeBack, run: () => takeBackMove(sheet.id) }] : [];
  // The sheet said this already, so only the pane can show that the button was heard.
  return { tone: "info", code: isOver(after.game) ? status : "first-move", message, offers };
});

/** While they are on, the odds are counted again after every move. */
export const showOdds = gameAction(async (visit, showsOdds: boolean): Promise<Outcome> => {
  const { sheet } = await activeTable(visit);
  const { after } = await play(visit, sheet.id, (match) => ({
    ...match,
    showsOdds,
    advice: { ...match.advice, odds: undefined },
  }));
  const { odds } = after.advice;
  const { exactOdds, estimatedOdds, oddsLater, oddsOff } = visit.words.minesweeper;
  const message = odds ? (odds.exact ? exactOdds : estimatedOdds) : showsOdds ? oddsLater : oddsOff;
  return { tone: "info", code: "odds", message, shownOnSheet: true };
});
