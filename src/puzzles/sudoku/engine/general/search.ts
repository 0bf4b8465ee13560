import type { Constraint } from "../rules/constraint";
import { createAgenda } from "./agenda";
import * as memory from "./memory";
import { Arcs, createFollow } from "./pairs";
import { createPosition } from "./position";
import { createRevise } from "./revise";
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
const FIRST_PAUSE = 10_000;
const SHORT_TRY = 700;
/** Of the guesses so far. */
const SHARE_FOR_SHORT_TRIES = 0.3;
/** What each cell of a sum gets when that fails, where a cell that runs out of candidates gets 1. */
const BLAME_IN_A_SUM = 1.5;

/** A depth-first search that guesses where it has met the most contradictions. */
export function createGeneralSearch(): GeneralSearch {
  const { POSITION_SIZE, MOST_CELLS, PLACES, OPEN, FILLED, DIGITS } = memory;
  const tables = new Tables();
  const sums = new Sums(tables);
  // The position in play comes first. After it lies one for each guess that may yet be taken back.
  const state = new Int32Array(POSITION_SIZE * (MOST_CELLS + 2));
  const guessed = new Int32Array(MOST_CELLS + 2);
  const blame = new Float32Array(POSITION_SIZE);
  const position = createPosition(state, tables, blame);
  const { load, remove, settleSingles, settleLocked, isSettled, abandon } = position;
  const agenda = createAgenda(position.changed, tables, sums);
  const { nextSum, nextCell } = agenda;
  const arcs = new Arcs(tables);
  const follow = createFollow(state, arcs, position);
  const revise = createRevise(state, tables, sums, position, agenda);
  const { unitCells } = tables;
  const SIZES = new Uint8Array(DIGITS + 1);
  let sizesKnown = 1;
  let guesses = 0;

  function propagate(): boolean {
    for (;;) {
      if (!settleSingles()) return false;
      if (arcs.count > 1) {
        let cell = nextCell();
        if (cell >= 0) {
          for (; cell >= 0; cell = nextCell()) if (!follow(cell)) return false;
          continue;
        }
      }
      const sum = sums.count > 0 ? nextSum() : -1;
      if (sum < 0) {
        if (isSettled()) return true;
        if (!settleLocked()) return false;
      } else if (!revise(sum)) {
        const length = sums.lengths[sum];
        for (let at = 16 * sum; at < 16 * sum + length; at++) blame[sums.cells[at]] += BLAME_IN_A_SUM;
        return false;
      }
    }
  }

  /** A cell times 65,536 plus a mask of the digits to try in it, or -1 when the grid is full. */
  function choose(): number {
    const { cellCount, unitCount, size } = tables;
    let best = -1;
    let bestScore = 0;
    for (let cell = 0; cell < cellCount; cell++) {
      if (state[cell] >= FILLED) continue;
      const score = (blame[cell] + 1) / SIZES[state[cell]];
      if (score <= bestScore) continue;
      best = cell;
      bestScore = score;
    }
    if (best < 0) return -1;
    // A digit with two places is as good a guess as a cell with two digits, except among sums.
    for (let unit = 0; unit < unitCount && sums.count === 0; unit++) {
      for (let slot = PLACES + 16 * unit; slot < PLACES + 16 * unit + size; slot++) {
        if (state[slot] !== 2) continue;
        const score = (blame[slot] + 1) / 2;
        if (score <= bestScore) continue;
        best = slot;
        bestScore = score;
      }
    }
    if (best < OPEN) return (best << 16) | state[best];
    const bit = 1 << ((best - PLACES) & 15);
    let at = (best - PLACES) & ~15;
    while ((state[unitCells[at]] & bit) === 0) at++;
    return (unitCells[at] << 16) | bit;
  }

  /** A short try gives up at `patience`, unless it has met several solutions. The main search only pauses there. */
  function descend(query: SearchRequest, budget: number, isShort: boolean): number | undefined {
    const { limit, solution } = query;
    const prefer = isShort ? anyDigit : query.prefer;
    agenda.clear();
    if (!load(query.givens, query.allowed)) return 0;
    const length = PLACES + 16 * tables.unitCount;
    let patience = guesses + (isShort ? SHORT_TRY : FIRST_PAUSE);
    let found = 0;
    let depth = 0;
    for (let consistent = true; ;) {
      if (consistent && propagate()) {
        const choice = choose();
        if (choice >= 0) {
          if (guesses >= patience && found < (isShort ? 2 : 1)) {
            const verdict = isShort ? undefined : tryOtherDigits(query, (depth + 1) * length);
            if (isShort || verdict !== undefined) return verdict;
            patience = 3 * guesses;
          }
          if (guesses >= budget) return undefined;
          guesses++;
          const cell = choice >> 16;
          const digits = choice & DIGITS;
          const tried = prefer ? prefer(cell, digits) : digits & -digits;
          guessed[++depth] = (cell << 16) | tried;
          state.copyWithin(depth * length, 0, length);
          consistent = remove(cell, state[cell] ^ tried);
          continue;
        }
        if (found === 0 && solution) {
          for (let cell = 0; cell < tables.cellCount; cell++)
            solution[cell] = 32 - Math.clz32(state[cell] & DIGITS);
        }
        if (++found === limit) return found;
      } else {
        abandon();
        agenda.clear();
      }
      if (depth === 0) return found;
      state.copyWithin(0, depth * length, (depth + 1) * length);
      consistent = remove(guessed[depth] >> 16, guessed[depth] & DIGITS);
      depth--;
    }
  }

  /**
   * An early guess can lead into a vast dead end. Short tries with other digits first find the solutions of a sparse
   * grid sooner. Where they give no verdict, the main search goes on from where it was.
   */
  function tryOtherDigits(query: SearchRequest, used: number): number | undefined {
    const saved = { state: state.slice(0, used), guessed: guessed.slice(), blame: blame.slice() };
    const end = Math.min(guesses * (1 + SHARE_FOR_SHORT_TRIES), query.budget);
    while (guesses < end) {
      blame.fill(0);
      const found = descend(query, query.budget, true);
      if (found !== undefined) return found;
    }
    state.set(saved.state);
    guessed.set(saved.guessed);
    blame.set(saved.blame);
    return undefined;
  }

  function count(query: SearchRequest): number | undefined {
    guesses = 0;
    blame.fill(0);
    // Among sums, the first guesses are made blind, so it begins again once it has learned where the trouble lies.
    if (sums.count > 0 && query.budget > 4 * WARM_UP) {
      const found = descend(query, WARM_UP, false);
      if (found !== undefined) return found;
    }
    return descend(query, query.budget, false);
  }

  /** It looks random, but a puzzle always gets the same verdict. */
  function anyDigit(_: number, digits: number): number {
    let rest = digits;
    for (let skipped = (Math.imul(guesses, 0x9e3779b1) >>> 16) % SIZES[digits]; skipped > 0; skipped--)
      rest &= rest - 1;
    return rest & -rest;
  }

  function use(size: number, constraints: readonly Constraint[]): void {
    for (; sizesKnown < 1 << size; sizesKnown++)
      SIZES[sizesKnown] = SIZES[sizesKnown >> 1] + (sizesKnown & 1);
    tables.fill(size, constraints);
    arcs.fill(constraints);
    sums.fill(constraints);
  }

  return { use, count, guessesMade: () => guesses };
}
