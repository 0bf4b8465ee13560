// A game in a window of its own, which can only exchange messages with the runner that owns the game. The window has
// a runner too, so that it shows each change at once: on top of the last snapshot, until one says that it was heard.
import type { Language } from "../common/words";
import {
  type AnyGame,
  type MoveOf,
  type RulesOf,
  type SavedOf,
  type Switches,
  openGame,
  play,
  withSwitches,
} from "./record";
import { hasEnded } from "./rules";
import type { GameRunner } from "./runner";

export interface Appearance {
  readonly language: Language;
  readonly theme: string;
}

/** What the owner sends whenever anything changes. `extra` is whatever else the puzzle's window shows. */
export interface GameSnapshot<Game extends AnyGame, Extra> extends Appearance {
  readonly game: SavedOf<Game>;
  readonly extra: Extra;
  /** The `serial` of the last change that the owner has dealt with. */
  readonly heard: number;
}

type Change<Game extends AnyGame> = { readonly serial: number } &
  /** `seen` is the position that the player saw. On any other, as after Undo on the sheet, the move is dropped. */
  (
    | { readonly kind: "move"; readonly move: MoveOf<Game>; readonly seen: string }
    | { readonly kind: "switches"; readonly switches: Switches }
  );

/** What the window sends. It speaks first, since a message to a page that is not yet listening is lost. */
export type WindowMessage<Game extends AnyGame, Command> =
  | Change<Game>
  | { readonly kind: "hello" }
  | { readonly kind: "visibility"; readonly isVisible: boolean }
  | { readonly kind: "command"; readonly command: Command };

export const positionKey = <Game extends AnyGame>(rules: RulesOf<Game>, { id, state }: Game): string =>
  JSON.stringify([id, rules.positionOf?.(state) ?? state]);

/** JSON leaves out a hint that has been closed. */
export const withSentSwitches = <Game extends AnyGame>(game: Game, switches: Switches): Game =>
  withSwitches(game, { hint: undefined, ...switches });

/** The window's end. A board plays on the runner that `receive` gives, as on any other. */
export class WindowLink<Game extends AnyGame, Runner extends GameRunner<Game>> {
  private runner?: Runner;
  private sent: Change<Game>[] = [];
  private serial = 0;
  /** The game as the owner has it, or has been told of it. */
  private told?: Game;

  constructor(
    private readonly rules: RulesOf<Game>,
    private readonly createRunner: (game: Game) => Runner,
    private readonly send: (message: WindowMessage<Game, never>) => void,
  ) {}

  /** The moves that the window shows and the owner has yet to hear. */
  get unheard(): MoveOf<Game>[] {
    return this.sent.flatMap((change) => (change.kind === "move" ? [change.move] : []));
  }

  receive({ game: saved, heard }: GameSnapshot<Game, unknown>): Runner {
    const { rules } = this;
    this.sent = this.sent.filter(({ serial }) => serial > heard);
    const game = this.sent.reduce(
      (shown, change) => {
        if (change.kind === "switches") return withSentSwitches(shown, change.switches);
        return change.seen === positionKey(rules, shown) ? play(rules, shown, change.move) : shown;
      },
      openGame(rules, saved) as Game,
    );
    this.told = game;
    if (this.runner?.game.id === game.id) {
      const shown = this.runner.game;
      // The game comes back after every key, and a board must not take that for a change. The final time is the owner's.
      const isEcho =
        shown.count === game.count &&
        positionKey(rules, shown) === positionKey(rules, game) &&
        !hasEnded(rules.status(game.state));
      this.runner.replace(isEcho ? { ...game, state: shown.state } : game);
      return this.runner;
    }
    const runner = this.createRunner(game);
    runner.setVisible(true);
    runner.subscribe((move) => this.tell(runner.game, move));
    return (this.runner = runner);
  }

  private tell(game: Game, move: MoveOf<Game> | undefined): void {
    const before = this.told ?? game;
    this.told = game;
    if (!move && game.switched === before.switched) return;
    const serial = ++this.serial;
    const change: Change<Game> = move
      ? { kind: "move", serial, move, seen: positionKey(this.rules, before) }
      : { kind: "switches", serial, switches: game.switches };
    this.sent.push(change);
    this.send(change);
  }
}
