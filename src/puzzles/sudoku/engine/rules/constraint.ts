// The few primitives that every rule comes down to. The solver, the tutor and clash marks know only these.

export type UnitKind = "row" | "column" | "box" | "region" | "diagonal" | "extra";

/** Whether two digits may stand side by side, in this order. Tables are kept for each function, so make it once. */
export type Relation = (first: number, second: number, size: number) => boolean;

type Cells = readonly number[];

/** Sets of digits are masks, in which digit d is bit d - 1. */
export type Constraint =
  /** With `unit`, there is a cell for each digit, and a hint may ask where a digit goes in it. */
  | { type: "all-different"; cells: Cells; unit?: UnitKind }
  /** Different digits that add up to `total`, unless that is 0. No two of these share a cell. */
  | { type: "distinct-sum"; cells: Cells; total: number }
  | Condition;

/** The constraints that say more than which cells differ, and that may overlap. */
export type Condition =
  /** Each cell holds one of `digits`. */
  | { type: "digits"; cells: Cells; digits: number }
  /** Each cell is in the relation with the next. */
  | { type: "pairs"; cells: Cells; relation: Relation }
  /** The first `added` cells, less the others, come to `total`. Digits may repeat. At most 16 cells. */
  | { type: "sum"; cells: Cells; added: number; total: number }
  /** Between them the cells, which an all-different must cover, hold one of `sets`. */
  | { type: "sets"; cells: Cells; sets: readonly number[] }
  /** In a row or column, the digits between 1 and the largest add up to `total`. */
  | { type: "sandwich"; cells: Cells; total: number };

export const isCondition = (constraint: Constraint): constraint is Condition =>
  constraint.type !== "all-different" && constraint.type !== "distinct-sum";

/** The solver and the tutor have room for this many. Further groups still forbid repeats, but are no units. */
export const MOST_UNITS = 64;
export const MOST_UNITS_OF_A_CELL = 6;
