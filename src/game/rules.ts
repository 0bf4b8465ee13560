// What a puzzle gives in order to be played. The runner does the rest.

export type Status = "ready" | "playing" | "won" | "lost";

/** `at` is the game's own clock, in milliseconds. It stands still while the game is paused or out of sight. */
export interface Timed {
  readonly at: number;
}

/** A move before the runner has given it its time. */
export type Untimed<Move> = Move extends unknown ? Omit<Move, "at"> : never;

/** A setup and a move are plain JSON. All of it is pure. */
export interface GameRules<Setup, State, Move extends Timed> {
  start(setup: Setup): State;
  /** Gives `state` itself where the move does nothing, and throws where it is no move of this game. */
  apply(state: State, move: Move): State;
  /** The clock runs while it is "playing". */
  status(state: State): Status;
  /** The same for everyone, in every release. `level` is one of the puzzle's own, where it has several a day. */
  daily?(date: string, level?: string): Setup;
  /** Where it has several daily puzzles: their levels, and a setup's. */
  readonly dailyLevels?: readonly string[];
  levelOf?(setup: Setup): string | undefined;
  /** The same for one puzzle, however it came. Undefined where the setup leaves the puzzle to chance. */
  puzzleId?(setup: Setup): string | undefined;
  /** A setup that starts where `state` stands. Without it a long log is never folded. */
  setupAt?(setup: Setup, state: State): Setup;
  /** What a player sees of a state, but for its clock. Without it, two pictures compare the whole state. */
  positionOf?(state: State): unknown;
  isPaused?(state: State): boolean;
  /** What the clock reads after a move at `at`, where that is not simply `at`. */
  clockAfter?(state: State, at: number): number;
  /** Whether a hint for `before` still holds. Without it, any move ends a hint. */
  keepsHint?(before: State, after: State): boolean;
  /** Fields of the puzzle's own that go with a hint: any move that ends one resets them to these. */
  readonly resetWithHint?: object;
  /** The setup of a game that was taken back to `state`, by a player who has seen what came next. */
  rewound?(setup: Setup, state: State): Setup;
  /** A longer log is folded to half of this. It is 500 unless given. */
  mostMoves?(state: State): number;
}

export const hasEnded = (status: Status): boolean => status === "won" || status === "lost";
