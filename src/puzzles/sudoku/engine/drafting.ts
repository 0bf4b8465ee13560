// Entering a jigsaw or a killer piece by piece. In a draft, a cell that has no region yet has -1.
import { PuzzleError } from "../../../common/errors";
import { type Puzzle, requirePuzzle, sizeOfPuzzle, sumRange } from "./puzzle";

export const NO_REGION = -1;

const inOrder = (cells: readonly number[]): number[] => [...new Set(cells)].sort((one, other) => one - other);

/** The same cells again get a new sum. Throws `bad-shape` for a cage that could be part of no puzzle. */
export function withCage<Draft extends Puzzle>(draft: Draft, picked: readonly number[], sum: number): Draft {
  const cells = inOrder(picked);
  const size = sizeOfPuzzle(draft);
  const others = (draft.cages ?? []).filter((cage) => String(inOrder(cage.cells)) !== String(cells));
  const cages = [...others, { sum, cells }];
  // In a finished puzzle 0 stands for no sum, but nobody enters one that way.
  if (sum === 0) {
    const details = {
      fault: "cage-sum",
      sum,
      count: cells.length,
      ...sumRange(Math.min(cells.length, size), size),
    };
    throw new PuzzleError("bad-shape", "A cage's sum cannot be 0", { cells, details });
  }
  const fault = cageFault({ ...draft, cages });
  // A wrong total may be the fault of any cage, so it does not keep this one out.
  if (fault && fault.details.fault !== "cage-total") throw fault;
  return { ...draft, cages };
}

/** What is wrong with the cages so far, whether or not the regions are finished. */
export function cageFault(draft: Puzzle): PuzzleError | undefined {
  const size = sizeOfPuzzle(draft);
  const rows = Array.from(draft.givens, (_, cell) => Math.floor(cell / size));
  try {
    requirePuzzle(cellsWithoutRegion(draft).length > 0 ? { ...draft, regions: rows } : draft);
    return undefined;
  } catch (error) {
    if (error instanceof PuzzleError) return error;
    throw error;
  }
}

/** Regions that the new one cuts into are dissolved. When only one is left to make, it is made too. */
export function withRegion<Draft extends Puzzle>(draft: Draft, picked: readonly number[]): Draft {
  const cells = inOrder(picked);
  const size = sizeOfPuzzle(draft);
  if (cells.length !== size) {
    throw new PuzzleError("bad-shape", `A region has ${size} cells, not ${cells.length}`, {
      cells,
      details: { fault: "region-size", found: cells.length, expected: size },
    });
  }
  const start = { ...draft, regions: draft.regions ?? Array.from(draft.givens, () => NO_REGION) };
  const made = assign(withoutRegions(start, cells), cells);
  const left = cellsWithoutRegion(made);
  return left.length === size ? assign(made, left) : made;
}

function assign<Draft extends Puzzle>(draft: Draft, cells: number[]): Draft {
  const { regions = [] } = draft;
  const unused = [...regions.keys()].find((region) => !regions.includes(region)) as number;
  return { ...draft, regions: regions.map((region, cell) => (cells.includes(cell) ? unused : region)) };
}

/** Without the regions that hold any of `cells`. */
export function withoutRegions<Draft extends Puzzle>(draft: Draft, cells: readonly number[]): Draft {
  const gone = cells.map((cell) => draft.regions?.[cell]);
  return { ...draft, regions: draft.regions?.map((region) => (gone.includes(region) ? NO_REGION : region)) };
}

/** Without the cages that hold any of `cells`. */
export function withoutCages<Draft extends Puzzle>(draft: Draft, cells: readonly number[]): Draft {
  return { ...draft, cages: draft.cages?.filter((cage) => !cage.cells.some((cell) => cells.includes(cell))) };
}

export const cellsWithoutRegion = ({ regions = [] }: Puzzle): number[] =>
  [...regions.keys()].filter((cell) => regions[cell] === NO_REGION);

export function cellsWithoutCage({ givens, cages = [] }: Puzzle): number[] {
  const caged = new Set(cages.flatMap(({ cells }) => cells));
  return Array.from(givens, (_, cell) => cell).filter((cell) => !caged.has(cell));
}
