import { seededRandom } from "../../../../common/random";
import { normalNumbers } from "../square";
import { searchExactly } from "./exactSearch";
import { LocalSearch } from "./localSearch";
import { type SearchBudget, type FilledCells, LARGEST_TABULATED, poseProblem, spendShare } from "./problem";

export type SearchStatus = "unique" | "multiple" | "found" | "none" | "undecided";

export interface SearchResult {
  readonly status: SearchStatus;
  /** Every cell, row by row. */
  readonly filled?: number[];
}

/** The exact search recurses once for each blank, and has no hope with more than this. */
const MOST_BLANKS_FOR_EXACT = 1000;
const SHORT_RUN = 1_000_000;
/** Charged for each answer by local search, so that finding one over and over uses up the budget too. */
const RESTART = 100_000;
/** With this many blanks in an average line, answers are plentiful and a proof is out of reach. */
const PLENTIFUL = 4.2;

/**
 * Fills the blanks with the missing ones of `numbers`. The time that a search takes to find an answer varies wildly
 * with where it starts, so short runs come first, and then one long enough for a proof.
 */
export function fillNormally(
  cells: readonly (number | null)[],
  budget: SearchBudget,
  numbers = normalNumbers(Math.sqrt(cells.length)),
): SearchResult {
  const problem = poseProblem(cells, numbers);
  if (!problem) return { status: "none" };
  const random = seededRandom(0);
  const exactFits = problem.blanks.length <= MOST_BLANKS_FOR_EXACT;
  const largest = problem.numbers.at(-1) ?? 0;
  const isDense = largest <= 2 * cells.length;
  const plentiful = !exactFits || (isDense && problem.blanks.length >= PLENTIFUL * Math.sqrt(cells.length));
  const keptForProof = plentiful ? 0 : budget.left / 2;
  const found = new Map<string, FilledCells>();
  let exhausted = false;
  let local = largest <= LARGEST_TABULATED ? new LocalSearch(problem, random) : undefined;
  if (!local && !exactFits) return { status: "undecided" };

  const spend = (steps: number, search: (allowance: SearchBudget) => void): void => {
    if (!exhausted && found.size < 2) spendShare(budget, steps, search);
  };
  const exactly = (allowance: SearchBudget): void => {
    const result = searchExactly(problem, allowance, random);
    for (const filling of result.fillings) found.set(String(filling), filling);
    exhausted = result.exhausted;
  };
  const locally = (allowance: SearchBudget): void => {
    const filling = local?.run(allowance);
    if (!filling) return;
    found.set(String(filling), filling);
    local = new LocalSearch(problem, random);
    allowance.left -= RESTART;
  };
  while (budget.left > keptForProof && !exhausted && found.size < 2) {
    if (exactFits) spend(SHORT_RUN, exactly);
    spend(plentiful ? 3 * SHORT_RUN : SHORT_RUN / 2, locally);
  }
  if (!plentiful) spend(budget.left, exactly);

  const [first] = found.values();
  if (!first) return { status: exhausted ? "none" : "undecided" };
  let blank = 0;
  const filled = cells.map((number) => number ?? first[blank++]);
  return { status: found.size > 1 ? "multiple" : exhausted ? "unique" : "found", filled };
}
