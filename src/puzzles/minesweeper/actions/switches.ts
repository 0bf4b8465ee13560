import { activeGameSheet, gameAction } from "./gameAction";
import { type Options, type OptionName, isUsuallyOn, options, layingFor } from "./options";
import { type MinesweeperGame, withHelp, withLaying } from "./sheetGame";
import { sync } from "./sync";
import { type GameSheetDetails, activeGame } from "./sync/sheets";
import type { UpdateRequest } from "../../../game/sheet/sync";
import { NOTHING_TO_SAY } from "../../../game/sheet/follow";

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
  return Promise.all([
    saved,
    activeGame.get() && applyToGame({ change: (game) => switched(game, name, value) }),
  ]);
}

/** The sheet's note tells the controls, so it is drawn again. */
export function setControls(change: Partial<Pick<Options, "controls" | "oneClickChord">>): Promise<unknown> {
  return Promise.all([options.change(change), activeGame.get() && applyToGame({})]);
}

const applyToGame = gameAction(async (context, request: UpdateRequest<MinesweeperGame, GameSheetDetails>) => {
  await sync.update(context, (await activeGameSheet(context)).sheet.id, request);
  return NOTHING_TO_SAY;
});

function switched(game: MinesweeperGame, name: OptionName, value: boolean): MinesweeperGame {
  if (name !== "preventPeeking") {
    const laying = layingFor(options.current.get());
    return game.state.minefield === null && game.setup.laying !== laying ? withLaying(game, laying) : game;
  }
  // Asking to see the answers in the middle of a game is help like any other.
  return game.preventPeeking === value ? game : { ...(value ? game : withHelp(game)), preventPeeking: value };
}
