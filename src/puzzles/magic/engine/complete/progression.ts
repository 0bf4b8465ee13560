import { fromUnits, toUnits } from "../../../../common/decimal";
import { measure, type Measured, toNumber } from "../measure";
import { listOf, sumOf } from "../square";
import { fillNormally } from "./normal";
import { type SearchBudget, spendShare } from "./problem";

const BUDGET_SHARES = 8;
const MOST_PARTS = 25;
/** In steps of the exact search, for each cell. */
const SETTING_UP = 200;

/** The widest evenly spaced scale that holds all the givens. */
export interface Scale {
  readonly lowest: bigint;
  readonly step: bigint;
  /** How many steps each given is above the lowest. */
  readonly places: number[];
}

export function scaleOf(givens: Measured): Scale {
  const one = toUnits(1, givens.places);
  const lowest = givens.units.reduce(
    (least, units) => (units < least ? units : least),
    givens.units[0] ?? one,
  );
  // Measured anew, because thirds that are rounded can still differ by whole numbers.
  const rises = measure(givens.units.map((units) => toNumber(givens, units - lowest, 2)));
  const step = rises.units.reduce(commonDivisor, 0n);
  if (step === 0n) return { lowest, step: one, places: rises.units.map(Number) };
  return {
    lowest,
    step: toUnits(fromUnits(step, rises.places), givens.places) || 1n,
    places: rises.units.map((rise) => Number(rise / step)),
  };
}

function commonDivisor(a: bigint, b: bigint): bigint {
  return b === 0n ? a : commonDivisor(b, a % b);
}

/**
 * Looks for an answer whose numbers are evenly spaced, as those of most worksheets are: a normal square with another
 * start and step. `mean` is that of all the cells, where the givens decide it.
 */
export function fillWithProgression(
  cells: readonly (bigint | null)[],
  scale: Scale,
  mean: bigint | undefined,
  budget: SearchBudget,
): bigint[] | undefined {
  const share = budget.left / (mean === undefined ? BUDGET_SHARES : 2);
  for (const { step, parts, below } of likelyProgressions(cells.length, scale, mean)) {
    if (budget.left <= 0) break;
    let given = 0;
    const normal = cells.map((units) => (units === null ? null : scale.places[given++] * parts + below + 1));
    const { filled } = spendShare(budget, share, (allowance) => fillNormally(normal, allowance));
    budget.left -= SETTING_UP * cells.length;
    if (filled) return filled.map((number) => scale.lowest + step * BigInt(number - below - 1));
  }
  return undefined;
}

interface Progression {
  readonly step: bigint;
  /** How many of its steps make one of the givens' scale, since a few givens can be spaced more widely. */
  readonly parts: number;
  /** How many of its numbers lie below the lowest given. */
  readonly below: number;
}

/** First come those that add no minus signs, then wider steps, then those with the givens nearer their middle. */
function likelyProgressions(size: number, scale: Scale, mean: bigint | undefined): Progression[] {
  const { lowest, places } = scale;
  const span = places.reduce((most, place) => Math.max(most, place), 0);
  const progressions = listOf(Math.min(size, MOST_PARTS), (index) => index + 1)
    .filter((parts) => scale.step % BigInt(parts) === 0n)
    .flatMap((parts) => {
      const step = scale.step / BigInt(parts);
      const middle =
        mean === undefined
          ? (parts * sumOf(places)) / (places.length || 1)
          : Number(mean - lowest) / Number(step);
      const offCentre = (below: number): number => Math.abs(below + middle - (size - 1) / 2);
      return listOf(Math.max(0, size - span * parts), (below) => below)
        .filter((below) => mean === undefined || offCentre(below) < 1)
        .sort((a, b) => offCentre(a) - offCentre(b))
        .map((below) => ({ step, parts, below }));
    });
  const addsMinus = ({ step, below }: Progression): number =>
    Number(lowest >= 0n && lowest < step * BigInt(below));
  return progressions.sort((a, b) => addsMinus(a) - addsMinus(b));
}
