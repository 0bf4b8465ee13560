// What has been deduced so far, and from what.
import type { Clue } from "../position";
import type { ClueReading, Conclusion } from "./conclusion";

export interface Deduction {
  readonly step: Conclusion;
  readonly premises: readonly Deduction[];
  /** How hard it is to follow, its premises included. */
  readonly cost: number;
}

interface Fact {
  readonly isMine: boolean;
  /** None for a supposition. */
  readonly source?: Deduction;
}

export class Knowledge {
  /** Only those found here, and not in `outer`. */
  readonly facts = new Map<number, Fact>();

  /** With `outer`, it is what would follow from a supposition. */
  constructor(private readonly outer?: Knowledge) {}

  about(cell: number): Fact | undefined {
    return this.facts.get(cell) ?? this.outer?.about(cell);
  }

  all(): [cell: number, fact: Fact][] {
    return [...(this.outer?.all() ?? []), ...this.facts];
  }

  read({ cell, need, cells }: Clue): ClueReading {
    const where = (isMine?: boolean): number[] => cells.filter((near) => this.about(near)?.isMine === isMine);
    const mined = where(true);
    const needs = need - mined.length;
    return { cell, shows: need, mined, safe: where(false), cells: where(undefined), needs };
  }

  /** The clues that still touch an undecided cell. */
  readOpen(clues: readonly Clue[]): ClueReading[] {
    return clues.map((clue) => this.read(clue)).filter(({ cells }) => cells.length > 0);
  }

  /** The deductions that decided `cells`. */
  sourcesOf(cells: readonly number[]): Deduction[] {
    return [...new Set(cells.flatMap((cell) => this.about(cell)?.source ?? []))];
  }

  /** `step` as a deduction that rests on what is known of the cells `restsOn`. */
  deduce(step: Conclusion, effort: number, restsOn: readonly number[]): Deduction {
    const premises = this.sourcesOf(restsOn);
    return { step, premises, cost: premises.reduce((sum, { cost }) => sum + cost, effort) };
  }

  /** Takes in deductions, each cell from the cheapest that decides it. False when there were none. */
  learn(deductions: readonly Deduction[]): boolean {
    for (const source of [...deductions].sort((a, b) => a.cost - b.cost)) {
      const { mines, safe } = source.step;
      // Under a false supposition two steps can disagree. The loser's number then shows the contradiction.
      const disagrees = (cells: readonly number[], isMine: boolean): boolean =>
        cells.some((cell) => this.about(cell)?.isMine === !isMine);
      if (disagrees(mines, true) || disagrees(safe, false)) continue;
      for (const cell of mines) if (!this.about(cell)) this.facts.set(cell, { isMine: true, source });
      for (const cell of safe) if (!this.about(cell)) this.facts.set(cell, { isMine: false, source });
    }
    return deductions.length > 0;
  }
}

export const decidedAround = (numbers: readonly ClueReading[]): number[] =>
  numbers.flatMap(({ mined, safe }) => [...mined, ...safe]);

/** The deductions with all that they rest on, each after its premises. */
export function inOrder(conclusions: readonly Deduction[]): Deduction[] {
  const ordered = new Set<Deduction>();
  const visit = (deduction: Deduction): void => {
    if (ordered.has(deduction)) return;
    deduction.premises.forEach(visit);
    ordered.add(deduction);
  };
  conclusions.forEach(visit);
  return [...ordered];
}
