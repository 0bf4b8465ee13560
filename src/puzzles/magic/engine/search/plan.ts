import { eliminate, type Equation, sumEquation } from "../equations";
import type { SquareKind } from "../kinds";
import { linesOfSquare, listOf, squareOf } from "../square";
import { cellOrder } from "./cellOrder";

/** A cell that the sums decide: (constant + Σ weights × the cells of the steps so far) / divisor. */
export interface ForcedCell {
  readonly cell: number;
  readonly constant: number;
  /** One for each step. */
  readonly weights: number[];
  readonly divisor: number;
}

/** Two cells, of which the first must hold the smaller number. */
export type Ascending = readonly [number, number];

/** A cell in which the search has a choice, and all that follows from the choice. */
export interface Placement {
  readonly cell: number;
  readonly forced: ForcedCell[];
  /** The pairs that can be compared once this step is taken. */
  readonly ascending: Ascending[];
}

/**
 * Solves the sums of a kind once, ahead of the search. Cells come in `cellOrder`, but one that earlier cells decide
 * is filled as soon as they are: at order 4, three corners give the fourth. Cells that need no choice at all, like
 * the centre of order 3, follow the first step.
 */
export function planSearch(order: number, kind: SquareKind, ascending: readonly Ascending[]): Placement[] {
  const size = order * order;
  const turns = cellOrder(order).flat();
  const cells = listOf(size, (turn) => turns.indexOf(turn));
  const equations = balancedGroups(order, kind).map((group) =>
    sumEquation(size, group, (group.length * (size + 1)) / 2),
  );
  const solved = eliminate(equations, [...cells].reverse()) ?? new Map<number, Equation>();
  const steps = cells
    .filter((cell) => !solved.has(cell))
    .map((cell): Placement => ({ cell, forced: [], ascending: [] }));

  const stepOf = new Map(steps.map(({ cell }, index) => [cell, index]));
  for (const [cell, equation] of solved) {
    const index = steps.reduce((last, step, at) => (equation[step.cell] === 0 ? last : at), 0);
    stepOf.set(cell, index);
    steps[index].forced.push(solveFor(cell, equation, steps));
  }
  for (const pair of ascending) {
    steps[Math.max(...pair.map((cell) => stepOf.get(cell) ?? 0))].ascending.push(pair);
  }
  return steps;
}

function solveFor(cell: number, equation: Equation, steps: readonly Placement[]): ForcedCell {
  const sign = Math.sign(equation[cell]);
  return {
    cell,
    constant: sign * equation[equation.length - 1],
    weights: steps.map((step) => -sign * equation[step.cell]),
    divisor: Math.abs(equation[cell]),
  };
}

/** The groups of cells whose mean is that of the whole square. Together they define the kind. */
function balancedGroups(order: number, kind: SquareKind): number[][] {
  const size = order * order;
  const lines = linesOfSquare(order);
  const at = (row: number, column: number): number => (row % order) * order + (column % order);
  const fromEachCell = (offsets: number[][]): number[][] =>
    listOf(size, (cell) => offsets.map(([down, right]) => at(Math.floor(cell / order) + down, cell + right)));
  switch (kind) {
    case "standard":
      return lines;
    case "pandiagonal":
      return [
        ...lines,
        ...squareOf(order, (start, row) => at(row, start + row)),
        ...squareOf(order, (start, row) => at(row, start + order - row)),
      ];
    case "associative":
      return [...lines, ...listOf(size, (cell) => [cell, size - 1 - cell])];
    case "most-perfect":
      return [
        ...lines,
        ...fromEachCell(listOf(4, (corner) => [corner >> 1, corner & 1])),
        ...fromEachCell(listOf(2, (end) => [(end * order) / 2, (end * order) / 2])),
      ];
    case "bordered":
      return listOf(Math.floor(order / 2), (margin) => {
        const side = order - 2 * margin;
        return linesOfSquare(side).map((line) =>
          line.map((cell) => at(margin + Math.floor(cell / side), margin + (cell % side))),
        );
      }).flat();
  }
}
