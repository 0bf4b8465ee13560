// Which puzzles a book holds, and in what order.

import { PuzzleError } from "../../../../common/errors";
import type { ReportProgress } from "../../../../common/progress";
import { type Random, seededRandom } from "../../../../common/random";
import { setCode } from "../../../../common/setCode";
import { fingerprint } from "../fingerprint";
import { generatePuzzle } from "../generatePuzzle";
import type { Puzzle } from "../puzzle";
import { solve } from "../solve";
import { hardestRating } from "../tutor/ladder";
import { HIGHEST_RATING, type Level, levelOf } from "../tutor/levels";
import { type BookOptions, kindOf, requireBookSize, sectionsOf, totalOf } from "./options";

export interface BookPuzzle {
  readonly puzzle: Puzzle;
  readonly solution: ArrayLike<number>;
  readonly level: Level;
}

export interface Contents {
  readonly puzzles: readonly BookPuzzle[];
  /** Five letters that stand for these puzzles in this order. */
  readonly code: string;
  /** Of the person's own puzzles, those that repeat an earlier one, perhaps in disguise. Both count from 1. */
  readonly repeats: readonly (readonly [later: number, earlier: number])[];
}

/** `perPage` matters to a class pack, whose sections count pages. */
export function bookContents(options: BookOptions, perPage: number, report?: ReportProgress): Contents {
  const { puzzles, repeats } = options.puzzles
    ? ownPuzzles(options.puzzles, report)
    : { puzzles: newPuzzles(options, perPage, report), repeats: [] };
  return { puzzles, repeats, code: codeOf(puzzles) };
}

interface Rated extends BookPuzzle {
  readonly rating: number;
  readonly givens: number;
}

/** After so many draws in a row with nothing new, a small grid needs more variety, and then it has run out. */
const PATIENCE = { asAsked: 10, varied: 500 };
const MOST_VARIED_GIVENS = 6;

const byRating = (one: Rated, other: Rated): number => one.rating - other.rating || other.givens - one.givens;

function newPuzzles(options: BookOptions, perPage: number, report?: ReportProgress): BookPuzzle[] {
  const sections = sectionsOf(options, perPage);
  const total = totalOf(sections);
  const random = seededRandom(options.seed);
  const seen = new Set<string>();
  const groups = sections.map(({ level, count }) => {
    const group: Rated[] = [];
    for (let misses = 0; group.length < count;) {
      report?.(seen.size, total);
      const puzzle = draw(
        misses > PATIENCE.asAsked ? varied(options, level, random) : options,
        level,
        random,
      );
      const print = fingerprint(puzzle);
      if (!seen.has(print)) {
        seen.add(print);
        group.push(rated(puzzle, level));
        misses = 0;
      } else if (++misses > PATIENCE.varied) {
        throw new PuzzleError("impossible", `Found only ${group.length} different ${level} puzzles`, {
          details: { fault: "run-out", level, found: group.length },
        });
      }
    }
    return group.sort(byRating);
  });
  if (options.pack === "pupils") return groups.flatMap((group) => dealt(group, group.length / perPage));
  if (options.pack === "days") return groups.flat();
  // Extra givens can bring a puzzle below its section, and a book must not call it harder than it is.
  return groups
    .flat()
    .sort(byRating)
    .map((entry) => ({ ...entry, level: levelOf(entry.rating) }));
}

function varied(options: BookOptions, level: Level, random: Random): BookOptions {
  const more = level === "easy" ? random.below(MOST_VARIED_GIVENS + 1) : 0;
  return { ...options, symmetry: options.symmetry ?? "none", extraGivens: options.extraGivens + more };
}

function draw(options: BookOptions, level: Level, random: Random): Puzzle {
  const { symmetry, extraGivens } = options;
  return generatePuzzle({ ...kindOf(options), level, seed: random.below(2 ** 32), symmetry, extraGivens });
}

function rated(puzzle: Puzzle, level: Level): Rated {
  const solution = solve(puzzle).solution as Uint8Array;
  const givens = Array.from(puzzle.givens).filter(Boolean).length;
  return { puzzle, solution, level, givens, rating: hardestRating(puzzle, solution) };
}

/** Deals a rising list as cards are dealt, so that each pupil's page rises and none gets all the hardest. */
function dealt<Item>(items: readonly Item[], hands: number): Item[] {
  return Array.from({ length: hands }, (_, hand) =>
    items.filter((_, index) => index % hands === hand),
  ).flat();
}

/** They keep their order. An error's `details.puzzle` says which is at fault, counting from 1. */
function ownPuzzles(own: readonly Puzzle[], report?: ReportProgress): Omit<Contents, "code"> {
  requireBookSize(own.length);
  const firstWith = new Map<string, number>();
  const repeats: [number, number][] = [];
  const puzzles = own.map((withMarks, index): BookPuzzle => {
    report?.(index, own.length);
    const puzzle = { ...withMarks, candidates: undefined };
    const solution = onlySolution(puzzle, index + 1);
    const print = fingerprint(puzzle);
    const earlier = firstWith.get(print);
    if (earlier) repeats.push([index + 1, earlier]);
    else firstWith.set(print, index + 1);
    return { puzzle, solution, level: levelOf(hardestRating(puzzle, solution, HIGHEST_RATING.hard)) };
  });
  return { puzzles, repeats };
}

/** Pencil marks are not printed, so a puzzle must stand without them. */
export function onlySolution(puzzle: Puzzle, number: number): Uint8Array {
  try {
    const { status, solution } = solve({ ...puzzle, candidates: undefined });
    if (status === "unique") return solution as Uint8Array;
    throw status === "none"
      ? new PuzzleError("no-solution", "It has no solution")
      : new PuzzleError("multiple-solutions", "It has several solutions");
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    const { code, message, cells, details } = error;
    throw new PuzzleError(code, `Puzzle ${number}: ${message}`, {
      cells,
      details: { ...details, puzzle: number },
    });
  }
}

function codeOf(puzzles: readonly BookPuzzle[]): string {
  return setCode(
    puzzles.map(({ puzzle, solution }) => `${Array.from(puzzle.givens)} ${Array.from(solution)}`).join(),
  );
}
