// What the pane and the larger window say to each other. The pane holds the game. The window shows each of its own
// moves at once, on top of the last scene that it was sent, until a scene says that the move was heard.
import { apply, type GameState } from "../../engine/game";
import type { Language } from "../../../../common/words";
import type { Advice } from "./advice";
import type { Laying } from "./firstOpening";
import type { Play } from "./MinesweeperBoard";

export interface Scene {
  readonly state: GameState;
  readonly laying: Laying;
  readonly advice?: Advice;
  readonly safeStart?: number;
  readonly showsOdds: boolean;
  readonly language: Language;
  readonly theme: string;
  /** The `serial` of the last move that the pane has dealt with. */
  readonly heard: number;
}

export interface RemotePlay {
  readonly ask: "play";
  readonly serial: number;
  readonly play: Play;
  readonly at: number;
  /** The position that the player saw. On any other, as after Undo on the sheet, the move is dropped. */
  readonly seen: string;
}

export type Request =
  | RemotePlay
  | { readonly ask: "odds"; readonly on: boolean }
  | { readonly ask: "sight"; readonly on: boolean }
  | { readonly ask: "scene" | "restart" | "hint" | "take-back" | "retry" };

export const positionOf = ({ width, minefield, cover, hit }: GameState): string =>
  [width, minefield, cover, hit].join();

/** What the window shows. A first opening without its mines has to wait for the pane. */
export function withUnheard({ state, heard }: Scene, sent: readonly RemotePlay[]): GameState {
  return sent.reduce((shown, { serial, play, at, seen }) => {
    const lacksMines = play.kind === "open" && !shown.minefield && !play.minefield;
    return serial <= heard || lacksMines || seen !== positionOf(shown)
      ? shown
      : apply(shown, { ...play, at });
  }, state);
}
