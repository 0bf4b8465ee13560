import { eliminate, greatestCommonDivisor, sumEquation } from "../equations";
import { linesOfSquare } from "../square";

/** A cell's number as (constant + Σ weight × free choice) / the divisor of its `Formulas`. */
export interface Formula {
  readonly constant: bigint;
  readonly terms: readonly { readonly choice: number; readonly weight: bigint }[];
}

export interface Formulas {
  readonly cells: Formula[];
  /** The magic sum. */
  readonly sum: Formula;
  readonly choices: number;
  readonly divisor: bigint;
}

/**
 * Solves the lines' equations for the blanks, and the sum unless it is given. If the givens allow any magic square, these formulas give
 * all of them; whether they do, the caller sees by trying one.
 */
export function solveLines(cells: readonly (bigint | null)[], sum?: bigint): Formulas {
  const lines = linesOfSquare(Math.sqrt(cells.length));
  const blanks = cells.flatMap((units, cell) => (units === null ? [cell] : []));
  const columnOf = new Map(blanks.map((cell, index) => [cell, index + 1]));
  // The columns are the sum, the blanks, and the total of each line's givens, which may be too big for a number.
  const unknowns = blanks.length + 1;
  const totals = lines.map((line) => line.reduce((total, cell) => total + (cells[cell] ?? 0n), -(sum ?? 0n)));
  const equations = lines.map((line, index) => {
    const columns = [...line.flatMap((cell) => columnOf.get(cell) ?? []), unknowns + index];
    const equation = sumEquation(unknowns + lines.length, columns, 0);
    equation[0] = sum === undefined ? -1 : 0;
    return equation;
  });
  const columns = [...(sum === undefined ? [0] : []), ...columnOf.values()];
  const solved = eliminate(equations, columns) ?? new Map<number, number[]>();
  const free = columns.filter((column) => !solved.has(column));
  const choiceOf = new Map(free.map((column, choice) => [column, choice]));
  const divisor = [...solved].reduce(
    (multiple, [column, equation]) =>
      (multiple * Math.abs(equation[column])) / greatestCommonDivisor(multiple, equation[column]),
    1,
  );

  const formulaOf = (column: number): Formula => {
    const equation = solved.get(column);
    if (!equation)
      return { constant: 0n, terms: [{ choice: choiceOf.get(column) ?? 0, weight: BigInt(divisor) }] };
    const weightOf = (other: number): bigint => BigInt((-equation[other] * divisor) / equation[column]);
    return {
      constant: totals.reduce((sum, total, line) => sum + weightOf(unknowns + line) * total, 0n),
      terms: free.flatMap((other, choice) =>
        equation[other] === 0 ? [] : [{ choice, weight: weightOf(other) }],
      ),
    };
  };
  return {
    cells: cells.map((units, cell) =>
      units === null ? formulaOf(columnOf.get(cell) ?? 0) : { constant: units * BigInt(divisor), terms: [] },
    ),
    sum: sum === undefined ? formulaOf(0) : { constant: sum * BigInt(divisor), terms: [] },
    choices: free.length,
    divisor: BigInt(divisor),
  };
}
