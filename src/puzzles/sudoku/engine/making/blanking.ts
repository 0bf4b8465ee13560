import type { Random } from "../../../../common/random";
import type { Craft, DraftChange } from "./craft";
import type { Draft } from "./fullGrid";

/** Blanks the givens of a full grid, an orbit at a time. */
export function blanking(
  start: Draft,
  orbits: readonly number[][],
  fewestGivens: number,
  random: Random,
): Craft {
  const blank =
    (orbit: number[]): DraftChange =>
    (draft) => {
      if (draft.givens[orbit[0]] === 0) return draft;
      const givens = draft.givens.slice();
      for (const cell of orbit) givens[cell] = 0;
      return fewestGivens > 0 && givens.filter(Boolean).length < fewestGivens ? draft : { ...draft, givens };
    };

  function reveal(draft: Draft, cell: number): Draft {
    const givens = draft.givens.slice();
    for (const each of orbits.find((orbit) => orbit.includes(cell)) ?? []) givens[each] = start.givens[each];
    return { ...draft, givens };
  }

  return {
    start,
    moves: () => random.shuffle(orbits.map(blank)),
    reveal,
    ease: (draft, stuck) => reveal(draft, stuck[random.below(stuck.length)]),
  };
}
