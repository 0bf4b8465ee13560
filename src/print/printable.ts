// All that a book or a class pack knows of a puzzle. Each puzzle gives one `Printable`.
import { PuzzleError, requireOneOf } from "../common/errors";
import type { Random } from "../common/random";
import type { Words } from "../common/words";
import type { Area } from "./layout/area";
import type { WorkbookExercise } from "./layout/exercise";
import type { GridLook } from "./layout/grid";
import type { Layout } from "./layout/layout";

export const LEVELS = ["easy", "medium", "hard", "expert"] as const;
export type Level = (typeof LEVELS)[number];

/** Puzzles that have the same rules and the same grid. */
export interface PrintKind {
  /** The `id` of its `Printable`. */
  readonly puzzle: string;
  /** The cells along a side. */
  readonly size: number;
  /** Empty for the plain one. */
  readonly variant: string;
  /** What changes how the puzzles are made, and not their rules. */
  readonly options?: Readonly<Record<string, string | number>>;
}

/** `puzzle` is plain JSON, and does not hold its solution. */
export interface SolvedPuzzle<Puzzle = unknown> {
  readonly kind: PrintKind;
  readonly puzzle: Puzzle;
  /** Row by row, with the givens. */
  readonly solution: ArrayLike<number>;
}

export interface Rated<Puzzle = unknown> extends SolvedPuzzle<Puzzle> {
  readonly level: Level;
  /** Puts those of one kind in rising order. */
  readonly rating: number;
  /** The same for a puzzle and its disguises, such as a turn. Earlier books carry it, so it must not change. */
  readonly fingerprint: string;
}

/** One of a kind's `options`, as a form offers it. */
export type KindOption = { readonly key: string; readonly label: string } & (
  { readonly most: number } | { readonly choices: readonly (readonly [value: string, name: string])[] }
);

export interface Needs {
  /** The least side of a cell that leaves room to write, in points. */
  readonly cell: number;
  /** In the longest number. */
  readonly digits: number;
  /** Whether cells have small numbers in their corners. */
  readonly hasLabels?: boolean;
  /** The lines that `note` takes. */
  readonly noteLines?: number;
  /** The room on each side of a puzzle for clues outside its grid, in cells. An answer has none. */
  readonly margin?: number;
}

export interface Instructions<Puzzle> {
  readonly rules: readonly string[];
  readonly tips: readonly string[];
  /** A small puzzle, and the reasoning that fills one `cell` of it. */
  readonly example: SolvedPuzzle<Puzzle> & { readonly cell: number; readonly text: string };
}

export interface Printable<Puzzle = unknown> {
  readonly id: string;
  readonly sizes: readonly number[];
  readonly usualSize: number;
  variantsOf(size: number): readonly string[];
  /** Easiest first. */
  levelsOf(kind: PrintKind): readonly Level[];
  optionsOf?(words: Words, kind: PrintKind): readonly KindOption[];
  /** Such as "Killer sudoku", or without a variant, the puzzle's own name. */
  name(words: Words, variant?: string): string;
  /** Such as "Killer", for a choice among the variants. */
  variantName?(words: Words, variant: string): string;
  /** For these kinds, and no other. */
  instructions(words: Words, kinds: readonly PrintKind[]): Instructions<Puzzle>;

  /** A puzzle with one solution. `isScarce` says that the latest ones were all repeats, so it should vary more. */
  make(kind: PrintKind, level: Level, random: Random, isScarce: boolean): Rated<Puzzle>;
  /** As one line of text, which a workbook carries for the puzzle's own reader. */
  write?(puzzle: Puzzle): string;
  /** One of the person's own. It throws unless that has one solution. */
  adopt?(puzzle: Puzzle): Rated<Puzzle>;

  needs(kind: PrintKind): Needs;
  /** Its `size` × `size` cells: blank, or with `isAnswer`, filled in. */
  draw(solved: SolvedPuzzle<Puzzle>, look: GridLook, isAnswer: boolean): Layout;
  /** What the solver must be told besides, under the grid. `isTyped` is for a workbook. */
  note?(words: Words, solved: SolvedPuzzle<Puzzle>, isTyped: boolean): string;
  /** The rules by which a workbook checks the puzzle that stands in `grid`. */
  exercise(
    words: Words,
    kind: PrintKind,
    puzzle: Puzzle,
    grid: Area,
  ): Omit<WorkbookExercise, "verdict" | "words"> & { refused: string };
  /** For marking: what was printed (`null` is a blank), and the one way that the rules allow to fill it. Only those that have it go in a class pack. */
  solve?(puzzle: Puzzle): { givens: readonly (number | null)[]; solution: ArrayLike<number> };
}

export type Printables = readonly Printable[];

export function printableOf(printables: Printables, { puzzle }: Pick<PrintKind, "puzzle">): Printable {
  requireOneOf(
    "puzzle",
    puzzle,
    printables.map(({ id }) => id),
  );
  return printables.find(({ id }) => id === puzzle) as Printable;
}

export const linesOfPuzzles = (printables: Printables, puzzles: readonly SolvedPuzzle[]): string[] =>
  puzzles.flatMap(({ kind, puzzle }) => printableOf(printables, kind).write?.(puzzle) ?? []);

export const usualKind = ({ id, usualSize }: Printable): PrintKind => ({
  puzzle: id,
  size: usualSize,
  variant: "",
});

export const isSameKind = (one: PrintKind, other: PrintKind): boolean =>
  one.puzzle === other.puzzle && one.size === other.size && one.variant === other.variant;

/** Refuses a kind that the puzzle does not have, or a level that the kind cannot reach. */
export function requireKind(printables: Printables, kind: PrintKind, level: Level): void {
  const printable = printableOf(printables, kind);
  const { puzzle, size, variant } = kind;
  requireOneOf("level", level, LEVELS);
  if (!printable.sizes.includes(size) || !printable.variantsOf(size).includes(variant)) {
    throw new PuzzleError("bad-argument", `There is no ${variant} ${puzzle} of size ${size}`, {
      details: { fault: "no-such-kind", puzzle, size, variant },
    });
  }
  const levels = printable.levelsOf(kind);
  if (levels.includes(level)) return;
  throw new PuzzleError("impossible", `No ${size}×${size} of this kind is ${level}`, {
    details: { fault: "level", level, levels: levels.join(", "), size },
  });
}
