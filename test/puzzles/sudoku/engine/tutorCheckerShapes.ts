// The independent checker's own reading of a puzzle's rules, and its checks of the steps that argue from sums and
// from leftovers.

import assert from "node:assert/strict";
import type { Mark, Puzzle, Step } from "../../../../src/puzzles/sudoku/engine";
import { clausesOf, groupsOf } from "./plainRules";
import type { PencilMarks } from "./tutorChecker";

const upTo = (count: number) => [...Array(count).keys()];
const sum = (numbers: number[]) => numbers.reduce((all, each) => all + each, 0);
const sorted = (numbers: number[]) => [...numbers].sort((a, b) => a - b).join();

export type Rules = ReturnType<typeof rulesOf>;

export function rulesOf(puzzle: Puzzle) {
  const { givens, regions, diagonals, cages = [], rules = [] } = puzzle;
  const size = Math.sqrt(givens.length);
  const cells = upTo(size * size);
  const high = upTo(size).findLast((rows) => rows * rows <= size && size % rows === 0)!;
  const unitsOf = cells.map((cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    const box = regions?.[cell] ?? row - (row % high) + Math.floor((column * high) / size);
    const onDiagonals = [row === column, row + column === size - 1].flatMap((on, which) =>
      diagonals && on ? [3 * size + which] : [],
    );
    return [row, size + column, 2 * size + box, ...onDiagonals];
  });
  const units = upTo(3 * size + (diagonals ? 2 : 0)).map((unit) =>
    cells.filter((cell) => unitsOf[cell].includes(unit)),
  );
  for (const rule of rules.filter(({ kind }) => kind === "region" || kind === "disjoint-groups")) {
    for (const group of groupsOf(rule, puzzle).filter(({ length }) => length === size)) {
      // A cell is in six units at most.
      if (group.some((cell) => unitsOf[cell].length === 6)) continue;
      for (const cell of group) unitsOf[cell].push(units.length);
      units.push(group);
    }
  }
  const clauses = rules.flatMap((rule) => clausesOf(rule, puzzle));
  const pairsAt = cells.map((cell) =>
    clauses.filter((each) => each.cells.length === 2 && each.cells.includes(cell)),
  );
  const groups = [
    ...units,
    ...cages.map((cage) => cage.cells),
    ...rules.flatMap((rule) => groupsOf(rule, puzzle)),
  ];
  const peers = cells.map(() => new Set<number>());
  for (const group of groups)
    for (const cell of group) for (const other of group) if (other !== cell) peers[cell].add(other);
  const digits = upTo(size).map((digit) => digit + 1);
  return {
    cells,
    digits,
    units,
    unitsOf,
    peers,
    cages,
    clauses,
    pairsAt,
    digitsCanSwap: !diagonals && cages.length + rules.length === 0,
  };
}

/** How often each cell is counted in `added`, less how often in `taken`. */
function weightsOf(cells: number[], added: number[], taken: number[]) {
  const times = (list: number[], cell: number) => list.filter((each) => each === cell).length;
  return cells.map((cell) => times(added, cell) - times(taken, cell));
}

/** Rebuilds the equation from the puzzle's own cages and units, and tries every way to meet it. */
export function checkSum(marks: PencilMarks, { proof, units, cells, placements, eliminations }: Step) {
  assert("left" in proof);
  const { rules, grid } = marks;
  const cages = proof.kind === "rule-of-45" ? proof.cages : [proof.cage];
  for (const cage of cages) {
    assert(rules.cages.some((real) => real.sum === cage.sum && sorted(real.cells) === sorted(cage.cells)));
  }
  const caged = cages.flatMap((cage) => cage.cells);
  let total = sum(cages.map((cage) => cage.sum));
  let weights = weightsOf(rules.cells, caged, []);
  if (proof.kind === "rule-of-45") {
    assert.deepEqual([proof.caged, proof.total], [total, units.length * sum(rules.digits)]);
    total = proof.total - total;
    weights = weightsOf(
      rules.cells,
      units.flatMap((unit) => rules.units[unit]),
      caged,
    );
    assert.deepEqual(weights, weightsOf(rules.cells, proof.innies, proof.outies));
  }
  const blanks = rules.cells.filter((cell) => weights[cell] !== 0 && grid[cell] === 0);
  assert.equal(sorted(blanks), sorted(cells));
  assert.equal(proof.left, total - sum(rules.cells.map((cell) => weights[cell] * grid[cell])));

  let ways: Mark[][] = [[]];
  for (const cell of blanks) {
    const options = marks.candidates[cell].map((digit) => ({ cell, digit }));
    ways = ways.flatMap((way) =>
      options.filter((mark) => !way.some((other) => marks.clash(mark, other))).map((mark) => [...way, mark]),
    );
  }
  ways = ways.filter((way) => sum(way.map(({ cell, digit }) => weights[cell] * digit)) === proof.left);
  if (proof.kind === "cage-claim") {
    const places = rules.units[proof.unit].filter((cell) => marks.candidates[cell].includes(proof.digit));
    assert(places.length > 0 && places.every((cell) => caged.includes(cell)), "the digit can avoid the cage");
    ways = ways.filter((way) => way.some(({ digit }) => digit === proof.digit));
  }
  if (proof.kind !== "rule-of-45") {
    const listed = proof.combinations.map(sorted);
    assert(
      ways.every((way) => listed.includes(sorted(way.map(({ digit }) => digit)))),
      "a combination is left out",
    );
  }
  assert(ways.length > 0, "nothing meets the sum");
  for (const mark of eliminations) {
    assert(
      ways.every((way) => way.some((other) => marks.clash(mark, other))),
      "elimination is unproved",
    );
  }
  for (const { cell, digit } of placements) {
    assert(
      ways.every((way) => way.some((mark) => mark.cell === cell && mark.digit === digit)),
      "placement is unproved",
    );
  }
}

