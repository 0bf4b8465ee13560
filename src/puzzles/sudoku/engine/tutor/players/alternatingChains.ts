// Chains as players write them: strong and weak links in turn, with a strong one at each end. If the first
// candidate is false the last is true, so whatever clashes with both is false.

import type { CandidateGrid } from "../board";
import { implications, type StrongLinks, toInferences } from "../chains";
import { bitOf } from "../masks";
import type { OnStep } from "../rung";
import {
  assertionsOf,
  asserts,
  cellOfStatement,
  digitOf,
  lengthTenths,
  markOf,
  opposite,
  chainDiagramOf,
  statementCountOf,
} from "../statements";
import { makeStep, type Mark, type Step, type Technique } from "../step";
import { Shortlist } from "./shortlist";

interface Style extends StrongLinks {
  technique: Technique;
  fewestLinks: number;
}

/** The simpler first. Links are counted by the strong ones. */
const STYLES: readonly Style[] = [
  { technique: "x-chain", inUnits: true, inCells: false, fewestLinks: 2 },
  { technique: "xy-chain", inUnits: false, inCells: true, fewestLinks: 3 },
  { technique: "alternating-chain", inUnits: true, inCells: true, fewestLinks: 2 },
];

export const CHAIN_TECHNIQUES = STYLES.map(({ technique }) => technique);

/** The shortest chain of up to `mostLinks`; among equals, the simplest, and then the one that eliminates most. */
export function findAlternatingChain(board: CandidateGrid, mostLinks = Infinity): Step | undefined {
  let best: { style: Style; path: number[]; eliminations: Mark[] } | undefined;
  for (const style of STYLES) {
    const longest = (): number => (best ? best.path.length - (best.style === style ? 0 : 2) : 2 * mostLinks);
    forEachChain(board, style, longest, (path, eliminations) => {
      if (!best || path.length < best.path.length || eliminations.length > best.eliminations.length) {
        best = { style, path, eliminations };
      }
    });
  }
  return best && toStep(board, best.style, best.path, best.eliminations);
}

/** In each style, the shortest chain for each result. */
export function listAlternatingChains(board: CandidateGrid, visit: OnStep): void {
  for (const style of STYLES) {
    const shortlist = new Shortlist();
    forEachChain(
      board,
      style,
      () => Infinity,
      (path, eliminations) =>
        shortlist.offer(eliminations, path.length, () => toStep(board, style, path, eliminations)),
    );
    shortlist.forEach(visit);
  }
}

/** Visits the shortest way between each two candidates that eliminates something, up to `longest` statements. */
function forEachChain(
  board: CandidateGrid,
  style: Style,
  longest: () => number,
  visit: (path: number[], eliminations: Mark[]) => void,
): void {
  const starts = assertionsOf(board);
  const next = implications(board, starts, style);
  const depth = new Int16Array(statementCountOf(board));
  const parent = new Int16Array(depth.length);
  // A chain that passes a candidate twice has a shorter one inside it.
  const isOnWayTo = (end: number, statement: number): boolean => {
    if (depth[statement] === 0) return false;
    let at = end;
    while (depth[at] > depth[statement]) at = parent[at];
    return at === statement;
  };
  for (const start of starts) {
    const queue = [opposite(start)];
    depth[queue[0]] = 1;
    for (const from of queue) {
      if (depth[from] >= longest()) break;
      if (from === start) continue;
      for (const to of next[from]) {
        if (depth[to] !== 0 || (to !== start && isOnWayTo(from, opposite(to)))) continue;
        depth[to] = depth[from] + 1;
        parent[to] = from;
        queue.push(to);
        if (!asserts(to) || depth[to] < 2 * style.fewestLinks) continue;
        if (digitOf(to) !== digitOf(start) && style.technique !== "alternating-chain") continue;
        const eliminations = clashingWithBoth(board, start, to);
        if (eliminations.length === 0) continue;
        const path = [to];
        while (path.length < depth[to]) path.unshift(parent[path[0]]);
        visit(path, eliminations);
      }
    }
    for (const statement of queue) depth[statement] = 0;
  }
}

function clashingWithBoth(board: CandidateGrid, first: number, last: number): Mark[] {
  const [one, other] = [markOf(first), markOf(last)];
  if (one.cell === other.cell) return board.marksIn([one.cell], ~bitOf(one.digit) & ~bitOf(other.digit));
  if (one.digit === other.digit) return board.marksSeeing([one.cell, other.cell], one.digit);
  if (!board.geometry.sees(one.cell, other.cell)) return [];
  return [...board.marksIn([one.cell], bitOf(other.digit)), ...board.marksIn([other.cell], bitOf(one.digit))];
}

/** By their number of strong links. */
const SHORT_X_CHAINS: Record<number, number | undefined> = { 2: 4.1, 3: 5.4, 4: 5.8 };

/** As the scale rates the same chain, drawn out at both ends to the candidate that it removes. */
function ratingOf({ technique }: Style, statements: number): number {
  const forLength = lengthTenths(statements + 2) / 10;
  return technique === "x-chain" ? (SHORT_X_CHAINS[statements / 2] ?? 6.6 + forLength) : 7.0 + forLength;
}

function toStep(board: CandidateGrid, style: Style, path: number[], eliminations: Mark[]): Step {
  const chain = toInferences(board, path);
  return makeStep({
    technique: style.technique,
    rating: ratingOf(style, path.length),
    eliminations,
    ...chainDiagramOf([chain]),
    groups: [true, false].map((side) => path.filter((statement) => asserts(statement) === side).map(markOf)),
    focus: { units: [board.geometry.boxOf[cellOfStatement(path[0])]], digit: digitOf(path[0]) },
    proof: { kind: "alternating", chain },
  });
}
