import { gameAction, changeGame } from "./gameAction";
import { type Options, type OptionName, isUsuallyOn, options, layingFor } from "./options";
import { type MinesweeperGame, withHelp, withLaying } from "./sheetGame";
import { activeGame } from "./sync/sheets";
import { NO_MESSAGE } from "../../../excel/actions/background";

/** Sets a switch for new games, and for the one on the active sheet where it still can. */
export function setSwitch(name: OptionName, value: boolean): Promise<unknown> {
  const saved = options.change(
    name === "deep"
      ? { deep: value }
      : {
          [name]: value === isUsuallyOn(options.current.get()) ? null : value,
          ...(name === "noGuess" && !value && { deep: false }),
        },
  );
  return Promise.all([saved, activeGame.get() && applyToGame((game) => switched(game, name, value))]);
}

/** The sheet's note tells the controls, so it is drawn again. */
export function setControls(change: Partial<Pick<Options, "controls" | "oneClickChord">>): Promise<unknown> {
  return Promise.all([options.change(change), activeGame.get() && applyToGame()]);
}

const applyToGame = gameAction(async (context, change?: (game: MinesweeperGame) => MinesweeperGame) => {
  await changeGame(context, change);
  return NO_MESSAGE;
});

function switched(game: MinesweeperGame, name: OptionName, value: boolean): MinesweeperGame {
  if (name !== "preventPeeking") {
    const laying = layingFor(options.current.get());
    return game.state.minefield === null && game.setup.laying !== laying ? withLaying(game, laying) : game;
  }
  // Asking to see the answers in the middle of a game is help like any other.
  return game.preventPeeking === value ? game : { ...(value ? game : withHelp(game)), preventPeeking: value };
}
