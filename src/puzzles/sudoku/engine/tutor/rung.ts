import type { Shape } from "../shape";
import type { CandidateGrid } from "./board";
import type { Step, Technique } from "./step";

export type OnStep = (step: Step) => void;

/** One way of looking for steps. It does no work until it is asked. */
export interface Rung {
  techniques: readonly Technique[];
  /** The lowest rating that its steps can have. */
  from: number;
  /** The shapes where its reasoning is sound and has something to work on. */
  validIn: (shape: Shape) => boolean;
  /** Whether it argues from the puzzle's having only one solution. */
  assumesUnique?: boolean;
  /** Its easiest step. The solution may shorten a search, but is never a step's evidence. */
  find: (board: CandidateGrid, solution: Uint8Array) => Step | undefined;
  /** All its steps, perhaps some of them twice. A rung that is too slow for that has no `list`. */
  list?: (board: CandidateGrid, visit: OnStep, solution: Uint8Array) => void;
}

export const everyShape = (): boolean => true;
export const withCages = ({ cages }: Shape): boolean => cages.length > 0;
export const withConditions = ({ conditions }: Shape): boolean => conditions.length > 0;
export const withRegions = ({ box }: Shape): boolean => box === undefined;
/** Digits that could swap within rows, columns and boxes may still be told apart by another rule. */
export const whereDigitsCanSwap = (shape: Shape): boolean => shape.allowsUniqueness;

/** Says whether a search should stop at this step. */
export type Accept = (step: Step) => boolean;

/** Offers its steps to `accept` one at a time, and gives the first that is accepted. */
export type TechniqueSearch = (board: CandidateGrid, accept: Accept) => Step | undefined;

export const acceptFirst: Accept = () => true;

/** A rung whose search meets its easiest step first. */
export function firstOf(
  techniques: readonly Technique[],
  from: number,
  search: TechniqueSearch,
  validIn: Rung["validIn"] = everyShape,
): Rung {
  return {
    techniques,
    from,
    validIn,
    find: (board) => search(board, acceptFirst),
    list: (board, visit) =>
      search(board, (step) => {
        visit(step);
        return false;
      }),
  };
}

/** Orders steps by rating, then by the size of their pattern, then by how much they achieve. */
export const byEase = (one: Step, other: Step): number =>
  one.rating - other.rating ||
  one.cells.length + one.links.length - other.cells.length - other.links.length ||
  other.placements.length - one.placements.length ||
  other.eliminations.length - one.eliminations.length;

/** A rung that must see all its steps to know the easiest. */
export function easiestOf(
  techniques: readonly Technique[],
  from: number,
  list: (board: CandidateGrid, visit: OnStep) => void,
  validIn: Rung["validIn"] = everyShape,
): Rung {
  const find = (board: CandidateGrid): Step | undefined => {
    let best: Step | undefined;
    list(board, (step) => {
      if (techniques.includes(step.technique) && (!best || byEase(step, best) < 0)) best = step;
    });
    return best;
  };
  return { techniques, from, validIn, find, list };
}
