// What minesweeper's large window and the pane say to each other, beyond moves and switches.
import type { PositionOf } from "../../../game/remote";
import type { Hint, Odds, Review } from "../engine/coach";
import type { GameState } from "../engine/game";

/** It follows from the position and the switches, so it is not stored. */
export interface Coaching {
  readonly hint?: Hint;
  readonly odds?: Odds;
  readonly review?: Review;
  /** The first click for which no no-guess board was found. */
  readonly tooDenseFrom?: number;
}

export type WindowCommand =
  | { readonly name: "restart" | "hint" | "take-back" | "retry" }
  | { readonly name: "odds"; readonly isOn: boolean }
  /** A first opening whose mines take a worker to lay. */
  | { readonly name: "open"; readonly cell: number };

export const positionOf: PositionOf<GameState> = ({ id, state: { minefield, cover, hit } }) =>
  [id, minefield, cover, hit].join();
