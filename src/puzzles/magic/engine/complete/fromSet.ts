import { greatestCommonDivisor } from "../equations";
import { type SearchResult, fillNormally } from "./normal";
import type { SearchBudget } from "./problem";

/** Shares out whole `numbers`, which include the givens, among the cells. They may be negative, and may repeat. */
export function fillFromSet(
  cells: readonly (number | null)[],
  numbers: readonly number[],
  budget: SearchBudget,
): SearchResult {
  // A square stays magic when all its numbers are shifted or scaled, and the search is at its best from 1 in steps of 1.
  const lowest = numbers.reduce((least, number) => Math.min(least, number));
  const step = numbers.reduce((common, number) => greatestCommonDivisor(common, number - lowest), 0) || 1;
  const placeOf = (number: number): number => (number - lowest) / step + 1;
  const places = cells.map((number) => (number === null ? null : placeOf(number)));
  const { status, filled } = fillNormally(places, budget, numbers.map(placeOf));
  return { status, filled: filled?.map((place) => lowest + (place - 1) * step) };
}
