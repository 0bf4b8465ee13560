import { seededRandom } from "../../../../common/random";
import { checkSquare } from "../check/checkSquare";
import { lineSums } from "../check/properties";
import { KEPT_DIGITS } from "../../../../common/decimal";
import { isNought, measure, type Measured, toNumber } from "../measure";
import { listOf, sumOf, toRows } from "../square";
import { type Formula, type Formulas, solveLines } from "./linear";
import type { SearchResult } from "./normal";
import type { SearchBudget } from "./problem";
import { fillWithProgression, type Scale, scaleOf } from "./progression";

/** The terms that the search for pleasant numbers may add up, and the most squares that it tries. */
const PLEASANT_WORK = 1_000_000;
const MOST_PLEASANT_TRIES = 20_000;
const MOST_WIDENINGS = 30;

interface Latitude {
  readonly sum?: number;
  /** Lets numbers repeat, but only where the lines leave no other way. */
  readonly mayRepeat?: boolean;
}

/**
 * With any numbers allowed, the lines are linear equations, so the verdict is exact and needs no search: they have
 * no solution without a repeat, or one, or endlessly many. Only the choice among many takes work.
 */
export function fillWithAnyNumbers(
  cells: readonly (number | null)[],
  budget: SearchBudget,
  { sum: statedSum, mayRepeat = false }: Latitude = {},
): SearchResult {
  const order = Math.sqrt(cells.length);
  const { givens, units, formulas } = equationsOf(cells, statedSum);
  const mustRepeat = forcesRepeat(formulas, givens);
  if (!linesAgree(formulas, givens, order) || (mustRepeat && !mayRepeat)) return { status: "none" };

  const finish = (
    status: "unique" | "multiple",
    numerators: bigint[] | undefined,
    divisor: bigint,
  ): SearchResult => {
    if (!numerators) return { status: "undecided" };
    const filled = cells.map((number, cell) => number ?? quotient(givens, numerators[cell], divisor, order));
    // The answer may have more digits than a number holds.
    const { magic, distinct } = checkSquare(toRows(order, filled), statedSum);
    return magic && (distinct || mustRepeat) ? { status, filled } : { status: "undecided" };
  };
  const { sum, divisor, choices } = formulas;
  if (choices === 0) return finish("unique", evaluate(formulas, []), divisor);
  const scale = scaleOf(givens);
  const mean = sum.terms.length === 0 ? sum.constant / (divisor * BigInt(order)) : undefined;
  const even = mustRepeat ? undefined : fillWithProgression(units, scale, mean, budget);
  const outcome = even && finish("multiple", even, 1n);
  return outcome?.filled
    ? outcome
    : finish("multiple", choosePleasantly(formulas, scale, mustRepeat), divisor);
}

function evaluate({ cells }: Formulas, choices: readonly bigint[]): bigint[] {
  return cells.map(({ constant, terms }) =>
    terms.reduce((sum, { choice, weight }) => sum + weight * choices[choice], constant),
  );
}

export function equationsOf(
  cells: readonly (number | null)[],
  sum?: number,
): { givens: Measured; units: (bigint | null)[]; formulas: Formulas } {
  const numbers = cells.filter((number) => number !== null);
  const measured = measure(sum === undefined ? numbers : [...numbers, sum]);
  let given = 0;
  const units = cells.map((number) => (number === null ? null : measured.units[given++]));
  const givens = { ...measured, units: measured.units.slice(0, numbers.length) };
  return { givens, units, formulas: solveLines(units, measured.units[numbers.length]) };
}

const areSame = (a: bigint, b: bigint, { cells, divisor }: Formulas, givens: Measured): boolean =>
  isNought(givens, a - b, cells.length * Number(divisor));

function linesAgree(formulas: Formulas, givens: Measured, order: number): boolean {
  const sums = lineSums(evaluate(formulas, new Array<bigint>(formulas.choices).fill(0n)), order);
  return sums.every((own) => areSame(own, formulas.sum.constant, formulas, givens));
}

/** Whether two cells are bound to be equal. If not, nearly every choice avoids repeats. */
function forcesRepeat(formulas: Formulas, givens: Measured): boolean {
  const termsOf = ({ terms }: Formula): string =>
    terms.map(({ choice, weight }) => `${weight}×${choice}`).join();
  const sorted = formulas.cells
    .map((formula) => ({ terms: termsOf(formula), constant: formula.constant }))
    .sort((a, b) => (a.terms === b.terms ? Number(a.constant - b.constant) : a.terms < b.terms ? -1 : 1));
  return sorted
    .slice(1)
    .some(
      (own, index) =>
        own.terms === sorted[index].terms && areSame(own.constant, sorted[index].constant, formulas, givens),
    );
}

function quotient(givens: Measured, numerator: bigint, divisor: bigint, order: number): number {
  const finer = 10n ** BigInt(2 * KEPT_DIGITS);
  const measured = { units: [], places: givens.places + 2 * KEPT_DIGITS, slack: givens.slack * finer };
  return toNumber(measured, (numerator * finer) / divisor, order);
}

/** Tries choices like the givens, and prefers an answer with no finer fractions than theirs and no new minus signs. */
function choosePleasantly(
  formulas: Formulas,
  { lowest, step, places }: Scale,
  mustRepeat: boolean,
): bigint[] | undefined {
  const { cells, choices, divisor } = formulas;
  const random = seededRandom(0);
  const work = sumOf(cells.map(({ terms }) => terms.length + 1));
  const tries = Math.min(MOST_PLEASANT_TRIES, Math.ceil(PLEASANT_WORK / work));
  const span = places.reduce((most, place) => Math.max(most, place), cells.length);
  let best: bigint[] | undefined;
  let fewestFlaws = Infinity;
  for (let turn = 0; fewestFlaws > 0 && turn < tries + (best ? 0 : MOST_WIDENINGS); turn++) {
    const range = Math.min(Number.MAX_SAFE_INTEGER, span * 4 ** Math.max(0, turn - tries) * (1 + (turn % 3)));
    const numerators = evaluate(
      formulas,
      listOf(choices, () => lowest + step * BigInt(random.below(range))),
    );
    if (!mustRepeat && new Set(numerators).size < cells.length) continue;
    const fractions = numerators.filter((numerator) => numerator % divisor !== 0n).length;
    const negatives = lowest < 0n ? 0 : numerators.filter((numerator) => numerator < 0n).length;
    const flaws = 2 * fractions + negatives;
    if (flaws < fewestFlaws) [best, fewestFlaws] = [numerators, flaws];
  }
  return best;
}
