// What one condition says by itself: a thermometer, a dot, a sandwich. Its rule goes into the proof only for the words.

import type { Rule, Sourced } from "../../rules";
import type { Condition } from "../../rules/constraint";
import type { CandidateGrid } from "../board";
import { keptFor } from "../geometry";
import { bitOf, digitsOf, isSingle, lowestDigit, sizeOf } from "../masks";
import type { Accept, TechniqueSearch } from "../rung";
import { makeStep, type Mark, type Proof, type Step, type Technique } from "../step";
import { relatedIn, ruledOutBy } from "./related";
import { findWay, masksOn, usableByCandidates, usableByDigits, usableInWays, usableOneByOne } from "./ways";

export const RULE_LIMITS = 1.5;
export const RULE_CANDIDATES = 2.4;
export const RULE_DIGIT = 2.7;
export const RULE_PLACES = 3.1;

type Clue = Sourced<Condition>;
type Usable = (board: CandidateGrid, condition: Condition) => number[];

const blanksOf = (board: CandidateGrid, { cells }: Clue): number[] => board.blanksAmong([...new Set(cells)]);

/** For each board and condition, the candidates at which a search last found nothing. */
type Idle = (board: CandidateGrid) => (number[] | undefined)[];
const newIdle = (): Idle => keptFor<CandidateGrid, (number[] | undefined)[]>(() => []);

/** Visits the conditions that have a blank, except those that gave nothing and have not changed since. */
function searchClues(
  board: CandidateGrid,
  idle: Idle,
  conclude: (clue: Clue) => Step | undefined,
  accept: Accept,
): Step | undefined {
  const { candidates, shape } = board;
  const known = idle(board);
  for (let index = 0; index < shape.conditions.length; index++) {
    const { cells } = shape.conditions[index];
    const last = known[index];
    if (cells.every((cell, at) => candidates[cell] === (last?.[at] ?? 0))) continue;
    const step = conclude(shape.conditions[index]);
    if (!step) known[index] = cells.map((cell) => candidates[cell]);
    else if (accept(step)) return step;
  }
  return undefined;
}

/** A line may pass through a cell twice, and both places count. */
const usableAt = ({ cells }: Clue, usable: number[], cell: number): number =>
  usable.reduce((all, digits, at) => (cells[at] === cell ? all & digits : all), -1);

const removesAny = ({ candidates }: CandidateGrid, { cells }: Clue, usable: number[]): boolean =>
  cells.some((cell, at) => (candidates[cell] & ~usable[at]) !== 0);

function clueStep(
  board: CandidateGrid,
  parts: Pick<Step, "technique" | "rating" | "cells" | "proof"> & Partial<Step>,
): Step {
  return makeStep({ focus: { units: board.geometry.boxesOf(parts.cells) }, ...parts });
}

function narrowingStep(
  board: CandidateGrid,
  clue: Clue,
  usableOn: Usable,
  technique: Technique,
  rating: number,
): Step | undefined {
  const usable = usableOn(board, clue);
  if (!removesAny(board, clue, usable)) return undefined;
  const blanks = blanksOf(board, clue);
  const allowed = blanks
    .filter((cell) => (board.candidates[cell] & ~usableAt(clue, usable, cell)) !== 0)
    .map((cell) => ({ cell, digits: digitsOf(usableAt(clue, usable, cell)) }));
  return clueStep(board, {
    technique,
    rating,
    eliminations: blanks.flatMap((cell) => board.marksIn([cell], ~usableAt(clue, usable, cell))),
    cells: [...new Set(clue.cells)],
    candidates: blanks.flatMap((cell) => board.marksIn([cell], usableAt(clue, usable, cell))),
    proof: { kind: "rule", rule: clue.rule as Rule, entries: entriesIn(board, clue.cells), allowed },
  });
}

const entriesIn = ({ digits }: CandidateGrid, cells: readonly number[]): Mark[] =>
  [...new Set(cells)].filter((cell) => digits[cell] !== 0).map((cell) => ({ cell, digit: digits[cell] }));

function limitsStep(board: CandidateGrid, clue: Clue): Step | undefined {
  const usable = usableByDigits(board, clue);
  const cell = blanksOf(board, clue).find((each) => isSingle(usableAt(clue, usable, each)));
  if (cell === undefined) return narrowingStep(board, clue, () => usable, "rule-limits", RULE_LIMITS);
  return clueStep(board, {
    technique: "rule-limits",
    rating: RULE_LIMITS,
    placements: [{ cell, digit: lowestDigit(usableAt(clue, usable, cell)) }],
    cells: [...new Set(clue.cells)],
    proof: { kind: "rule", rule: clue.rule as Rule, entries: entriesIn(board, clue.cells), allowed: [] },
  });
}

/** What one digit takes from all its neighbours under one rule is told as one step. */
function withNeighbours(board: CandidateGrid, clue: Clue, step: Step | undefined): Step | undefined {
  const entries = entriesIn(board, clue.cells);
  if (!step || step.placements.length > 0 || clue.cells.length > 2 || entries.length !== 1) return step;
  for (const { condition } of relatedIn(board.shape)[entries[0].cell]) {
    const other = condition !== clue && condition.rule === clue.rule && limitsStep(board, condition);
    if (!other || other.placements.length > 0) continue;
    step.eliminations.push(...other.eliminations);
    if ("allowed" in step.proof && "allowed" in other.proof) step.proof.allowed.push(...other.proof.allowed);
    step.candidates.push(...other.candidates);
    step.cells.push(...board.blanksAmong(other.cells));
  }
  return step;
}

