// The runner of a window that shows a game which another runner owns.
import type { PositionOf } from "../../../../game/remote";
import type { GameState, Move } from "./game";
import type { SudokuRecord } from "./gameRules";
import { SudokuRunner } from "./runner";

export const positionOf: PositionOf<GameState> = ({ id, state: { position } }) =>
  JSON.stringify([
    id,
    position.entries.map(({ digit, marks }) => [digit, marks]),
    position.ruledOut,
    position.corners ?? [],
    position.colours ?? [],
  ]);

/** The owner's copy comes back after every key, a little late. It must not close the hint or change the pen. */
export class WindowRunner extends SudokuRunner {
  override replace(game: SudokuRecord, move?: Move): void {
    const { state, switches } = this.game;
    if (move || game.state === state) return super.replace(game, move);
    return super.replace(
      positionOf(game) === positionOf(this.game)
        ? { ...game, switches, state: { ...game.state, position: state.position } }
        : { ...game, switches: { ...switches, hint: undefined } },
    );
  }
}
