// Chains without branches, in which weak and strong links alternate. One that denies its own assumption
// disproves it; one that returns to its assumption is a loop, and makes each of its weak links strong.

import type { CandidateGrid } from "./board";
import { bitOf, lowestDigit, lowestIndex, sizeOf } from "./masks";
import type { OnStep } from "./rung";
import {
  assertion,
  assertionsOf,
  asserts,
  cellOfStatement,
  denial,
  digitOf,
  falseSide,
  inferenceOf,
  lengthTenths,
  opposite,
  outcomeOfStatement,
  chainDiagramOf,
  STATEMENT_COUNT,
  statementCountOf,
} from "./statements";
import { type Inference, makeStep, type Mark, type Step, type Technique } from "./step";

/** Which strong links a chain may use. */
export interface StrongLinks {
  inUnits: boolean;
  inCells: boolean;
}

/** What the scale asks for a loop and for a chain of such links. */
interface Style extends StrongLinks {
  loopTenths: number;
  chainTenths?: number;
}

const STYLES: readonly Style[] = [
  { inUnits: true, inCells: false, loopTenths: 65, chainTenths: 66 },
  { inUnits: false, inCells: true, loopTenths: 65 },
  { inUnits: true, inCells: true, loopTenths: 70, chainTenths: 70 },
];

interface Found {
  path: number[];
  tenths: number;
  /** A loop's eliminations. */
  cleared?: Mark[];
}

/** Orders chains by rating, then by length. */
const costOf = (baseTenths: number, length: number): number =>
  (baseTenths + lengthTenths(length)) * 1000 + length;

export function findChain(board: CandidateGrid, solution: Uint8Array): Step | undefined {
  const starts = assertionsOf(board);
  let best: (Found & { cost: number }) | undefined;
  const longestWorthwhile = (baseTenths: number): number => {
    if (!best) return STATEMENT_COUNT;
    let length = 0;
    while (costOf(baseTenths, length + 2) < best.cost) length += 2;
    return length;
  };
  const keep = (path: number[], length: number, baseTenths: number, cleared?: Mark[]): void => {
    best = { path, tenths: baseTenths + lengthTenths(length), cost: costOf(baseTenths, length), cleared };
  };

  for (const style of STYLES) {
    const { loopTenths, chainTenths } = style;
    if (longestWorthwhile(loopTenths) < 4) continue;
    const next = implications(board, starts, style);
    for (const start of starts) {
      if (next[opposite(start)].length > 0) {
        search(next, start, start, longestWorthwhile(loopTenths) + 1, (path) => {
          const cleared = loopEliminations(board, path);
          if (cleared.length > 0) keep(path, path.length - 1, loopTenths, cleared);
          return cleared.length > 0;
        });
      }
      if (chainTenths === undefined) continue;
      const assumption = falseSide(start, solution);
      search(next, assumption, opposite(assumption), longestWorthwhile(chainTenths), (path) => {
        keep(path, path.length, chainTenths);
        return true;
      });
    }
  }
  return best && toStep(board, best);
}

/** From each candidate, the shortest loop and the shortest chain of each style. */
export function listChains(board: CandidateGrid, visit: OnStep, solution: Uint8Array): void {
  const starts = assertionsOf(board);
  for (const style of STYLES) {
    const { loopTenths, chainTenths } = style;
    const next = implications(board, starts, style);
    for (const start of starts) {
      search(next, start, start, STATEMENT_COUNT, (path) => {
        const cleared = loopEliminations(board, path);
        const tenths = loopTenths + lengthTenths(path.length - 1);
        if (cleared.length > 0) visit(toStep(board, { path, tenths, cleared }));
        return cleared.length > 0;
      });
      if (chainTenths === undefined) continue;
      const assumption = falseSide(start, solution);
      search(next, assumption, opposite(assumption), STATEMENT_COUNT, (path) => {
        visit(toStep(board, { path, tenths: chainTenths + lengthTenths(path.length) }));
        return true;
      });
    }
  }
}

/** For each statement, those that it forces at once. Denials that force nothing in turn are left out. */
export function implications(
  board: CandidateGrid,
  assertions: number[],
  { inUnits, inCells }: StrongLinks,
): number[][] {
  const next = new Array<number[]>(statementCountOf(board));
  for (const statement of assertions) {
    const [cell, digit] = [cellOfStatement(statement), digitOf(statement)];
    const forced: number[] = (next[opposite(statement)] = []);
    if (inCells && board.isBivalue(cell)) {
      forced.push(assertion(cell, lowestDigit(board.candidates[cell] & ~bitOf(digit))));
    }
    if (!inUnits) continue;
    for (const unit of board.geometry.unitsOf[cell]) {
      const places = board.placesOf(unit, digit);
      if (sizeOf(places) !== 2) continue;
      const first = board.geometry.units[unit][lowestIndex(places)];
      const other = assertion(
        first === cell ? board.geometry.units[unit][lowestIndex(places & (places - 1))] : first,
        digit,
      );
      if (!forced.includes(other)) forced.push(other);
    }
  }
  for (const statement of assertions) {
    const [cell, digit] = [cellOfStatement(statement), digitOf(statement)];
    const forced: number[] = (next[statement] = []);
    for (let rest = inCells ? board.candidates[cell] & ~bitOf(digit) : 0; rest !== 0; rest &= rest - 1) {
      if (next[denial(cell, lowestDigit(rest))].length > 0) forced.push(denial(cell, lowestDigit(rest)));
    }
    for (const peer of board.geometry.peers[cell]) {
      if (board.has(peer, digit) && next[denial(peer, digit)].length > 0) forced.push(denial(peer, digit));
    }
  }
  return next;
}

