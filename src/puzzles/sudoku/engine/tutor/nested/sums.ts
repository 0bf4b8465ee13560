// In a killer, a branch may use two more patterns: a cage's combinations, and the rule of 45.
// The conditions of other rules are used in the same way, and count as sums here.

import { CandidateGrid } from "../board";
import { keptFor } from "../geometry";
import { bitOf, isSingle } from "../masks";
import type { TechniqueSearch } from "../rung";
import { findCageByCandidates } from "../variants/cages";
import { innerRuleStep } from "../variants/conditions";
import { fillCage, usableInSum } from "../variants/fillings";
import { balancesOf } from "../variants/ruleOf45";
import { usableByCandidates } from "../variants/ways";
import { type Branch, Reason } from "./branch";
import type { Net } from "./net";

/** The rule of 45 may speak of this many blanks, and is used once the branch has decided all but a few. */
const MOST_BLANKS = 6;
const MOST_UNDECIDED = 3;

interface Sum {
  cells: number[];
  /** The candidates of those cells. */
  members: number[];
  mostUndecided: number;
  /** Set where `usableOn` may keep a digit that is in no way. */
  isInexact?: boolean;
  /** For each cell, the digits with which the sum can be made on a board. */
  usableOn(board: CandidateGrid): number[];
  /** Finds its step on a board where it removes something. */
  search: TechniqueSearch;
}

/** A tree with a level for the candidates of each cell. */
interface Known {
  next: Map<number, Known> | undefined;
  usable: number[] | undefined;
}

export const sumsOf = keptFor((net: Net) => {
  const { board } = net;
  const withMembers = (sum: Omit<Sum, "members">): Sum => ({
    ...sum,
    members: sum.cells.flatMap((cell) => net.inCell(cell)),
  });
  const cages = board.shape.cages
    .filter(({ sum, cells }) => sum > 0 && board.blanksAmong(cells).length > 1)
    .map((cage) => ({
      cells: board.blanksAmong(cage.cells),
      mostUndecided: Infinity,
      usableOn: (other: CandidateGrid) => fillCage(other, cage).usable,
      search: findCageByCandidates,
    }));
  const balances = (board.shape.cages.length > 0 ? balancesOf(board, MOST_BLANKS) : []).map(
    ({ cells, added, left, search }) => ({
      cells,
      mostUndecided: MOST_UNDECIDED,
      usableOn: (other: CandidateGrid) => usableInSum(other, cells, added, left),
      search,
    }),
  );
  const conditions = board.shape.conditions
    .map((condition) => {
      const cells = board.blanksAmong([...new Set(condition.cells)]);
      const usableOn = (other: CandidateGrid): number[] => {
        const usable = usableByCandidates(other, condition);
        return cells.map((cell) => usable[condition.cells.indexOf(cell)]);
      };
      return { cells, mostUndecided: Infinity, isInexact: true, usableOn, search: innerRuleStep(condition) };
    })
    .filter(({ cells }) => cells.length > 1);
  const sums = [...cages, ...conditions, ...balances].map(withMembers);
  const sumsAt = board.geometry.cells.map((cell) =>
    sums.flatMap(({ cells }, at) => (cells.includes(cell) ? at : [])),
  );
  // What each sum made of each set of candidates, which recur from branch to branch.
  const known = sums.map((): Known => ({ next: undefined, usable: undefined }));
  // Only its candidates in the cells of one sum are ever up to date.
  return {
    sums,
    sumsAt,
    known,
    isTouched: new Uint8Array(sums.length),
    scratch: new CandidateGrid(board.digits, board.shape),
  };
});

/** Denies the candidates with which a sum can no longer be made. Cages come first. */
export function denyInSums(branch: Branch): void {
  const { net, trail, indexOf, searched, length } = branch;
  const { sums, sumsAt, known, isTouched, scratch } = sumsOf(net);
  const { candidates } = scratch;
  isTouched.fill(0);
  for (let last = -1; searched.sums < length; searched.sums++) {
    const cell = net.cells[trail[searched.sums] >> 1];
    if (cell !== last) for (const sum of sumsAt[(last = cell)]) isTouched[sum] = 1;
  }
  candidates.set(net.board.candidates);
  for (let index = 0; index < length; index++) {
    if ((trail[index] & 1) === 0)
      candidates[net.cells[trail[index] >> 1]] ^= bitOf(net.digits[trail[index] >> 1]);
  }

  const usableIn = (sum: number): number[] => {
    let node = known[sum];
    for (const cell of sums[sum].cells) {
      let next = (node.next ??= new Map()).get(candidates[cell]);
      if (!next) node.next.set(candidates[cell], (next = { next: undefined, usable: undefined }));
      node = next;
    }
    net.work += 20;
    return (node.usable ??= sums[sum].usableOn(scratch));
  };

  for (let sum = 0; sum < sums.length && branch.clash < 0; sum++) {
    if (isTouched[sum] === 0) continue;
    const { cells, members, mostUndecided, isInexact } = sums[sum];
    let undecided = 0;
    for (const cell of cells) if (!isSingle(candidates[cell])) undecided++;
    if (undecided > mostUndecided) continue;
    let usable = usableIn(sum);
    let time = length;
    // A sum that cannot be made is shown by its last ways, which all need a candidate that was then denied.
    while (usable[0] === 0) {
      const before = time;
      time = Math.max(...members.map((member) => indexOf[2 * member]).filter((index) => index < before));
      candidates[net.cells[trail[time] >> 1]] |= bitOf(net.digits[trail[time] >> 1]);
      usable = usableIn(sum);
    }
    if (time < length && isInexact) {
      // It failed without that candidate, so its cell can hold no other.
      const { cell, digit } = net.markOf(trail[time] >> 1);
      usable = cells.map((each) => (each === cell ? bitOf(digit) : -1));
    }
    for (let at = 0; at < cells.length; at++) {
      const lost = candidates[cells[at]] & ~usable[at];
      if (lost === 0) continue;
      for (const member of net.inCell(cells[at])) {
        if (lost & bitOf(net.digits[member])) branch.deny(member, Reason.sum, sum, time);
      }
    }
    if (time < length) return;
  }
}
