// The one owner of a game. A sheet, a pane, a dialog and a page are pictures of it: they read `game` and ask for changes.
//
// 1. Every change starts from the stored game, if that is further on, so nothing is saved over a longer log.
// 2. The clock runs only while the game is being played, unpaused and in sight.
// 3. An end is told by the runner whose move brought it, and by no other.
import * as records from "./record";
import type { AnyGame, MoveOf, RulesOf, SavedOf, Switches } from "./record";
import { hasEnded, type Untimed } from "./rules";

/** Where a game is kept, at once. What answers later, as Excel does, subscribes to the runner and calls `takeIn`. */
export interface GameStore<Game extends AnyGame> {
  load?(id: string): SavedOf<Game> | undefined;
  save(game: Game): void;
}

export interface RunnerOptions<Game extends AnyGame> {
  readonly store?: GameStore<Game>;
  /** Any steady clock, in milliseconds. */
  readonly now?: () => number;
  /** Called when the game has been won or lost here, before the listeners are. */
  onEnd?(game: Game): void;
}

export class GameRunner<Game extends AnyGame> {
  private readonly listeners = new Set<(move?: MoveOf<Game>) => void>();
  private readonly now: () => number;
  private isVisible = false;
  /** When the clock read `game.time`. */
  private since: number;

  constructor(
    readonly rules: RulesOf<Game>,
    private current: Game,
    private readonly options: RunnerOptions<Game> = {},
  ) {
    this.now = options.now ?? (() => performance.now());
    this.since = this.now();
  }

  /** A new object after every change. */
  get game(): Game {
    return this.current;
  }

  /** The clock, in milliseconds. */
  get time(): number {
    const { state, time } = this.current;
    const runs = this.isVisible && this.rules.status(state) === "playing" && !this.rules.isPaused?.(state);
    return Math.round(time + (runs ? this.now() - this.since : 0));
  }

  /** Hears of each change, with the move that made it, if one did. Gives a function that stops it. */
  readonly subscribe = (listener: (move?: MoveOf<Game>) => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Says whether the move did anything. */
  play(untimed: Untimed<MoveOf<Game>>): boolean {
    this.refresh();
    const move = { ...untimed, at: this.time } as MoveOf<Game>;
    const after = records.play(this.rules, this.current, move);
    if (after === this.current) return false;
    this.replace(after, move);
    return true;
  }

  /** Puts `game` in place of this one, whichever is further on, and sets the clock to its time. */
  replace(game: Game, move?: MoveOf<Game>): void {
    const before = this.current;
    const isOver = ({ state }: Game): boolean => hasEnded(this.rules.status(state));
    this.keep(game);
    if (game.id === before.id && isOver(game) && !isOver(before)) this.options.onEnd?.(game);
    this.changed(move);
  }

  setSwitches(change: Switches): void {
    this.update((game) => records.withSwitches(game, change));
  }

  /** Any other change that the functions of record.ts can make. It is given the game with its clock up to date. */
  update(change: (game: Game) => Game): void {
    this.refresh();
    const before = { ...this.current, time: this.time };
    const after = change(before);
    if (after !== before) this.replace(after);
  }

  /** Starts or stops the clock, and saves it. A runner begins out of sight. */
  setVisible(isVisible: boolean): void {
    if (isVisible === this.isVisible) return;
    this.refresh();
    const { time } = this;
    this.isVisible = isVisible;
    if (time === this.current.time) this.since = this.now();
    else this.keep({ ...this.current, time });
  }

  /** Takes in a copy of this game from elsewhere, unless it is behind. */
  takeIn(stored: SavedOf<Game>): void {
    const before = { ...this.current, time: this.time };
    const after = records.merge(this.rules, before, stored);
    if (after === before) return;
    this.current = after;
    this.since = this.now();
    this.changed();
  }

  /** Takes in what the store holds now. */
  refresh(): void {
    const stored = this.options.store?.load?.(this.current.id);
    if (stored) this.takeIn(stored);
  }

  protected changed(move?: MoveOf<Game>): void {
    for (const listener of [...this.listeners]) listener(move);
  }

  private keep(game: Game): void {
    this.current = game;
    this.since = this.now();
    this.options.store?.save(game);
  }
}
