// The modern rules as their statements have them, for judging the engine. It shares no code with it.

import type { Puzzle, Rule } from "../../../../src/puzzles/sudoku/engine";

/** Some cells, and whether their digits will do. `mayDo` judges the first few, given the options of the rest. */
export interface Clause {
  rule: Rule;
  cells: number[];
  holds(digits: number[]): boolean;
  mayDo?(digits: number[], rest: number[][]): boolean;
}

export const upTo = (count: number) => [...Array(count).keys()];
const sum = (digits: number[]) => digits.reduce((all, each) => all + each, 0);
const differ = (digits: number[]) => new Set(digits).size === digits.length;

export function boxOf(size: number, cell: number) {
  const high = upTo(size).findLast((rows) => rows * rows <= size && size % rows === 0)!;
  const row = Math.floor(cell / size);
  return row - (row % high) + Math.floor(((cell % size) * high) / size);
}

function pairsWhere(size: number, apart: (rows: number, columns: number) => boolean) {
  return upTo(size * size).flatMap((b) =>
    upTo(b)
      .filter((a) => apart(Math.floor(b / size) - Math.floor(a / size), Math.abs((a % size) - (b % size))))
      .map((a) => [a, b]),
  );
}

/** The groups of cells that one rule keeps from repeating a digit. */
export function groupsOf(rule: Rule, { givens, regions }: Puzzle): number[][] {
  const size = Math.sqrt(givens.length);
  if (rule.kind === "anti-knight") return pairsWhere(size, (rows, columns) => rows * columns === 2);
  if (rule.kind === "anti-king") return pairsWhere(size, (rows, columns) => rows * columns === 1);
  if (rule.kind === "region" || rule.kind === "renban" || rule.kind === "thermometer") return [rule.cells];
  if (rule.kind !== "disjoint-groups") return [];
  const boxes = upTo(size).map((box) =>
    upTo(size * size).filter((cell) => (regions?.[cell] ?? boxOf(size, cell)) === box),
  );
  return upTo(size).map((place) => boxes.map((cells) => cells[place]));
}

const consecutive = ([a, b]: number[]) => Math.abs(a - b) === 1;
const double = ([a, b]: number[]) => a === 2 * b || b === 2 * a;

