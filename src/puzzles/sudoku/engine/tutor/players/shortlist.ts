import type { OnStep } from "../rung";
import type { Mark, Step } from "../step";

export const shortlistKey = (marks: readonly Mark[]): string =>
  marks
    .map(({ cell, digit }) => 16 * cell + digit)
    .sort((a, b) => a - b)
    .join();

/** Keeps the smallest pattern for each result, where thousands may give the same, and makes steps only of those. */
export class Shortlist {
  private readonly smallest = new Map<string, { size: number; make: () => Step }>();

  offer(result: readonly Mark[], size: number, make: () => Step): void {
    if (result.length === 0) return;
    const key = shortlistKey(result);
    if (size < (this.smallest.get(key)?.size ?? Infinity)) this.smallest.set(key, { size, make });
  }

  forEach(visit: OnStep): void {
    for (const { make } of this.smallest.values()) visit(make());
  }
}
