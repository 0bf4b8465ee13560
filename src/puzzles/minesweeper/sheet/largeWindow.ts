// What minesweeper's large window and the pane say to each other, beyond moves and switches.
import type { Appearance } from "../../../game/remote";
import type { PastedPosition } from "../engine/files/readPosition";
import type { Game } from "../engine/game";
import type { Coaching } from "../game/coaching";

/** What the window needs besides the game. */
export interface WindowExtra {
  readonly advice: Coaching;
  readonly oneClickChord: boolean;
}

/** What the window can show in place of a game. It is sent once, and nothing comes back. */
export type Study = { readonly replay: Game } | { readonly position: PastedPosition };

export type StudyMessage = Study & Appearance;

export type WindowCommand =
  | { readonly name: "restart" | "hint" | "take-back" | "retry" }
  | { readonly name: "odds"; readonly isOn: boolean }
  /** A first opening whose mines take a worker to lay. */
  | { readonly name: "open"; readonly cell: number };
