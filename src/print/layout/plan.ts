// A sheet that is never printed, by whole areas: a list can have a million cells, too many for a `Cell` each.
import type { Area } from "./area";
import type { Line, Style } from "./layout";

export interface Sizing {
  readonly area: Area;
  /** In points, for its whole columns and rows. */
  readonly width?: number;
  readonly height?: number;
}

/** What it does not name stays as it is. */
export interface Look extends Partial<Style> {
  readonly areas: readonly Area[];
  /** Text that is too wide gets smaller, where a number would show as ###. */
  readonly shrinks?: boolean;
}

/** A string is always text, and `null` is an empty cell. */
export type PlainValue = string | number | null;

export interface Filling {
  /** Its top left cell. */
  readonly at: Area;
  readonly rows: readonly (readonly PlainValue[])[];
}

/** Where two sizes or two looks overlap, the later one holds. */
export interface Plan {
  readonly sizes?: readonly Sizing[];
  readonly merges?: readonly Area[];
  readonly looks?: readonly Look[];
  readonly lines?: readonly Line[];
  readonly contents?: readonly Filling[];
  /** So many rows stay on screen at the top. */
  readonly frozenRows?: number;
}

export const CENTRED = { align: "Center", verticalAlign: "Center" } as const;
