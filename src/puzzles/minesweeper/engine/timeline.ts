import { apply, type Game, type GameState } from "./game";

export interface Timeline {
  /** The indices of the moves that changed the board. Hints and pauses are not among them. */
  readonly played: readonly number[];
  /** The state after the first `count` of those. */
  stateAfter(count: number): GameState;
}

/** Every state of a long game on the largest board would take tens of megabytes. */
const MOVES_BETWEEN_KEPT_STATES = 20;

export function timelineOf({ start, moves }: Game): Timeline {
  const played: number[] = [];
  const kept: GameState[] = [];
  let state = start;
  moves.forEach((move, index) => {
    if (index % MOVES_BETWEEN_KEPT_STATES === 0) kept.push(state);
    const before = state;
    state = apply(before, move);
    if (state.cover !== before.cover || state.hit.length !== before.hit.length) played.push(index);
  });
  return {
    played,
    stateAfter(count) {
      if (count === 0) return start;
      const last = played[count - 1];
      const nearest = Math.floor(last / MOVES_BETWEEN_KEPT_STATES);
      return moves.slice(nearest * MOVES_BETWEEN_KEPT_STATES, last + 1).reduce(apply, kept[nearest]);
    },
  };
}
