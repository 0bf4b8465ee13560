import { lengthTenths } from "../statements";
import { type Branch, Reason, UNREACHED } from "./branch";
import { linksAt } from "./links";
import { denyLocked, denyPairs } from "./patterns";
import { denyInSums } from "./sums";

/**
 * What a branch may use beyond singles. Each depth adds to the last, and is tried only when that is stuck.
 * From `dynamic` on, a branch has branches of its own, whose depth is what its own has beyond `dynamic`.
 */
export const Depth = { singles: 0, patterns: 1, chains: 2, cases: 3, dynamic: 4, deepest: 7 } as const;

/** No classic puzzle is known to be rated higher. Some killers would be, and must stay below `trial`. */
export const HIGHEST_TENTHS = 119;

/** Sudoku Explainer starts dynamic chains at 8.5, and adds a half for each depth up to `dynamic`. Times ten. */
export const tenthsOf = (depth: number, length: number): number =>
  Math.min(HIGHEST_TENTHS, 85 + 5 * Math.min(depth, Depth.dynamic) + lengthTenths(length));

/** Follows a branch until it ends in a contradiction, or nothing more follows at the given depth. */
export function deepen(branch: Branch, depth: number): Branch {
  const { searched } = branch;
  while (branch.clash < 0 && searched.depth < depth) {
    const before = branch.length;
    denyMore(branch, depth);
    searched.depth = branch.length > before ? 0 : depth;
    branch.followSingles();
  }
  return branch;
}

/** Adds all the denials of the simplest kind that has any. */
function denyMore(branch: Branch, depth: number): void {
  const time = branch.length;
  const { cages, conditions } = branch.net.board.shape;
  if (cages.length + conditions.length > 0) denyInSums(branch);
  if (branch.length === time) denyLocked(branch);
  if (branch.length > time) return;
  const links = linksAt(branch, time);
  denyPairs(branch, links);
  if (branch.length > time || depth < Depth.chains) return;
  denyShortestFirst(branch, links.selfDenying(), Reason.chain, 0, (candidate) => {
    links.trace(candidate);
    return links.distance[candidate];
  });
  if (branch.length > time || depth < Depth.cases) return;
  denyShortestFirst(branch, links.deniedByCases(branch), Reason.cases, 0, (candidate) => {
    links.trace(candidate);
    return links.nearestSplit().length;
  });
  for (
    let inner = Math.max(0, branch.searched.depth + 1 - Depth.dynamic);
    inner <= depth - Depth.dynamic;
    inner++
  ) {
    if (branch.length === time) denyContradictory(branch, inner);
  }
}

function denyShortestFirst(
  branch: Branch,
  candidates: number[],
  reason: number,
  detail: number,
  lengthOf: (candidate: number) => number,
): void {
  const time = branch.length;
  if (candidates.length > 1) {
    const keys = Int32Array.from(candidates, (candidate) => (lengthOf(candidate) << 16) | candidate).sort();
    candidates = Array.from(keys, (key) => key & 0xffff);
  }
  for (const candidate of candidates) branch.deny(candidate, reason, detail, time);
}

function denyContradictory(branch: Branch, depth: number): void {
  const { net, indexOf } = branch;
  const probe = branch.copyAt(branch.length);
  const lengths = new Map<number, number>();
  // What a consistent assumption forces is consistent too.
  const isConsistent = new Uint8Array(net.count);
  for (let candidate = 0; candidate < net.count && !net.isSpent; candidate++) {
    const isDecided = indexOf[2 * candidate] !== UNREACHED || indexOf[2 * candidate + 1] !== UNREACHED;
    if (isDecided || isConsistent[candidate] === 1) continue;
    const { trail, start, length, clash } = deepen(probe.assume(2 * candidate + 1), depth);
    if (clash >= 0) lengths.set(candidate, length);
    else for (let index = start; index < length; index++) isConsistent[trail[index] >> 1] |= trail[index] & 1;
    probe.retract(branch);
  }
  denyShortestFirst(
    branch,
    [...lengths.keys()],
    Reason.contradiction,
    depth,
    (each) => lengths.get(each) ?? 0,
  );
}
