// Drawing different puzzles, for a book or a class.
import { PuzzleError } from "../../common/errors";
import type { ReportProgress } from "../../common/progress";
import { seededRandom } from "../../common/random";
import { setCode } from "../../common/setCode";
import {
  type PrintKind,
  type Level,
  type Printables,
  type Rated,
  type SolvedPuzzle,
  printableOf,
} from "../printable";

export interface WantedPuzzles {
  readonly kind: PrintKind;
  readonly level: Level;
  readonly count: number;
}

export interface ChoiceOptions {
  readonly seed: number;
  /** What must differ between any two. */
  identify(rated: Rated): string;
  /** Those that may not come. */
  readonly avoid?: readonly string[];
  readonly report?: ReportProgress;
}

/** After so many draws in a row with nothing new, a small grid needs more variety, and then it has run out. */
const PATIENCE = { asAsked: 10, varied: 500 };

export const byRating = (one: Rated, other: Rated): number => one.rating - other.rating;

export const totalOf = (counted: readonly { count: number }[]): number =>
  counted.reduce((sum, { count }) => sum + count, 0);

/** A rising list for each that is wanted. */
export function choosePuzzles(
  printables: Printables,
  wanted: readonly WantedPuzzles[],
  { seed, identify, avoid, report }: ChoiceOptions,
): Rated[][] {
  const random = seededRandom(seed);
  const seen = new Set(avoid);
  const total = totalOf(wanted);
  let done = 0;
  return wanted.map(({ kind, level, count }) => {
    const printable = printableOf(printables, kind);
    const group: Rated[] = [];
    for (let misses = 0; group.length < count;) {
      report?.(done, total);
      const rated = printable.make(kind, level, random, misses > PATIENCE.asAsked);
      const identity = identify(rated);
      if (!seen.has(identity)) {
        seen.add(identity);
        group.push(rated);
        done++;
        misses = 0;
      } else if (++misses > PATIENCE.varied) {
        throw new PuzzleError("impossible", `Found only ${group.length} different ${level} puzzles`, {
          details: { fault: "run-out", level, found: group.length },
        });
      }
    }
    return group.sort(byRating);
  });
}

/** Deals a rising list as cards are dealt, so that each hand rises and none gets all the hardest. */
export function dealt<Item>(items: readonly Item[], hands: number): Item[][] {
  const dealt = Array.from({ length: hands }, (): Item[] => []);
  items.forEach((item, index) => dealt[index % hands].push(item));
  return dealt;
}

/** Five letters that stand for these puzzles in this order. */
export const codeOf = (puzzles: readonly SolvedPuzzle[]): string =>
  setCode(puzzles.map(({ puzzle }) => JSON.stringify(puzzle)).join());

/** Splits a list wherever `isApart` says that an item cannot join those before it. */
export function split<Item>(
  items: readonly Item[],
  isApart: (item: Item, group: Item[]) => boolean,
): Item[][] {
  const groups: Item[][] = [];
  for (const item of items) {
    const last = groups.at(-1);
    if (last && !isApart(item, last)) last.push(item);
    else groups.push([item]);
  }
  return groups;
}
