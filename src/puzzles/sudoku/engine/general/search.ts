import type { Constraint } from "../rules/constraint";
import { countBits } from "../solver/bits";
import { createChooser } from "./guesses";
import { DIGITS, MOST_CELLS } from "./layout";
import { Arcs } from "./pairs";
import { createPosition } from "./position";
import { createPropagation } from "./propagation";
import { Sums } from "./sums";
import { Tables } from "./tables";

export interface SearchRequest {
  givens: ArrayLike<number>;
  /** For each cell, a mask of the digits that it may take if it is blank. */
  allowed?: ArrayLike<number>;
  /** The search stops at this many solutions. */
  limit: number;
  /** The most guesses that it may make. */
  budget: number;
  /** Receives the first solution. */
  solution?: Uint8Array;
  /** Which of a cell's candidates to try first, as a mask of one digit. */
  prefer?: (cell: number, digits: number) => number;
}

export interface GeneralSearch {
  /** Sets the rules for the counts that follow. */
  use(size: number, constraints: readonly Constraint[]): void;
  /** The number of solutions up to the limit, or undefined if the budget ran out first. */
  count(query: SearchRequest): number | undefined;
  /** How many guesses the last count made. */
  guessesMade(): number;
}

const WARM_UP = 60;
/** After this many guesses, reasoning that costs more than it saves in a short search is brought in. */
const LONG_SEARCH = 1000;
const FIRST_PAUSE = 10_000;
const SHORT_TRY = 700;
/** Of the guesses so far. */
const SHARE_FOR_SHORT_TRIES = 0.3;

/** A depth-first search that guesses where it has met the most contradictions. */
export function createGeneralSearch(): GeneralSearch {
  const tables = new Tables();
  const arcs = new Arcs(tables);
  const sums = new Sums(tables);
  const position = createPosition(tables);
  const { candidates, remove, save, restore } = position;
  const chooser = createChooser(tables, arcs, sums, position);
  const { chooseCell, chooseCellOrSlot, forget, weights } = chooser;
  const { prepare, start, lockUpTo, propagate } = createPropagation(tables, arcs, sums, position, chooser);
  /** For each depth, the cell times 65,536 plus the digit that was tried in it. */
  const guessed = new Int32Array(2 * MOST_CELLS + 2);
  let guesses = 0;
  let choose = chooseCell;

  /** Locked digits pay at once where there is little else to go by, or few guesses to spend. */
  function chooseMethods({ budget }: SearchRequest): void {
    const isPlain = arcs.count === 1 && sums.count === 0;
    const isWarm = guesses >= (sums.count > 0 ? WARM_UP : LONG_SEARCH);
    lockUpTo(isPlain || budget < LONG_SEARCH ? 3 : isWarm ? 2 : 1);
    choose = guesses >= LONG_SEARCH && sums.count === 0 ? chooseCellOrSlot : chooseCell;
  }

  /**
   * The main search starts from depth 0, and a short try from a `top` below where that has paused.
   * A short try gives up at `patience`, unless it has met several solutions. The main search only pauses there.
   */
  function descend(query: SearchRequest, budget: number, top: number): number | undefined {
    const { limit, solution } = query;
    const isShort = top > 0;
    const prefer = isShort ? anyDigit : query.prefer;
    chooseMethods(query);
    if (!start(query.givens, query.allowed)) return 0;
    let patience = guesses + (isShort ? SHORT_TRY : FIRST_PAUSE);
    let found = 0;
    for (let depth = top; ;) {
      if (propagate()) {
        const choice = choose();
        if (choice >= 0) {
          if (guesses >= patience && found < (isShort ? 2 : 1)) {
            const verdict = isShort ? undefined : tryOtherDigits(query, depth + 1);
            if (isShort || verdict !== undefined) return verdict;
            patience = 3 * guesses;
          }
          if (guesses >= budget) return undefined;
          if (++guesses === LONG_SEARCH) chooseMethods(query);
          const cell = choice >> 16;
          const digits = choice & DIGITS;
          const tried = prefer ? prefer(cell, digits) : digits & -digits;
          guessed[++depth] = (cell << 16) | tried;
          save(depth);
          remove(cell, candidates[cell] ^ tried);
          continue;
        }
        if (found === 0 && solution) {
          for (let cell = 0; cell < tables.cellCount; cell++)
            solution[cell] = 32 - Math.clz32(candidates[cell] & DIGITS);
        }
        if (++found === limit) return found;
      }
      if (depth === top) return found;
      restore(depth);
      remove(guessed[depth] >> 16, guessed[depth] & DIGITS);
      depth--;
    }
  }

  /**
   * An early guess can lead into a vast dead end. Short tries with other digits first find the solutions of a sparse
   * grid sooner. Where they give no verdict, the main search goes on from where it was.
   */
  function tryOtherDigits(query: SearchRequest, depth: number): number | undefined {
    const learned = weights.slice();
    save(depth);
    const end = Math.min(guesses * (1 + SHARE_FOR_SHORT_TRIES), query.budget);
    while (guesses < end) {
      forget();
      const found = descend(query, query.budget, depth);
      if (found !== undefined) return found;
    }
    restore(depth);
    weights.set(learned);
    return undefined;
  }

  function count(query: SearchRequest): number | undefined {
    guesses = 0;
    forget();
    // Among sums, the first guesses are made blind, so it begins again once it has learned where the trouble lies.
    if (sums.count > 0 && query.budget > 4 * WARM_UP) {
      const found = descend(query, WARM_UP, 0);
      if (found !== undefined) return found;
    }
    return descend(query, query.budget, 0);
  }

  /** It looks random, but a puzzle always gets the same verdict. */
  function anyDigit(_: number, digits: number): number {
    let rest = digits;
    for (let skipped = (Math.imul(guesses, 0x9e3779b1) >>> 16) % countBits(digits); skipped > 0; skipped--)
      rest &= rest - 1;
    return rest & -rest;
  }

  function use(size: number, constraints: readonly Constraint[]): void {
    tables.fill(size, constraints);
    arcs.fill(constraints);
    sums.fill(constraints);
    prepare();
  }

  return { use, count, guessesMade: () => guesses };
}
