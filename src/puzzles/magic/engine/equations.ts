/** Whole coefficients, one for each unknown, and last the total that the terms add up to. */
export type Equation = number[];

export function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : greatestCommonDivisor(b, a % b);
}

/** The equation which says that these unknowns add up to `total`. */
export function sumEquation(unknownCount: number, unknowns: readonly number[], total: number): Equation {
  const equation = new Array<number>(unknownCount + 1).fill(0);
  for (const unknown of unknowns) equation[unknown]++;
  equation[unknownCount] = total;
  return equation;
}

/**
 * Gauss-Jordan elimination in whole numbers. Solves for as many `unknowns` as it can, preferring the first, and
 * maps each to an equation that holds no other solved unknown. Undefined when the equations contradict each other.
 */
export function eliminate(
  equations: readonly Equation[],
  unknowns: readonly number[],
): Map<number, Equation> | undefined {
  const all = equations.map((equation) => [...equation]);
  const unused = new Set(all);
  const solved = new Map<number, Equation>();
  for (const unknown of unknowns) {
    const pivot = [...unused].find((equation) => equation[unknown] !== 0);
    if (!pivot) continue;
    unused.delete(pivot);
    solved.set(unknown, pivot);
    for (const equation of all) {
      if (equation !== pivot && equation[unknown] !== 0) cancel(equation, pivot, unknown);
    }
  }
  return [...unused].every((equation) => equation[equation.length - 1] === 0) ? solved : undefined;
}

function cancel(equation: Equation, pivot: Equation, unknown: number): void {
  const factor = equation[unknown];
  let divisor = 0;
  for (let term = 0; term < equation.length; term++) {
    equation[term] = equation[term] * pivot[unknown] - pivot[term] * factor;
    if (divisor !== 1) divisor = greatestCommonDivisor(divisor, equation[term]);
  }
  if (divisor > 1) for (let term = 0; term < equation.length; term++) equation[term] /= divisor;
}
