// Judges a grid that is being played, in which a person's entries stand among the givens.
import { PuzzleError } from "../../../common/errors";
import { cellsInDoubt, needsDiagonals, suspectGivens } from "./diagnose";
import type { Puzzle } from "./puzzle";
import { solve } from "./solve";

/** What is known of a typed puzzle is only an earlier grid, which may hold entries that the player is free to change. */
export type Source = "generated" | "pasted" | "typed";

export type EntryCheck =
  /** `wrong` lists the entries that differ from the one solution of `puzzle`. */
  | { status: "judged"; puzzle: Puzzle; solution: number[]; wrong: number[] }
  | { status: "givens-changed"; cells: number[] }
  /** The solutions differ in `cells`. Or the likelier cause is that the puzzle has diagonals. */
  | { status: "multiple"; cells: number[]; needsDiagonals?: true }
  /** Changing any one of `cells` gives exactly one solution. The likeliest comes first. */
  | { status: "none"; cells: number[] };

/**
 * `known` is the puzzle as last seen. Where it has no single solution, or has been typed over, every digit of `grid`
 * counts as given. Unless it was generated, a changed given that gives another proper puzzle is taken for a correction.
 */
export function checkEntries(
  grid: readonly number[],
  known: Puzzle,
  source: Source = "generated",
): EntryCheck {
  const givens = Array.from(known.givens);
  const given = cellsWhere(grid, (cell) => givens[cell] !== 0);
  const changed = given.filter((cell) => grid[cell] !== givens[cell]);
  const isMostlyChanged = changed.length > 0 && 2 * changed.length >= given.length;
  const isTypedOver = isMostlyChanged && !isPartlyErased(grid, known, changed);
  const whole: Puzzle = { ...known, givens: grid, ...(isTypedOver && { candidates: undefined }) };
  const before = isTypedOver ? undefined : judge(grid, known);
  if (!before) return judge(grid, whole) ?? diagnose(whole);
  if (changed.length === 0) return before;

  const stillGiven: EntryCheck = { status: "givens-changed", cells: changed };
  if (source === "generated" || before.wrong.length === 0) return stillGiven;
  const isRetyped = changed.some((cell) => grid[cell] !== 0);
  const mended = { ...known, givens: givens.map((digit, cell) => digit && grid[cell]) };
  // A given in the wrong cell is mended by deleting it and typing it elsewhere, where it looks like an entry.
  if (!isRetyped) return judge(grid, whole) ?? stillGiven;
  return (
    judge(grid, mended) ?? judge(grid, whole) ?? (source === "typed" ? diagnose(whole, changed) : stillGiven)
  );
}

/** Whether givens have only been deleted, and what is left is the known puzzle's, with a few wrong entries at most. */
function isPartlyErased(grid: readonly number[], known: Puzzle, changed: readonly number[]): boolean {
  const left = cellsWhere(grid, (cell) => grid[cell] !== 0);
  if (changed.some((cell) => grid[cell] !== 0) || !left.some((cell) => known.givens[cell] !== 0))
    return false;
  const before = judge(grid, known);
  return before !== undefined && 3 * before.wrong.length < left.length;
}

const cellsWhere = (grid: readonly number[], holds: (cell: number) => boolean): number[] =>
  [...grid.keys()].filter(holds);

function judge(
  grid: readonly number[],
  puzzle: Puzzle,
): Extract<EntryCheck, { status: "judged" }> | undefined {
  const { status, solution } = solve(puzzle);
  if (status !== "unique" || !solution) return undefined;
  const wrong = cellsWhere(grid, (cell) => grid[cell] !== 0 && grid[cell] !== solution[cell]);
  return { status: "judged", puzzle, solution: Array.from(solution), wrong };
}

/** A digit that has just changed is the first to suspect. */
function diagnose(puzzle: Puzzle, changed: number[] = []): EntryCheck {
  const status = solve(puzzle).status === "none" ? "none" : "multiple";
  try {
    const cells = status === "none" ? suspectGivens(puzzle) : cellsInDoubt(puzzle);
    const isRecent = (cell: number): number => Number(changed.includes(cell));
    if (status === "multiple" && needsDiagonals(puzzle)) return { status, cells: [], needsDiagonals: true };
    return { status, cells: cells.sort((one, other) => isRecent(other) - isRecent(one)) };
  } catch (error) {
    // The verdict is proved even where finding its cells takes too long.
    if (error instanceof PuzzleError && error.code === "over-budget") return { status, cells: [] };
    throw error;
  }
}
