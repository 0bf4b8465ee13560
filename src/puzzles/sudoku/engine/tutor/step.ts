// A step is plain data. Cells count from 0, row by row; units are indexes into `unitsOf(puzzle)`.

import type { Cage } from "../puzzle";
import type { Rule } from "../rules";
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
  /** The parts of a pattern that a drawing tells apart by colour, such as a fish and its fins. */
  groups?: Mark[][];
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
  /** In a nested chain: the step that removes this candidate, once those of its causes are gone. */
  step?: Step;
}

/** How the solution avoids a deadly pattern: at least one of its extra candidates is true. */
export type Escape =
  | { type: 1; cell: number }
  | { type: 2 | 5; digit: number; cells: number[] }
  /** `alsoIn` is a second unit that holds all the cells and partners. */
  | {
      type: 3;
      unit: number;
      alsoIn?: number;
      cells: number[];
      extras: number[];
      partners: number[];
      digits: number[];
    }
  | { type: 4; unit: number; cells: number[]; digit: number }
  /** `digit` is confined to the rectangle in both `units`, and `cells` are the two corners with extras. */
  | { type: 6; units: number[]; cells: number[]; digit: number };

/** Some cells, and all their candidates. */
export interface CellGroup {
  cells: number[];
  digits: number[];
}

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
  | {
      kind: "finned-fish";
      digit: number;
      bases: number[];
      covers: number[];
      fins: number[];
      sashimi: boolean;
    }
  /** The step's units are the strong links. `clash` is two cells of one colour that see each other, or empty. */
  | { kind: "colouring"; digit: number; colours: number[][]; clash: number[] }
  /** The step's cells are the chain, in order. */
  | { kind: "remote-pair"; digits: number[] }
  /** `through` are the places of `bridge` in `unit`, and each sees one of `ends`. */
  | { kind: "w-wing"; digit: number; bridge: number; unit: number; ends: number[]; through: number[] }
  /** `corner` has only `digits`. In the row and column of `opposite`, `digit` is confined to the rectangle. */
  | { kind: "hidden-rectangle"; digits: number[]; digit: number; corner: number; opposite: number }
  /** If the first candidate is false, the last is true. */
  | { kind: "alternating"; chain: Inference[] }
  /** Two sets share one or two linking digits; of three, each neighbouring two share one. */
  | { kind: "almost-locked-sets"; sets: CellGroup[]; linking: number[] }
  /** `core` lies in both units. Each side has partners in its unit, and the digits that are `used` up there. */
  | { kind: "sue-de-coq"; core: CellGroup; sides: (CellGroup & { unit: number; used: number[] })[] }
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
  /** The step's cells are those of a clue of `rule`, and hold `entries`. `allowed` has what is left to the cells that lose. */
  | { kind: "rule"; rule: Rule; entries: Mark[]; allowed: { cell: number; digits: number[] }[] }
  /** The step's cells are those of a clue of `rule`, which needs one of the step's candidates. */
  | { kind: "rule-digit"; rule: Rule; digit: number }
  /** Each place of the digit in the unit rules out what is eliminated, by sight or through a relation. */
  | { kind: "rule-places"; unit: number; digit: number }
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
    ...(parts.groups && { groups: parts.groups }),
    proof: parts.proof,
  };
}
