// A game in a window of its own, which can only exchange messages with the runner that owns the game. The window has
// a runner too, so that it shows each move at once: on top of the last scene, until a scene says that it was heard.
import type { Language } from "../common/words";
import { type GameRecord, type SavedGame, type Switches, openGame, play } from "./record";
import type { GameRules, Timed } from "./rules";
import type { GameRunner } from "./runner";

/** What the owner sends whenever anything changes. `extra` is whatever else the puzzle's window shows. */
export interface GameSnapshot<Setup, Move, Extra> {
  readonly game: SavedGame<Setup, Move>;
  readonly extra: Extra;
  readonly language: Language;
  readonly theme: string;
  /** The `serial` of the last move that the owner has dealt with. */
  readonly heard: number;
}

interface MoveMessage<Move> {
  readonly kind: "move";
  readonly serial: number;
  readonly move: Move;
  /** The position that the player saw. On any other, as after Undo on the sheet, the move is dropped. */
  readonly seen: string;
}

/** What the window sends. It speaks first, since a message to a page that is not yet listening is lost. */
export type WindowMessage<Move, Command> =
  | MoveMessage<Move>
  | { readonly kind: "hello" }
  | { readonly kind: "switches"; readonly switches: Switches }
  | { readonly kind: "sight"; readonly isInSight: boolean }
  | { readonly kind: "command"; readonly command: Command };

/** Both ends must use the same. */
export type PositionOf<State> = (game: { readonly id: string; readonly state: State }) => string;

/** The window's end. A board plays on the runner that `receive` gives, as on any other. */
export class WindowLink<Setup, State, Move extends Timed, Runner extends GameRunner<Setup, State, Move>> {
  private runner?: Runner;
  private sent: MoveMessage<Move>[] = [];
  private serial = 0;
  /** The game as the owner has it, or has been told of it. */
  private told?: GameRecord<Setup, State, Move>;

  constructor(
    private readonly rules: GameRules<Setup, State, Move>,
    private readonly positionOf: PositionOf<State>,
    private readonly makeRunner: (game: GameRecord<Setup, State, Move>) => Runner,
    private readonly send: (message: WindowMessage<Move, never>) => void,
  ) {}

  /** The moves that the window shows and the owner has yet to hear. */
  get unheard(): Move[] {
    return this.sent.map(({ move }) => move);
  }

  receive({ game: saved, heard }: GameSnapshot<Setup, Move, unknown>): Runner {
    this.sent = this.sent.filter(({ serial }) => serial > heard);
    const game = this.sent.reduce(
      (shown, { move, seen }) => (seen === this.positionOf(shown) ? play(this.rules, shown, move) : shown),
      openGame(this.rules, saved) as GameRecord<Setup, State, Move>,
    );
    this.told = game;
    if (this.runner?.game.id === game.id) {
      this.runner.replace(game);
      return this.runner;
    }
    const runner = this.makeRunner(game);
    runner.setInSight(true);
    runner.subscribe((move) => this.tell(runner.game, move));
    return (this.runner = runner);
  }

  private tell(game: GameRecord<Setup, State, Move>, move: Move | undefined): void {
    const before = this.told ?? game;
    this.told = game;
    if (move) {
      const message = { kind: "move", serial: ++this.serial, move, seen: this.positionOf(before) } as const;
      this.sent.push(message);
      this.send(message);
    } else if (game.switched !== before.switched) this.send({ kind: "switches", switches: game.switches });
  }
}
