// Small puzzles with random mixes of rules, on any cells. Most clues are true of one grid, so that many have solutions.

import { type Random, seededRandom } from "../../../../src/common/random";
import type { Puzzle, Rule } from "../../../../src/puzzles/sudoku/engine";
import { RULE_KINDS } from "../../../../src/puzzles/sudoku/engine/rules/kinds";
import { obeysRules, plainSolutions, upTo } from "./plainRules";

const FLAGS = /^(anti|non|disjoint|all)-/;

function randomRule(kind: string, size: number, random: Random): Rule {
  if (FLAGS.test(kind)) return { kind } as Rule;
  if (kind === "sandwich") {
    const [line, isRow] = [random.below(size), random.below(2)];
    const cells = upTo(size).map((at) => (isRow ? line * size + at : at * size + line));
    return { kind, cells: random.below(2) ? cells : cells.reverse(), sum: random.below(3 * size - 3) };
  }
  const length = /greater|dot|^[xv]$/.test(kind) ? 2 : 2 + random.below(size - 1);
  const first = random.below(size * size - size);
  const cells =
    length === 2 && random.below(4) > 0
      ? random.shuffle([first, first + (random.below(2) ? 1 : size)])
      : random.shuffle(upTo(size * size)).slice(0, length);
  if (kind === "whisper" && length > 2 && random.below(3) === 0) cells.push(cells[0]);
  return { kind, cells, ...(kind === "little-killer" && { sum: random.below(size * length) }) } as Rule;
}

export function randomPuzzle(size: number, seed: number, shareGiven: number): Puzzle {
  const random = seededRandom(seed);
  const blank = upTo(size * size).map(() => 0);
  const kinds = random.shuffle(RULE_KINDS.map(({ kind }) => kind as string)).slice(0, 1 + random.below(5));
  const flags = kinds.filter((kind) => FLAGS.test(kind)).map((kind) => ({ kind }) as Rule);
  const givens = [...random.shuffle(upTo(size).map((at) => at + 1)), ...blank.slice(size)];
  const diagonals = random.below(8) === 0;
  const obeyed = flags.filter(({ kind }) => !kind.startsWith("all-")).slice(0, 1);
  const grids = [{ diagonals, rules: obeyed }, {}].map((rules) => plainSolutions({ givens, ...rules }, 20));
  const some = grids.find(({ length }) => length > 0)!;
  const grid = some[random.below(some.length)];
  const isTrue = (rule: Rule) => obeysRules({ givens, rules: [rule] }, grid);

  const rules = [...flags];
  for (const kind of kinds.filter((each) => !FLAGS.test(each))) {
    const tried = upTo(60).map(() => randomRule(kind, size, random));
    rules.push(...(random.below(12) === 0 ? tried : tried.filter(isTrue)).slice(0, 1 + random.below(3)));
  }
  for (const { kind } of flags.filter((each) => each.kind.startsWith("all-"))) {
    for (const cell of blank.keys()) {
      for (const other of [(cell + 1) % size ? cell + 1 : Infinity, cell + size].filter(
        (at) => at < grid.length,
      )) {
        const marks = kind === "all-xv-given" ? ["x", "v"] : random.shuffle(["white-dot", "black-dot"]);
        rules.push(
          ...marks
            .map((mark) => ({ kind: mark, cells: [cell, other] }) as Rule)
            .filter(isTrue)
            .slice(0, 1),
        );
      }
    }
  }
  const first = random.below(grid.length - size);
  const cage = { cells: [first, first + size], sum: grid[first] + grid[first + size] };
  return {
    givens: grid.map((digit) => (random.fraction() < shareGiven ? digit : 0)),
    ...(diagonals && { diagonals }),
    ...(random.below(4) === 0 && { cages: [cage] }),
    ...(rules.length > 0 && { rules }),
  };
}
