import { seededRandom } from "../../../../common/random";
import { SQUARE_KINDS } from "../kinds";
import { normalNumbers, normalSum, requireChoice, requireNumber, type Square } from "../square";
import { construct } from "./construct";
import { namedSquare, SQUARE_NAMES } from "./named";
import { drawSquare, MAX_RANDOM_ORDER, randomSquare } from "./randomSquare";
import { type BuiltSquare, renumber, shiftToSum } from "./renumber";

export const BUILD_KINDS = [...SQUARE_KINDS, "random", ...SQUARE_NAMES] as const;
export type BuildKind = (typeof BUILD_KINDS)[number];

export type Numbering = { readonly start: number; readonly step: number } | { readonly sum: number };

export interface BuildRequest {
  /** A named square has an order of its own, and ignores this. */
  readonly order: number;
  readonly kind?: BuildKind;
  /** For the kind "random". */
  readonly seed?: number;
  /** 1 to n² by default. */
  readonly numbers?: Numbering;
}

/** Throws `impossible`, with an `ImpossibleReason`, where the order has no square of the kind. */
export function buildSquare({ order, kind = "standard", seed = 0, numbers }: BuildRequest): BuiltSquare {
  requireChoice("kind", kind, BUILD_KINDS);
  const normal = normalSquare(order, kind, seed);
  if (!numbers) return { square: normal, sum: normalSum(normal.length), rounded: false };
  if (!("sum" in numbers)) return renumber(normal, numbers.start, numbers.step);

  const { sum } = numbers;
  requireNumber("sum", sum);
  const hasPattern = kind !== "standard" && kind !== "random";
  if (hasPattern || !needsGap(order, sum)) return shiftToSum(normal, sum);
  return squareWithGap(order, sum, kind === "random" ? seed : 0);
}

function normalSquare(order: number, kind: BuildKind, seed: number): Square {
  if (kind === "random") return randomSquare(order, seed);
  if (kind === "lo-shu" || kind === "durer" || kind === "khajuraho") return namedSquare(kind);
  return construct(order, kind);
}

/** At order 3 no gap helps, since the centre is always a third of the sum. */
function needsGap(order: number, sum: number): boolean {
  const drawable = order > 3 && order <= MAX_RANDOM_ORDER;
  return drawable && Number.isSafeInteger(sum) && (sum - normalSum(order)) % order !== 0;
}

/** Whole numbers for a sum that no consecutive ones reach: one number is skipped, which raises all above it. */
function squareWithGap(order: number, sum: number, seed: number): BuiltSquare {
  const shift = Math.floor((sum - normalSum(order)) / order);
  const lastBelowGap = order * (order - (sum - normalSum(order) - shift * order));
  const numbers = normalNumbers(order).map((number) => (number > lastBelowGap ? number + 1 : number));
  return { ...renumber(drawSquare(numbers, seededRandom(seed)), 1 + shift, 1), sum };
}
