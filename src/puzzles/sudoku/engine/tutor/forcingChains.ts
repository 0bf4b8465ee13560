// Chains that branch: an assumption that ends in a contradiction, or a set of cases that all end alike.

import type { CandidateGrid } from "./board";
import { Consequences, type ConsequenceRules } from "./consequences";
import { digitsOf, sizeOf } from "./masks";
import type { OnStep } from "./rung";
import {
  assertion,
  assertionsOf,
  cellOfStatement,
  digitOf,
  falseSide,
  lengthTenths,
  opposite,
  outcomeOfStatement,
  chainDiagramOf,
  STATEMENT_COUNT,
} from "./statements";
import { makeStep, type Step } from "./step";

/** Assumptions of which one must be true. */
interface Split {
  assumptions: number[];
  unit?: number;
}

interface Argument {
  /** The number of statements that it takes. */
  length: number;
  proved: number;
  branches: Consequences[];
  unit?: number;
}

type Follow = (assumption: number) => Consequences;

const NISHIO: ConsequenceRules = { dynamic: true, oneDigit: true };
const STATIC: ConsequenceRules = { dynamic: false, oneDigit: false };
const DYNAMIC: ConsequenceRules = { dynamic: true, oneDigit: false };

export function findNishio(board: CandidateGrid, solution: Uint8Array): Step | undefined {
  const argument = shortestContradiction(board, solution, follower(board, NISHIO));
  return argument && toStep(board, "nishio", 7.5, argument);
}

export function findMultipleChain(board: CandidateGrid): Step | undefined {
  const argument = shortestAgreement(splitsOf(board), follower(board, STATIC));
  return argument && casesStep(board, argument);
}

const casesStep = (board: CandidateGrid, argument: Argument): Step =>
  toStep(board, argument.unit === undefined ? "cell-forcing-chain" : "unit-forcing-chain", 8.0, argument);

export function findDynamicChain(board: CandidateGrid, solution: Uint8Array): Step | undefined {
  const follow = follower(board, DYNAMIC);
  const contradiction = shortestContradiction(board, solution, follow);
  // When cases end alike, the opposite of their end is contradictory; so without a contradiction there are none.
  if (!contradiction) return undefined;
  const trueOrFalse = assertionsOf(board)
    .filter((statement) => sizeOf(board.candidates[cellOfStatement(statement)]) > 2)
    .map((statement) => ({ assumptions: [statement, opposite(statement)] }));
  const agreement = shortestAgreement([...splitsOf(board), ...trueOrFalse], follow, contradiction.length);
  return toStep(board, "dynamic-forcing-chain", 8.5, agreement ?? contradiction);
}

export function listNishios(board: CandidateGrid, visit: OnStep, solution: Uint8Array): void {
  for (const argument of contradictions(board, solution, follower(board, NISHIO))) {
    visit(toStep(board, "nishio", 7.5, argument));
  }
}

export function listDynamicChains(board: CandidateGrid, visit: OnStep, solution: Uint8Array): void {
  for (const argument of contradictions(board, solution, follower(board, DYNAMIC))) {
    visit(toStep(board, "dynamic-forcing-chain", 8.5, argument));
  }
}

/** For each result, its shortest proof from a cell and its shortest from a unit. */
export function listMultipleChains(board: CandidateGrid, visit: OnStep): void {
  const follow = follower(board, STATIC);
  const shortest = new Map<number, Argument>();
  for (const { assumptions, unit } of splitsOf(board)) {
    if (assumptions.length < 2) continue;
    const branches = assumptions.map(follow);
    for (const proved of branches[0].statements) {
      if (!branches.every((branch) => branch.includes(proved))) continue;
      const length = branches.reduce((sum, branch) => sum + branch.supportOf([proved]).length, 0);
      const key = unit === undefined ? proved : ~proved;
      if (length < (shortest.get(key)?.length ?? Infinity))
        shortest.set(key, { length, proved, branches, unit });
    }
  }
  for (const argument of shortest.values()) visit(casesStep(board, argument));
}

function follower(board: CandidateGrid, rules: ConsequenceRules): Follow {
  const known = new Map<number, Consequences>();
  return (assumption) => {
    const consequences = known.get(assumption) ?? new Consequences(board, assumption, rules);
    known.set(assumption, consequences);
    return consequences;
  };
}

/** The candidates of each cell, and the places of each digit in each unit. */
function splitsOf(board: CandidateGrid): Split[] {
  const byCell = board.geometry.cells
    .filter((cell) => board.digits[cell] === 0)
    .map((cell) => ({
      assumptions: digitsOf(board.candidates[cell]).map((digit) => assertion(cell, digit)),
    }));
  const byUnit = board.geometry.units.flatMap((_, unit) =>
    digitsOf(board.missing[unit]).map((digit) => ({
      assumptions: board.cellsFor(unit, digit).map((cell) => assertion(cell, digit)),
      unit,
    })),
  );
  return [...byCell, ...byUnit];
}

function shortestContradiction(
  board: CandidateGrid,
  solution: Uint8Array,
  follow: Follow,
): Argument | undefined {
  return contradictions(board, solution, follow).sort((one, other) => one.length - other.length)[0];
}

function contradictions(board: CandidateGrid, solution: Uint8Array, follow: Follow): Argument[] {
  const found: Argument[] = [];
  for (const statement of assertionsOf(board)) {
    const branch = follow(falseSide(statement, solution));
    if (branch.clash === undefined) continue;
    // The scale counts the way to each side of the contradiction separately.
    const length =
      branch.supportOf([branch.clash]).length + branch.supportOf([opposite(branch.clash)]).length;
    found.push({ length, proved: opposite(branch.assumption), branches: [branch] });
  }
  return found;
}

function shortestAgreement(splits: Split[], follow: Follow, toBeat = STATEMENT_COUNT): Argument | undefined {
  let best: Argument | undefined;
  for (const { assumptions, unit } of splits) {
    const branches = assumptions.map(follow);
    for (const proved of branches[0].statements) {
      if (!branches.every((branch) => branch.includes(proved))) continue;
      const limit = best?.length ?? toBeat;
      let length = 0;
      for (const branch of branches)
        if (length < limit) length += branch.supportOf([proved], limit - length).length;
      if (length < limit) best = { length, proved, branches, unit };
    }
  }
  return best;
}

function toStep(
  board: CandidateGrid,
  technique: Step["technique"],
  baseRating: number,
  argument: Argument,
): Step {
  const { length, proved, branches, unit } = argument;
  const [{ assumption, clash }] = branches;
  const ends = branches.length === 1 && clash !== undefined ? [clash, opposite(clash)] : [proved];
  const chains = branches.map((branch) => branch.chainTo(ends));
  const digit = digitOf(assumption);
  const sameDigit = branches.every((branch) => digitOf(branch.assumption) === digit);
  const units = [unit ?? board.geometry.boxOf[cellOfStatement(assumption)]];
  return makeStep({
    technique,
    rating: baseRating + lengthTenths(length) / 10,
    ...outcomeOfStatement(proved),
    ...chainDiagramOf(chains),
    focus: sameDigit ? { units, digit } : { units },
    units: unit === undefined ? [] : [unit],
    proof:
      chains.length === 1
        ? { kind: "contradiction", chain: chains[0] }
        : { kind: "cases", chains, ...(unit !== undefined && { unit }) },
  });
}