export function clausesOf(rule: Rule, puzzle: Puzzle): Clause[] {
  const size = Math.sqrt(puzzle.givens.length);
  const cells = "cells" in rule ? rule.cells : [];
  const one = (holds: Clause["holds"], mayDo?: Clause["mayDo"]) => [{ rule, cells, holds, mayDo }];
  const along = (holds: (a: number, b: number) => boolean) => {
    return cells
      .slice(1)
      .map((cell, at) => ({ rule, cells: [cells[at], cell], holds: ([a, b]: number[]) => holds(a, b) }));
  };
  const unmarked = (kinds: string[], holds: Clause["holds"]) => {
    const marks = puzzle.rules!.flatMap((each) => (kinds.includes(each.kind) ? [(each as any).cells] : []));
    return pairsWhere(size, (rows, columns) => rows + columns === 1)
      .filter(([a, b]) => !marks.some((mark) => mark.includes(a) && mark.includes(b)))
      .map((pair) => ({ rule, cells: pair, holds }));
  };
  switch (rule.kind) {
    case "anti-knight":
    case "anti-king":
    case "disjoint-groups":
    case "region":
      return groupsOf(rule, puzzle).map((group) => ({ rule, cells: group, holds: differ, mayDo: differ }));
    case "non-consecutive":
      return unmarked([], (pair) => !consecutive(pair));
    case "all-dots-given":
      return unmarked(["white-dot", "black-dot"], (pair) => !consecutive(pair) && !double(pair));
    case "all-white-dots-given":
      return unmarked(["white-dot", "black-dot"], (pair) => !consecutive(pair));
    case "all-black-dots-given":
      return unmarked(["white-dot", "black-dot"], (pair) => !double(pair));
    case "all-xv-given":
      return unmarked(["x", "v"], (pair) => sum(pair) !== 5 && sum(pair) !== 10);
    case "odd":
    case "even":
      return cells.map((cell) => ({
        rule,
        cells: [cell],
        holds: ([digit]) => digit % 2 === (rule.kind === "odd" ? 1 : 0),
      }));
    case "thermometer":
      return along((a, b) => a < b);
    case "greater":
      return along((a, b) => a > b);
    case "whisper":
      return along((a, b) => Math.abs(a - b) >= Math.ceil(size / 2));
    case "white-dot":
      return one(consecutive);
    case "black-dot":
      return one(double);
    case "x":
    case "v":
      return one((pair) => sum(pair) === (rule.kind === "x" ? 10 : 5));
    case "arrow":
      return one(
        ([circle, ...shaft]) => circle === sum(shaft),
        ([circle, ...shaft]) => circle >= sum(shaft),
      );
    case "renban": {
      const fits = (digits: number[]) =>
        differ(digits) && Math.max(...digits) - Math.min(...digits) < cells.length;
      return one(fits, fits);
    }
    case "palindrome":
      return upTo(cells.length >> 1).map((at) => ({
        rule,
        cells: [cells[at], cells.at(-1 - at)!],
        holds: ([a, b]) => a === b,
      }));
    case "little-killer":
      return one(
        (digits) => sum(digits) === rule.sum,
        (digits, rest) =>
          sum([...digits, ...rest.map((each) => Math.min(...each))]) <= rule.sum &&
          sum([...digits, ...rest.map((each) => Math.max(...each))]) >= rule.sum,
      );
    case "sandwich": {
      const fits = (digits: number[]) => {
        const [first, last] = upTo(digits.length).filter((at) => digits[at] === 1 || digits[at] === size);
        if (last !== undefined) return sum(digits.slice(first + 1, last)) === rule.sum;
        return digits.length < size && (first === undefined || sum(digits.slice(first + 1)) <= rule.sum);
      };
      return one(fits, fits);
    }
  }
}

export function obeysRules(puzzle: Puzzle, grid: ArrayLike<number>) {
  return (puzzle.rules ?? [])
    .flatMap((rule) => clausesOf(rule, puzzle))
    .every(({ cells, holds }) => holds(cells.map((cell) => grid[cell])));
}

/** Every solution, found by filling the cells in order and judging each clause at its last cell. */
export function plainSolutions(puzzle: Puzzle, limit = Infinity): number[][] {
  const { givens, regions, diagonals, cages = [], rules = [] } = puzzle;
  const size = Math.sqrt(givens.length);
  const cells = upTo(size * size);
  const judged = cells.map((): Pick<Clause, "cells" | "holds">[] => []);
  const caged = cages.map((cage) => ({
    cells: cage.cells,
    holds: (digits: number[]) => differ(digits) && (cage.sum === 0 || sum(digits) === cage.sum),
  }));
  for (const clause of [...caged, ...rules.flatMap((rule) => clausesOf(rule, puzzle))])
    judged[Math.max(...clause.cells)].push(clause);
  const homes = cells.map((cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    const slants = [row - column, row + column - size + 1].map((off) => (diagonals && off === 0 ? 0 : NaN));
    return [row, column, regions?.[cell] ?? boxOf(size, cell), ...slants];
  });
  const peers = cells.map((cell) =>
    cells.filter((other) => other !== cell && homes[cell].some((home, at) => home === homes[other][at])),
  );
  const grid = Array.from(givens);
  const found: number[][] = [];
  const fill = (cell: number) => {
    if (cell === grid.length) return void found.push([...grid]);
    for (let digit = 1; digit <= size && found.length < limit; digit++) {
      if ((givens[cell] && givens[cell] !== digit) || peers[cell].some((peer) => grid[peer] === digit))
        continue;
      grid[cell] = digit;
      if (judged[cell].every((clause) => clause.holds(clause.cells.map((each) => grid[each]))))
        fill(cell + 1);
    }
    grid[cell] = givens[cell];
  };
  fill(0);
  return found;
}
