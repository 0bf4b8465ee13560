import { PuzzleError } from "../../../../common/errors";

/** A limit on work. It is counted in steps, not seconds, so an answer is the same on every machine. */
export class Budget {
  spent = 0;

  constructor(private readonly steps: number) {}

  spend(steps: number): void {
    this.spent += steps;
    if (this.spent <= this.steps) return;
    throw new PuzzleError("over-budget", `The position is too large to count in ${this.steps} steps`, {
      details: { budget: this.steps },
    });
  }
}

/** The result of `work`, or undefined when it runs out of budget. */
export function ifAffordable<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof PuzzleError && error.code === "over-budget") return undefined;
    throw error;
  }
}
