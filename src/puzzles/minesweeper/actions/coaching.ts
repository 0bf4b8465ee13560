import { statusOf } from "../engine/rules";
import type { ActionContext } from "../../../excel/actionContext";
import { describeOdds } from "../words/advice";
import type { Outcome } from "../../../excel/actions/outcome";
import { activeGameSheet, gameAction, changeGame } from "./gameAction";
import { defeat } from "./outcomes";
import { explanationOf, noteOn, numbered, pagesOf } from "./report";
import { type MinesweeperGame, withHelp, withMove } from "./sheetGame";
import { minesweeperWords } from "../words";
import { withSwitches } from "../../../game/record";
import { sync, withCoaching } from "./sync";
import { coachingFor } from "../game/coaching";

/** Marks a safe cell and reasons it out, or else the best guess. Pressed again, it goes on to the next steps. */
export const minesweeperHint = gameAction(async (context): Promise<Outcome> => {
  const { words } = context;
  const { sheet } = await activeGameSheet(context);
  const { after } = await sync.update(context, sheet.id, { change: (game) => withNextStep(context, game) });
  const status = statusOf(after.state);
  const lesson = explanationOf(words, after);
  const told = (headline: string): string => [headline, ...(lesson ? numbered(lesson) : [])].join("\n");
  if (status === "lost") {
    const outcome = defeat(words, sheet.id, after);
    // Where there are no steps the sheet has said it all already, so only the pane can show that the button was heard.
    return { ...outcome, message: told(outcome.message), shownOnSheet: Boolean(lesson?.steps.length) };
  }
  const { hint } = after.advice;
  if (hint && lesson)
    return { tone: "info", code: `hint-${hint.kind}`, message: told(lesson.headline), shownOnSheet: true };
  return { tone: "info", code: status === "won" ? "won" : "first-move", message: noteOn(words, after) };
});

async function withNextStep(context: ActionContext, shown: MinesweeperGame): Promise<MinesweeperGame> {
  const game = await withCoaching(context, withMove(shown, { kind: "resume", at: shown.time }));
  const { state, advice } = game;
  const lesson = explanationOf(context.words, game);
  if (lesson) {
    const pages = pagesOf(context.words, lesson).length;
    const last = game.switches.hint ?? -1;
    return pages === 0 ? game : withSwitches(game, { hint: (last + 1) % pages });
  }
  if (statusOf(state) !== "playing") return game;
  const hinted = withSwitches(game, { hint: 0 });
  return { ...withHelp(hinted), advice: await coachingFor(context.task, hinted, advice) };
}

/** While they are on, the odds are counted again after every move. */
export const showOdds = gameAction(async (context, showsOdds: boolean): Promise<Outcome> => {
  const { after } = await changeGame(context, (game) =>
    withSwitches({ ...game, advice: { ...game.advice, odds: undefined } }, { odds: showsOdds }),
  );
  const { odds } = after.advice;
  const { oddsLater, oddsOff } = minesweeperWords(context.words);
  const message = odds ? describeOdds(odds, context.words) : showsOdds ? oddsLater : oddsOff;
  return { tone: "info", code: "odds", message, shownOnSheet: true };
});
