// The parts of a layout that go by whole areas: a list can have a million cells, too many for a `Cell` each.
import type { Area } from "./area";
import type { Style } from "./style";

export interface Sizing {
  readonly area: Area;
  /** In points, for its whole columns and rows. */
  readonly width?: number;
  readonly height?: number;
}

/** What it does not name stays as it is. */
export interface RangeLook extends Partial<Style> {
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

/** Only a sheet in Excel shows these, over its cells. Where two sizes or two looks overlap, the later one holds. */
export interface Ranges {
  readonly sizes?: readonly Sizing[];
  readonly merges?: readonly Area[];
  readonly looks?: readonly RangeLook[];
  readonly contents?: readonly Filling[];
}

export const mapRanges = (
  { sizes, merges, looks, contents }: Ranges,
  move: (area: Area) => Area,
): Ranges => ({
  ...(sizes && { sizes: sizes.map((size) => ({ ...size, area: move(size.area) })) }),
  ...(merges && { merges: merges.map(move) }),
  ...(looks && { looks: looks.map((look) => ({ ...look, areas: look.areas.map(move) })) }),
  ...(contents && { contents: contents.map(({ at, rows }) => ({ at: move(at), rows })) }),
});

export function joinRanges(parts: readonly Ranges[]): Ranges {
  const keys = (["sizes", "merges", "looks", "contents"] as const).filter((key) =>
    parts.some((part) => part[key]),
  );
  return Object.fromEntries(keys.map((key) => [key, parts.flatMap<unknown>((part) => part[key] ?? [])]));
}

export const CENTRED = { align: "Center", verticalAlign: "Center" } as const;