function searchBy(conclude: (board: CandidateGrid, clue: Clue) => Step | undefined): TechniqueSearch {
  const idle = newIdle();
  return (board, accept) => searchClues(board, idle, (clue) => conclude(board, clue), accept);
}

export const findRuleLimits = searchBy((board, clue) => withNeighbours(board, clue, limitsStep(board, clue)));

export const findRuleCandidates = searchBy((board, clue) =>
  narrowingStep(board, clue, usableByCandidates, "rule-candidates", RULE_CANDIDATES),
);

/** The step of one condition within a nested chain, which leaves a candidate's own cell out of its grounds. */
export const innerRuleStep =
  (clue: Clue): TechniqueSearch =>
  (board) =>
    narrowingStep(board, clue, usableOneByOne, "rule-candidates", RULE_CANDIDATES);

/** Whole ways to fill a clue that has from `fewest` to `most` blanks. */
export const ruleCombinations = (fewest: number, most: number, rating: number): TechniqueSearch =>
  searchBy((board, clue) => {
    const { length } = blanksOf(board, clue);
    if (length < fewest || length > most || clue.type === "digits") return undefined;
    return narrowingStep(board, clue, usableInWays, "rule-combinations", rating);
  });

/** A digit that a clue cannot do without goes in its one place there, or leaves the cells that see all of them. */
export const findRuleDigit: TechniqueSearch = (board, accept) => {
  for (const clue of board.shape.conditions) {
    const blanks = blanksOf(board, clue);
    // A sandwich is a whole line, which holds every digit anyway.
    if (blanks.length < 2 || clue.type === "digits" || clue.type === "sandwich") continue;
    const masks = masksOn(board, clue);
    const way = findWay(board, clue, masks) ?? [];
    for (const digit of digitsOf(way.reduce((all, mask) => all | mask, 0))) {
      const holders = blanks.filter((cell) => board.has(cell, digit));
      const eliminations = holders.length > 1 ? board.marksSeeing(holders, digit) : [];
      const placements = holders.length === 1 ? [{ cell: holders[0], digit }] : [];
      if (eliminations.length + placements.length === 0) continue;
      const without = masks.map((mask, at) =>
        holders.includes(clue.cells[at]) ? mask & ~bitOf(digit) : mask,
      );
      if (findWay(board, clue, without)) continue;
      const step = clueStep(board, {
        technique: "rule-digit",
        rating: RULE_DIGIT,
        placements,
        eliminations,
        cells: [...new Set(clue.cells)],
        candidates: board.marksIn(holders, bitOf(digit)),
        proof: { kind: "rule-digit", rule: clue.rule as Rule, digit },
      });
      if (accept(step)) return step;
    }
  }
  return undefined;
};

const MOST_PLACES = 4;

/** Each place of a digit in a unit rules out the same candidate, and one or more do so through a relation. */
export const findRulePlaces: TechniqueSearch = (board, accept) => {
  const { geometry } = board;
  const related = relatedIn(board.shape);
  for (const unit of geometry.boxesThenLines) {
    for (const digit of digitsOf(board.missing[unit])) {
      const count = sizeOf(board.placesOf(unit, digit));
      if (count < 2 || count > MOST_PLACES) continue;
      const places = board.cellsFor(unit, digit);
      const lostIn = (cell: number): number =>
        places.reduce((lost, place) => {
          const bySight = place === cell ? ~bitOf(digit) : geometry.sees(place, cell) ? bitOf(digit) : 0;
          const links = related[place].filter((each) => each.cell === cell);
          return lost & links.reduce((all, link) => all | ruledOutBy(link, digit), bySight);
        }, -1);
      const near = [...new Set(places.flatMap((place) => related[place].map(({ cell }) => cell)))];
      const eliminations = near.flatMap((cell) =>
        board.candidates[cell] ? board.marksIn([cell], lostIn(cell)) : [],
      );
      const isBySight = ({ cell, digit: lost }: Mark): boolean =>
        lost === digit && places.every((place) => geometry.sees(place, cell));
      if (eliminations.every(isBySight)) continue;
      const candidates = board.marksIn(places, bitOf(digit));
      const proof: Proof = { kind: "rule-places", unit, digit };
      const step = makeStep({
        technique: "rule-places",
        rating: RULE_PLACES,
        eliminations,
        focus: { units: [unit], digit },
        units: [unit],
        cells: places,
        candidates,
        proof,
      });
      if (accept(step)) return step;
    }
  }
  return undefined;
};

/** Takes each condition's limits and candidates, if rated `limit` or less, unexplained. Says if any did anything. */
export function trimConditions(board: CandidateGrid, limit: number): boolean {
  const { candidates, shape } = board;
  let changed = false;
  for (const clue of limit < RULE_LIMITS ? [] : shape.conditions) {
    if (clue.cells.every((cell) => candidates[cell] === 0)) continue;
    const usable = (limit < RULE_CANDIDATES ? usableByDigits : usableByCandidates)(board, clue);
    changed ||= removesAny(board, clue, usable);
    clue.cells.forEach((cell, at) => {
      const digits = usableAt(clue, usable, cell);
      board.confine(cell, usable[at]);
      if (candidates[cell] === 0 || !isSingle(digits)) return;
      board.place(cell, lowestDigit(digits));
      changed = true;
    });
  }
  return changed;
}
