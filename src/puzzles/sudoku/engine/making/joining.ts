import type { Random } from "../../../../common/random";
import type { Cage } from "../puzzle";
import type { Craft, DraftChange } from "./craft";
import type { Draft } from "./fullGrid";
import { neighboursFor } from "./neighbours";
import { allowsSwap, swappableRectangles } from "./swaps";

export interface CageStyle {
  largest: number;
  /** Cages of two or more cells are not joined once they hold this many on average. */
  meanSize: number;
}

export const isAlone = ({ cells }: Cage): boolean => cells.length === 1;

/** Starts with no givens and a cage for each cell. Lone cells find a cage first; then cages are joined. */
export function joining(full: Draft, { largest, meanSize }: CageStyle, random: Random): Craft {
  const solution = full.givens;
  const neighbours = neighboursFor(Math.sqrt(solution.length));
  const rectangles = swappableRectangles(full);
  const everyCell = (): number[] => random.shuffle(solution.map((_, cell) => cell));
  const loneCage = (cell: number): Cage => ({ sum: solution[cell], cells: [cell] });
  const givens = solution.map(() => 0);
  const withCages = (cages: Cage[]): Draft => ({ ...full, givens, cages });
  const areTooMany = (count: number): boolean => count * meanSize > solution.length;

  // Most moves follow one another on the same draft, so each cell's cage is kept for the last that was seen.
  const cageOf: Cage[] = [];
  let indexed: Draft | undefined;
  function cageAt(draft: Draft, cell: number): Cage {
    if (draft !== indexed) draft.cages?.forEach(index);
    indexed = draft;
    return cageOf[cell];
  }
  function index(cage: Cage): void {
    for (let at = 0; at < cage.cells.length; at++) cageOf[cage.cells[at]] = cage;
  }

  function digitsIn({ cells }: Cage): number {
    let digits = 0;
    for (let at = 0; at < cells.length; at++) digits |= 1 << solution[cells[at]];
    return digits;
  }

  /** The first cage beside a cell, from a random side on, with which its own makes a good one of at most `most` cells. */
  function partnerFor(cell: number, most: number, side: number): Cage | undefined {
    const own = cageOf[cell];
    const around = neighbours[cell];
    for (let turn = 0; turn < around.length; turn++) {
      const other = cageOf[around[(side + turn) % around.length]];
      if (own.cells.length + other.cells.length > most || (digitsIn(own) & digitsIn(other)) !== 0) continue;
      if (!allowsSwap(rectangles, cageOf, own, other)) return other;
    }
    return undefined;
  }

  /** Joins a cell's cage to a neighbour that keeps it within one of `sizes`, which are tried in turn. */
  function join(draft: Draft, cell: number, sizes: readonly number[]): Draft {
    const own = cageAt(draft, cell);
    const side = random.below(12);
    let other: Cage | undefined;
    for (let at = 0; at < sizes.length && !other; at++)
      other = partnerFor(cell, Math.min(sizes[at], largest), side);
    if (!other) return draft;
    const joined = { sum: own.sum + other.sum, cells: own.cells.concat(other.cells) };
    const cages = draft.cages?.slice() ?? [];
    cages[cages.indexOf(own)] = joined;
    cages.splice(cages.indexOf(other), 1);
    index(joined);
    return (indexed = withCages(cages));
  }

  const joinIfAlone = (draft: Draft, cell: number, sizes: readonly number[]): Draft =>
    isAlone(cageAt(draft, cell)) ? join(draft, cell, sizes) : draft;

  function moves(): DraftChange[] {
    const small = (cell: number): DraftChange => {
      const sizes = random.below(2) === 0 ? [2, 3, 4] : [3, 4];
      return (draft) => joinIfAlone(draft, cell, sizes);
    };
    const any =
      (cell: number): DraftChange =>
      (draft) =>
        joinIfAlone(draft, cell, [largest]);
    const further =
      (cell: number): DraftChange =>
      (draft) =>
        areTooMany(draft.cages?.length ?? 0) ? join(draft, cell, [4, largest]) : draft;
    const cells = everyCell();
    return cells.map(small).concat(cells.map(any), everyCell().map(further));
  }

  function reveal(draft: Draft, cell: number): Draft {
    const own = cageAt(draft, cell);
    return withCages(draft.cages?.flatMap((cage) => (cage === own ? own.cells.map(loneCage) : cage)) ?? []);
  }

  /** Breaks the largest cage where the solver is stuck into pairs. */
  function ease(draft: Draft, stuck: readonly number[]): Draft {
    const cages = random.shuffle(stuck.map((cell) => cageAt(draft, cell)));
    const { cells } = cages.reduce((best, cage) => (cage.cells.length > best.cells.length ? cage : best));
    const broken = reveal(draft, cells[0]);
    return cells.length === 2
      ? broken
      : cells.reduce((each, cell) => joinIfAlone(each, cell, [2, 3]), broken);
  }

  return {
    start: withCages(solution.map((_, cell) => loneCage(cell))),
    moves,
    reveal,
    ease,
  };
}
