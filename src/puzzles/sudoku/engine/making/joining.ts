import type { Random } from "../../../../common/random";
import type { Cage } from "../puzzle";
import type { Craft, DraftChange } from "./craft";
import type { Draft } from "./fullGrid";
import { neighboursFor } from "./neighbours";

export interface CageStyle {
  largest: number;
  /** Cages of two or more cells are not joined once they hold this many on average. */
  meanSize: number;
}

export const isAlone = ({ cells }: Cage): boolean => cells.length === 1;

const cageAt = ({ cages = [] }: Draft, cell: number): Cage =>
  cages.find(({ cells }) => cells.includes(cell)) as Cage;

/** Starts with no givens and a cage for each cell. Lone cells find a cage first; then cages are joined. */
export function joining(full: Draft, { largest, meanSize }: CageStyle, random: Random): Craft {
  const solution = full.givens;
  const neighbours = neighboursFor(Math.sqrt(solution.length));
  const everyCell = (): number[] => random.shuffle(solution.map((_, cell) => cell));
  const loneCage = (cell: number): Cage => ({ sum: solution[cell], cells: [cell] });
  const areTooMany = (count: number): boolean => count * meanSize > solution.length;
  const canJoin = (one: Cage, other: Cage, most: number): boolean =>
    one.cells.length + other.cells.length <= Math.min(most, largest) &&
    one.cells.every((cell) => other.cells.every((each) => solution[each] !== solution[cell]));

  /** Joins a cell's cage to the first neighbour that keeps it within one of `sizes`, which are tried in turn. */
  function join(cell: number, sizes: number[], onlyIfAlone: boolean): DraftChange {
    const around = random.shuffle([...neighbours[cell]]);
    return (draft) => {
      const { cages = [] } = draft;
      if (!onlyIfAlone && !areTooMany(cages.length)) return draft;
      const own = cageAt(draft, cell);
      if (onlyIfAlone && !isAlone(own)) return draft;
      const others = around.map((each) => cageAt(draft, each));
      for (const most of sizes) {
        const other = others.find((cage) => canJoin(own, cage, most));
        if (!other) continue;
        const joined = { sum: own.sum + other.sum, cells: [...own.cells, ...other.cells] };
        return { ...draft, cages: [...cages.filter((cage) => cage !== own && cage !== other), joined] };
      }
      return draft;
    };
  }

  function reveal(draft: Draft, cell: number): Draft {
    const own = cageAt(draft, cell);
    return {
      ...draft,
      cages: draft.cages?.flatMap((cage) => (cage === own ? own.cells.map(loneCage) : cage)),
    };
  }

  /** Breaks the largest cage where the solver is stuck into pairs. */
  function ease(draft: Draft, stuck: readonly number[]): Draft {
    const cages = random.shuffle(stuck.map((cell) => cageAt(draft, cell)));
    const { cells } = cages.reduce((best, cage) => (cage.cells.length > best.cells.length ? cage : best));
    const broken = reveal(draft, cells[0]);
    return cells.length === 2 ? broken : cells.reduce((each, cell) => join(cell, [2, 3], true)(each), broken);
  }

  return {
    start: { ...full, givens: solution.map(() => 0), cages: solution.map((_, cell) => loneCage(cell)) },
    moves: () => [
      ...everyCell().map((cell) => join(cell, random.below(2) === 0 ? [2, 3, 4] : [3, 4], true)),
      ...everyCell().map((cell) => join(cell, [largest], true)),
      ...everyCell().map((cell) => join(cell, [4, largest], false)),
    ],
    reveal,
    ease,
  };
}