const queue = new Int16Array(STATEMENT_COUNT);
const parent = new Int16Array(STATEMENT_COUNT);
/** The number of statements on the way to each, itself included; 0 for those not reached. */
const depth = new Int16Array(STATEMENT_COUNT);
/** Marks the statements that force the goal at once. */
const nextToGoal = new Uint8Array(STATEMENT_COUNT);

/** Offers the paths from `start` to `goal` of up to `longest` statements, shortest first, until one is accepted. */
function search(
  next: number[][],
  start: number,
  goal: number,
  longest: number,
  accept: (path: number[]) => boolean,
): void {
  // By contraposition, what forces the goal is the opposite of what its opposite forces.
  for (const forced of next[opposite(goal)]) nextToGoal[opposite(forced)] = 1;
  let reached = 0;
  queue[reached++] = start;
  depth[start] = 1;
  searching: for (let head = 0; head < reached; head++) {
    const from = queue[head];
    if (depth[from] + 2 > longest) break;
    for (const to of next[from]) {
      // A loop's last statement is also next to its start, so it is offered even though it was reached before.
      if (nextToGoal[to] === 1 && from !== start) {
        const path = pathTo(from);
        if (!path.includes(to) && accept([...path, to, goal])) break searching;
      }
      if (depth[to] !== 0) continue;
      depth[to] = depth[from] + 1;
      parent[to] = from;
      queue[reached++] = to;
    }
  }
  for (let index = 0; index < reached; index++) depth[queue[index]] = 0;
  for (const forced of next[opposite(goal)]) nextToGoal[opposite(forced)] = 0;
}

function pathTo(end: number): number[] {
  const path = new Array<number>(depth[end]);
  for (let index = depth[end] - 1, at = end; index >= 0; index--, at = parent[at]) path[index] = at;
  return path;
}

/** The candidates outside a loop that see both ends of one of its weak links. */
function loopEliminations(board: CandidateGrid, path: number[]): Mark[] {
  const cleared: Mark[] = [];
  for (let index = 0; index + 1 < path.length; index += 2) {
    const [one, other, digit] = [
      cellOfStatement(path[index]),
      cellOfStatement(path[index + 1]),
      digitOf(path[index]),
    ];
    if (one === other) continue;
    for (const cell of board.geometry.peers[one]) {
      if (
        !board.has(cell, digit) ||
        !board.geometry.sees(cell, other) ||
        path.some((each) => cellOfStatement(each) === cell)
      )
        continue;
      if (!cleared.some((mark) => mark.cell === cell && mark.digit === digit)) cleared.push({ cell, digit });
    }
  }
  return cleared;
}

export function toInferences(board: CandidateGrid, path: number[]): Inference[] {
  return path.map((statement, index) => {
    if (index === 0) return inferenceOf(statement, []);
    const cells = [cellOfStatement(path[index - 1]), cellOfStatement(statement)];
    const unit =
      asserts(statement) && cells[0] !== cells[1]
        ? board.geometry
            .sharedUnits(cells)
            .find((each) => sizeOf(board.placesOf(each, digitOf(statement))) === 2)
        : undefined;
    return inferenceOf(statement, [index - 1], unit);
  });
}

function toStep(board: CandidateGrid, { path, tenths, cleared }: Found): Step {
  const chain = toInferences(board, path);
  const [{ cell, digit }] = chain;
  const oneDigit = chain.every((inference) => inference.digit === digit);
  const onlyCells = chain.every(({ unit }) => unit === undefined);
  const asLoop: Technique = oneDigit ? "x-cycle" : onlyCells ? "xy-cycle" : "nice-loop";
  const asChain: Technique = oneDigit ? "x-chain" : onlyCells ? "xy-chain" : "forcing-chain";
  return makeStep({
    technique: cleared ? asLoop : asChain,
    rating: tenths / 10,
    ...(cleared ? { eliminations: cleared } : outcomeOfStatement(opposite(path[0]))),
    ...chainDiagramOf([chain]),
    focus: { units: [board.geometry.boxOf[cell]], digit },
    proof: { kind: cleared ? "loop" : "chain", chain },
  });
}
