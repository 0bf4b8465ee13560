import { statusOf } from "../../engines/minesweeper/game";
import { activeTable, gameAction } from "./gameAction";
import type { Match } from "./match";
import { type Switch, isUsuallyOn, options } from "./options";
import { NOTHING_TO_SAY } from "./outcomes";
import { play } from "./play";
import { activeMatch } from "./table";

/** Sets "No guessing" or "Prevent peeking" for new games, and for the one on the active sheet where it still can. */
export function setSwitch(name: Switch, isOn: boolean): Promise<unknown> {
  const saved = options.change({ [name]: isOn === isUsuallyOn(options.current.get()) ? null : isOn });
  return Promise.all([saved, activeMatch.get() && applyToGame(name, isOn)]);
}

const applyToGame = gameAction(async (visit, name: Switch, isOn: boolean) => {
  await play(visit, (await activeTable(visit)).sheet.id, (match) => switched(match, name, isOn));
  return NOTHING_TO_SAY;
});

function switched(match: Match, name: Switch, isOn: boolean): Match {
  if (match[name] === isOn) return match;
  const status = statusOf(match.game);
  if (status === "ready") return { ...match, [name]: isOn, advice: {} };
  if (name === "noGuess") return match;
  // Asking to see the answers in the middle of a game is help like any other.
  return { ...match, preventPeeking: isOn, assisted: match.assisted || (!isOn && status === "playing") };
}
