// What a kind of rule must give, and the three forms that rules take: a flag, some cells, and cells with a sum.

import type { Random } from "../../../../common/random";
import type { Constraint } from "./constraint";
import type { Decoration } from "./decoration";

/** What a rule may know of its puzzle. */
export interface RuleContext {
  readonly size: number;
  /** Each cell's box or region. */
  readonly regions: readonly number[];
  readonly rules: readonly { kind: string; cells?: readonly number[] }[];
}

export interface RuleKind<Data> {
  kind: string;
  /** Whether a value has the stored form, whatever the size. It is plain code, since `solve` must stay small. */
  schema(value: unknown): value is Data;
  /** Its part of `writePuzzle`'s line, after `kind:`. What is read has yet to be checked. */
  text: { write(data: Data): string; read(text: string): unknown };
  /** Whether it makes sense on a grid of this size, which has all its cells. */
  fits?(data: Data, size: number): boolean;
  constraints(data: Data, frame: RuleContext): Constraint[];
  draw(data: Data, frame: RuleContext): Decoration[];
  /** Whether two digits that can swap within rows, columns and boxes can always swap under this rule too. */
  allowsUniqueness: boolean;
  /** A further name by which `generatePuzzle` asks for it, perhaps with other kinds. */
  family?: string;
  /** For a new puzzle: the smallest size that has a grid which obeys it, if some have none. */
  smallest?: number;
  /** For a new puzzle: rules that its solution is made to obey. */
  preset?(size: number): Data[];
  /** For a new puzzle: clues that are true of its solution, and that keep clear of the cells that are `taken`. */
  invent?(solution: readonly number[], random: Random, taken: Set<number>): Data[];
  /** The kinds of clue of which it says that a puzzle shows all. */
  completes?: readonly string[];
}

export interface Flag<Kind extends string> {
  kind: Kind;
}

export interface OnCells<Kind extends string> extends Flag<Kind> {
  cells: number[];
}

export interface WithSum<Kind extends string> extends OnCells<Kind> {
  sum: number;
}

type Form<Data> = Pick<RuleKind<Data>, "kind" | "schema" | "text" | "allowsUniqueness">;

export const isWhole = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;

export const areCells = (value: unknown): value is number[] =>
  Array.isArray(value) && value.length > 0 && value.findIndex((cell) => !isWhole(cell)) < 0;

/** Any further field fails it, since that may change what the rule means. */
const schemaOf =
  <Data>(kind: string, fields: Record<string, (value: unknown) => boolean>) =>
  (value: unknown): value is Data => {
    const found: Record<string, unknown> = Object(value);
    for (const name in fields) if (!fields[name](found[name])) return false;
    for (const name in found)
      if (name !== "kind" && !(name in fields) && found[name] !== undefined) return false;
    return found.kind === kind;
  };

/** Anything but digits gives NaN, which no schema takes. */
const numberIn = (text: string): number => (/^\d+$/.test(text) ? Number(text) : NaN);
const readCells = (text: string): number[] => text.split("+").map(numberIn);

export const writeSum = ({ sum, cells }: { sum: number; cells: number[] }): string =>
  `${sum}=${cells.join("+")}`;

export function readSum(text: string): { cells: number[]; sum: number } {
  const at = text.indexOf("=");
  return { cells: readCells(text.slice(at + 1)), sum: at < 0 ? NaN : numberIn(text.slice(0, at)) };
}

export const flag = <Kind extends string>(kind: Kind): Form<Flag<Kind>> => ({
  kind,
  schema: schemaOf<Flag<Kind>>(kind, {}),
  text: { write: () => "", read: (text) => (text === "" ? { kind } : { kind, text }) },
  allowsUniqueness: false,
});

export const onCells = <Kind extends string>(kind: Kind): Form<OnCells<Kind>> => ({
  kind,
  schema: schemaOf<OnCells<Kind>>(kind, { cells: areCells }),
  text: { write: ({ cells }) => cells.join("+"), read: (text) => ({ kind, cells: readCells(text) }) },
  allowsUniqueness: false,
});

export const withSum = <Kind extends string>(kind: Kind): Form<WithSum<Kind>> => ({
  kind,
  schema: schemaOf<WithSum<Kind>>(kind, { cells: areCells, sum: isWhole }),
  text: { write: writeSum, read: (text) => ({ kind, ...readSum(text) }) },
  allowsUniqueness: false,
});

/** Whether there are from `fewest` to `most` cells, and none twice. */
export const areDistinct = (cells: readonly number[], fewest: number, most = Infinity): boolean =>
  cells.length >= fewest && cells.length <= most && new Set(cells).size === cells.length;
