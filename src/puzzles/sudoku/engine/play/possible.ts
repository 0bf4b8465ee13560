// What a cage or a clue allows when it is looked at alone, as a player does before any reasoning.
import { combinationsOf } from "../general/combinations";
import type { Cage } from "../rules";
import { narrow } from "../rules/narrow";
import type { Shape } from "../shape";
import { digitsOf, maskOf } from "../tutor/masks";

/** The sets of digits that make a cage's sum, and that include the digits in it. Each rises, and so do they. */
export function cageSets(size: number, { sum, cells }: Cage, digits: readonly number[]): number[][] {
  const placed = maskOf(cells.map((cell) => digits[cell]).filter(Boolean));
  const firstDifference = (one: number[], other: number[]): number =>
    one.map((digit, at) => digit - other[at]).find(Boolean) ?? 0;
  return Array.from(combinationsOf(size, cells.length, sum))
    .filter((set) => (set & placed) === placed)
    .map(digitsOf)
    .sort(firstDifference);
}

/** `candidates` without those that a cage or a clue forbids. One that is already broken forbids nothing. */
export function withinRules(
  shape: Shape,
  digits: readonly number[],
  candidates: readonly number[][],
): number[][] {
  const masks = candidates.map(maskOf);
  for (const cage of shape.cages) {
    const allowed = maskOf(cageSets(shape.size, cage, digits).flat());
    if (allowed !== 0) for (const cell of cage.cells) masks[cell] &= allowed;
  }
  for (const condition of shape.conditions) {
    const narrowed = condition.cells.map((cell) =>
      digits[cell] === 0 ? (1 << shape.size) - 1 : maskOf([digits[cell]]),
    );
    if (narrow(condition, narrowed, shape.size))
      condition.cells.forEach((cell, at) => (masks[cell] &= narrowed[at]));
  }
  return masks.map(digitsOf);
}
