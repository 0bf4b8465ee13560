// A step is plain data. Cells count from 0, row by row; units are indexes into `unitsOf(puzzle)`.

import type { Cage } from "../puzzle";
import type { Technique } from "./techniques";

export interface Mark {
  cell: number;
  digit: number;
}

export type { Technique };

export interface Step {
  technique: Technique;
  /** On the Sudoku Explainer scale. */
  rating: number;
  placements: Mark[];
  eliminations: Mark[];
  /** Where to look, without giving the step away: one or more units, and perhaps a digit or the cells of a cage. */
  focus: { units: number[]; digit?: number; cage?: number[] };
  /** The units that the reasoning rests on. */
  units: number[];
  /** The cells of the pattern. For a single, the filled cells that force it. */
  cells: number[];
  /** The candidates of the pattern. */
  candidates: Mark[];
  links: Link[];
  proof: Proof;
}

/** A strong link says that at least one end is true; a weak link, that at most one is. */
export interface Link {
  from: Mark;
  to: Mark;
  strong: boolean;
}

/** In `unit`, a digit stands in one of `from` or one of `to`. */
export interface StrongLink {
  unit: number;
  from: number[];
  to: number[];
}

/** One statement of a chain: that a cell holds a digit, or that it does not. */
export interface Inference extends Mark {
  holds: boolean;
  /** The earlier statements of the same chain that force this one, by index. The assumption has none. */
  causes: number[];
  /** Set when the cell is the last place for the digit in this unit, rather than out of other candidates. */
  unit?: number;
}

/** How the solution avoids a deadly pattern: at least one of its extra candidates is true. */
export type Escape =
  | { type: 1; cell: number }
  | { type: 2; digit: number; cells: number[] }
  | { type: 3; unit: number; cells: number[]; extras: number[]; partners: number[]; digits: number[] }
  | { type: 4; unit: number; cells: number[]; digit: number };

export interface CageFacts {
  cage: Cage;
  left: number;
  combinations: number[][];
}

/** The facts from which the reasoning is worded. */
export type Proof =
  | { kind: "last-value"; unit: number }
  | { kind: "hidden-single"; unit: number; needsEliminations: boolean }
  | { kind: "naked-single"; eliminatedDigits: number[] }
  | { kind: "intersection"; digit: number; base: number; cover: number; singleIn?: number }
  | { kind: "naked-set"; unit: number; digits: number[] }
  | { kind: "hidden-set"; unit: number; digits: number[] }
  | { kind: "fish"; digit: number; bases: number[]; covers: number[] }
  | { kind: "strong-links"; digit: number; links: StrongLink[]; closed: boolean }
  /** Each pincer holds `digit` and the digit that it shares with the pivot. */
  | { kind: "wing"; digit: number; pivot: number; pincers: Mark[] }
  /** `pivot` holds `shared` or `digit`; `set` has one more candidate than it has cells. */
  | { kind: "set-wing"; digit: number; shared: number; pivot: number; set: number[]; digits: number[] }
  /** The step's cells hold as many digits as there are cells, and can repeat none. */
  | { kind: "locked-wing"; digits: number[] }
  | { kind: "unique-loop"; digits: number[]; escape: Escape }
  | { kind: "bug"; extras: Mark[]; escape: Escape }
  /** The chain ends by denying its own assumption. */
  | { kind: "chain"; chain: Inference[] }
  /** The chain ends where it began, so its statements are all true or all false. */
  | { kind: "loop"; chain: Inference[] }
  /** The chain ends by denying one of its earlier statements. */
  | { kind: "contradiction"; chain: Inference[] }
  /** One of the assumptions is true, and the chains all end alike. `unit` is set when they are its places. */
  | { kind: "cases"; chains: Inference[][]; unit?: number }
  /** The eliminated cells see every place of the digit in the unit. */
  | { kind: "common-peer"; unit: number; digit: number }
  /** The step's cells are the cage's blanks. They must add up to `left`, and can do so only by `combinations`. */
  | ({ kind: "cage"; basis: "sum" | "candidates" } & CageFacts)
  /** Each of the combinations has `digit`. */
  | ({ kind: "cage-digit"; digit: number } & CageFacts)
  /** The places of `digit` in `unit` are all in the cage, which leaves the combinations that have it. */
  | ({ kind: "cage-claim"; digit: number; unit: number } & CageFacts)
  /**
   * The step's units total `total`, and hold `cages`, which total `caged`, less `outies` and plus `innies`.
   * So the blank innies less the blank outies, which are the step's cells, come to `left`.
   */
  | {
      kind: "rule-of-45";
      total: number;
      cages: Cage[];
      caged: number;
      innies: number[];
      outies: number[];
      left: number;
    }
  /** `innies` are in the lines but not the regions, and `outies` the reverse, so both hold the same digits. */
  | { kind: "leftovers"; lines: number[]; regions: number[]; innies: number[]; outies: number[] }
  | { kind: "trial"; digits: number[] };

type Essentials = Pick<Step, "technique" | "rating" | "focus" | "proof">;

/** Completes a step, with empty lists for what its technique has none of. */
export function makeStep(parts: Essentials & Partial<Step>): Step {
  return {
    technique: parts.technique,
    rating: Math.round(parts.rating * 10) / 10,
    placements: parts.placements ?? [],
    eliminations: parts.eliminations ?? [],
    focus: parts.focus,
    units: parts.units ?? [],
    cells: parts.cells ?? [],
    candidates: parts.candidates ?? [],
    links: parts.links ?? [],
    proof: parts.proof,
  };
}
