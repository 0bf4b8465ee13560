// A puzzle is made from a full grid by moves that each tell less: blanking givens, or joining cages.

import type { Draft } from "./fullGrid";

/** Gives a new draft, or the same one where the move does not apply. */
export type DraftChange = (draft: Draft) => Draft;

export interface Craft {
  /** It tells the whole solution. */
  start: Draft;
  /** Moves that make a draft harder, in a new random order each time. */
  moves(): DraftChange[];
  /** Tells the digit of a cell again. */
  reveal(draft: Draft, cell: number): Draft;
  /** Makes the draft easier at one of the cells where a solver is stuck. */
  ease(draft: Draft, stuck: readonly number[]): Draft;
}

/** A draft that tells as little as the craft allows, and may have several solutions. */
export const makeAllMoves = ({ start, moves }: Craft): Draft =>
  moves().reduce((draft, move) => move(draft), start);

/** Makes each move that leaves the draft acceptable. While all goes well, many are judged at once. */
export function makeMoves(
  start: Draft,
  moves: readonly DraftChange[],
  accepts: (draft: Draft) => boolean,
): Draft {
  let draft = start;
  for (let next = 0, stride = moves.length, streak = 0; next < moves.length;) {
    let tried = draft;
    let [end, made] = [next, 0];
    while (end < moves.length && made < stride) {
      const after = moves[end++](tried);
      if (after !== tried) made++;
      tried = after;
    }
    if (made === 0 || accepts(tried)) {
      draft = tried;
      next = end;
      if (++streak > 1) stride *= 2;
    } else {
      if (made === 1) next = end;
      stride = Math.ceil(made / 2);
      streak = 0;
    }
  }
  return draft;
}