/** Looks for a way to fill the step's cells, under its rule alone, in which what it concludes is false. */
export function checkRule(marks: PencilMarks, { technique, proof, cells, placements, eliminations }: Step) {
  assert("rule" in proof);
  const { rules, grid } = marks;
  // A clue's limits are said to hold whatever the candidates. For a whole line, that would take too long to show.
  const isAlone = technique === "rule-limits" && proof.rule.kind !== "sandwich";
  const candidates = isAlone ? rules.cells.map(() => rules.digits) : marks.candidates;
  const clauses = rules.clauses.filter(
    (each) =>
      JSON.stringify(each.rule) === JSON.stringify(proof.rule) &&
      each.cells.every((cell) => cells.includes(cell)),
  );
  assert(clauses.length > 0, "the puzzle has no such clue");
  if (proof.kind === "rule") assert(proof.entries.every(({ cell, digit }) => grid[cell] === digit));
  const order = [...new Set(clauses.flatMap((each) => each.cells))];
  const isSandwich = proof.rule.kind === "sandwich";

  function canFill(allows: (mark: Mark) => boolean) {
    const options = (cell: number) =>
      grid[cell] ? [grid[cell]] : candidates[cell].filter((digit) => allows({ cell, digit }));
    const chosen = new Map<number, number>();
    const isKept = ({ cells: own, holds, mayDo }: (typeof clauses)[number]) => {
      const filled = own.findIndex((cell) => !chosen.has(cell));
      if (filled < 0) return holds(own.map((cell) => chosen.get(cell)!));
      return (
        filled === 0 ||
        (mayDo?.(
          own.slice(0, filled).map((cell) => chosen.get(cell)!),
          own.slice(filled).map(options),
        ) ??
          true)
      );
    };
    // What can follow in a sandwich depends only on the digits used, and on those since its one crust so far.
    const met = new Set<number>();
    const isNew = () => {
      const digits = [...chosen.values()];
      const crusts = upTo(digits.length).filter((at) => [1, rules.digits.length].includes(digits[at]));
      const inside = crusts.length === 1 ? sum(digits.slice(crusts[0] + 1)) : 0;
      const key = sum(digits.map((digit) => 2 ** digit)) * 256 + inside;
      return !met.has(key) && Boolean(met.add(key));
    };
    const fill = (at: number): boolean =>
      at === order.length ||
      options(order[at]).some((digit) => {
        if (order.slice(0, at).some((cell) => chosen.get(cell) === digit && rules.peers[cell].has(order[at])))
          return false;
        chosen.set(order[at], digit);
        const fits = clauses.every(isKept) && (!isSandwich || isNew()) && fill(at + 1);
        chosen.delete(order[at]);
        return fits;
      });
    // Cells that have nothing to do with each other would otherwise be tried in every combination.
    const lone = clauses.filter((each) => each.cells.length === 1);
    return lone.every(({ cells: [cell], holds }) => options(cell).some((digit) => holds([digit]))) && fill(0);
  }
  const denied = (proof.kind === "rule" ? proof.allowed : []).flatMap(({ cell, digits }) =>
    candidates[cell].filter((digit) => !digits.includes(digit)).map((digit) => ({ cell, digit })),
  );
  for (const { cell, digit } of [...eliminations, ...denied]) {
    const agrees = (mark: Mark) =>
      mark.cell === cell ? mark.digit === digit : mark.digit !== digit || !rules.peers[cell].has(mark.cell);
    assert(!canFill(agrees), "elimination is unproved");
  }
  for (const { cell, digit } of placements)
    assert(!canFill((mark) => mark.cell !== cell || mark.digit !== digit), "placement is unproved");
}

export function checkLeftovers(
  { rules, grid, candidates }: PencilMarks,
  { proof, placements, eliminations }: Step,
) {
  assert(proof.kind === "leftovers" && proof.lines.length === proof.regions.length);
  const [lines, regions] = [proof.lines, proof.regions].map((units) =>
    units.flatMap((unit) => rules.units[unit]),
  );
  assert.deepEqual(
    weightsOf(rules.cells, lines, regions),
    weightsOf(rules.cells, proof.innies, proof.outies),
  );
  const sidesOf = (cell: number) => {
    assert([...proof.innies, ...proof.outies].includes(cell), "the cell is no leftover");
    return proof.innies.includes(cell) ? [proof.innies, proof.outies] : [proof.outies, proof.innies];
  };
  const fewest = (side: number[], digit: number) => side.filter((cell) => grid[cell] === digit).length;
  const most = (side: number[], digit: number) =>
    fewest(side, digit) + side.filter((cell) => candidates[cell].includes(digit)).length;
  for (const { cell, digit } of eliminations) {
    const [own, other] = sidesOf(cell);
    assert(fewest(own, digit) + 1 > most(other, digit), "elimination is unproved");
  }
  for (const { cell, digit } of placements) {
    const [own, other] = sidesOf(cell);
    assert(most(own, digit) - 1 < fewest(other, digit), "placement is unproved");
  }
}
