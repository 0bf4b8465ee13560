// An argument as data. Each step rests only on the numbers in view, the total of mines and the steps before it.

/** A number, as it stands when a step uses it. */
export interface ClueReading {
  readonly cell: number;
  readonly shows: number;
  /** Its covered neighbours that earlier steps showed to be mines, or safe. */
  readonly mined: readonly number[];
  readonly safe: readonly number[];
  /** Its other covered neighbours, and how many of them are mines. */
  readonly cells: readonly number[];
  readonly needs: number;
}

/** The mines that earlier steps have not placed, against what some numbers can take of them. */
export interface Count {
  readonly left: number;
  readonly numbers: readonly ClueReading[];
  /** The numbers take at least, or at most, `take` mines between them. */
  readonly bound: "least" | "most";
  readonly take: number;
  /** Whether no two of them share a cell, so that `take` is a plain sum. */
  readonly apart: boolean;
  /** How many undecided cells they do not touch. */
  readonly elsewhere: number;
}

/** What a supposition runs into. */
export type Contradiction =
  | { readonly kind: "too-many" | "too-few"; readonly number: ClueReading }
  | ({ readonly kind: "count" } & Count);

export type Argument =
  /** A number has just as many cells as it needs. */
  | { readonly rule: "full"; readonly number: ClueReading }
  /** A number has all its mines. */
  | { readonly rule: "satisfied"; readonly number: ClueReading }
  /** The shared cells can take no more than `smaller` needs, and `larger` can spare no fewer. */
  | {
      readonly rule: "pair";
      readonly larger: ClueReading;
      readonly smaller: ClueReading;
      readonly shared: readonly number[];
      readonly pattern?: "1-1" | "1-2";
    }
  /** Numbers in a line along a wall of covered cells. */
  | { readonly rule: "wall"; readonly pattern: "1-2-1" | "1-2-2-1"; readonly numbers: readonly ClueReading[] }
  /** Many plain steps, told as one so that an argument from the count stays short. */
  | { readonly rule: "known"; readonly numbers: readonly number[] }
  | ({ readonly rule: "count" } & Count)
  /** The opposite of the step's one conclusion leads, by `steps`, to a contradiction. */
  | { readonly rule: "suppose"; readonly steps: readonly Conclusion[]; readonly contradiction: Contradiction }
  /** Every way to fill the cells of these numbers agrees. `left` is there if the count of mines matters. */
  | { readonly rule: "cases"; readonly numbers: readonly ClueReading[]; readonly left?: number };

/** An argument, and the cells that it shows to be mines and safe. */
export type Conclusion = Argument & { readonly mines: readonly number[]; readonly safe: readonly number[] };

/** Why one cell is safe, or a mine. */
export interface Reasoning {
  readonly cell: number;
  readonly steps: readonly Conclusion[];
  /** The opened cells whose numbers the steps use, in rising order. */
  readonly numbers: readonly number[];
  /** Whether they also use the total of mines. */
  readonly usesTotal: boolean;
}

/** The opened cells that a step argues from. */
export function numbersOf(step: Conclusion): number[] {
  switch (step.rule) {
    case "full":
    case "satisfied":
      return [step.number.cell];
    case "pair":
      return [step.larger.cell, step.smaller.cell];
    case "known":
      return [...step.numbers];
    case "suppose": {
      const end = step.contradiction;
      const last = end.kind === "count" ? end.numbers : [end.number];
      return [...step.steps.flatMap(numbersOf), ...last.map(({ cell }) => cell)];
    }
    default:
      return step.numbers.map(({ cell }) => cell);
  }
}

export function usesTotal(step: Conclusion): boolean {
  if (step.rule === "suppose") return step.contradiction.kind === "count";
  return step.rule === "count" || (step.rule === "cases" && step.left !== undefined);
}
