// Numbers of minefields. n cells have at most 2^n, so doubles serve up to 1,000 cells, and logarithms beyond.
// Nothing is subtracted or rescaled, so in both a count is zero only when there is truly no minefield.
import { MAX_SIDE } from "../board";

export interface Arithmetic {
  readonly zero: number;
  readonly one: number;
  of(value: number): number;
  plus(a: number, b: number): number;
  times(a: number, b: number): number;
  /** a / b, as an ordinary number. */
  ratio(a: number, b: number): number;
  /** The ways to choose k of n, for k from 0 to n. */
  choose(n: number, k: number): number;
  zeros(length: number): number[];
  /** Adds `factor` times a stretch of `source` to a stretch of `target`. */
  addScaled(
    target: number[],
    at: number,
    source: number[],
    from: number,
    length: number,
    factor: number,
  ): void;
  /** The sum of the products of two stretches. */
  dot(a: number[], aFrom: number, b: number[], bFrom: number, length: number): number;
}

const MOST_PLAIN_CELLS = 1000;

export function arithmeticFor(cells: number): Arithmetic {
  return cells <= MOST_PLAIN_CELLS ? PLAIN : LOGARITHMIC;
}

const binomialRows: Float64Array[] = [];

function binomialRow(n: number): Float64Array {
  const row = new Float64Array(n + 1);
  row[0] = row[n] = 1;
  for (let k = 1; 2 * k <= n; k++) row[k] = row[n - k] = (row[k - 1] * (n - k + 1)) / k;
  return row;
}

function filled(length: number, value: number): number[] {
  // Starting from a fraction makes the engine store unboxed doubles from the outset.
  const list = [0.5];
  list.length = length;
  for (let index = 0; index < length; index++) list[index] = value;
  return list;
}

const PLAIN: Arithmetic = {
  zero: 0,
  one: 1,
  of: (value) => value,
  plus: (a, b) => a + b,
  times: (a, b) => a * b,
  ratio: (a, b) => a / b,
  choose: (n, k) => (binomialRows[n] ??= binomialRow(n))[k],
  zeros: (length) => filled(length, 0),
  addScaled(target, at, source, from, length, factor) {
    for (let index = 0; index < length; index++) target[at + index] += source[from + index] * factor;
  },
  dot(a, aFrom, b, bFrom, length) {
    let sum = 0;
    for (let index = 0; index < length; index++) sum += a[aFrom + index] * b[bFrom + index];
    return sum;
  },
};

let logFactorials: Float64Array | undefined;

function logFactorial(n: number): number {
  if (!logFactorials) {
    logFactorials = new Float64Array(MAX_SIDE * MAX_SIDE + 1);
    for (let k = 2; k < logFactorials.length; k++) logFactorials[k] = logFactorials[k - 1] + Math.log(k);
  }
  return logFactorials[n];
}

function logPlus(a: number, b: number): number {
  if (a === -Infinity) return b;
  if (b === -Infinity) return a;
  return Math.max(a, b) + Math.log1p(Math.exp(-Math.abs(a - b)));
}

const LOGARITHMIC: Arithmetic = {
  zero: -Infinity,
  one: 0,
  of: Math.log,
  plus: logPlus,
  times: (a, b) => a + b,
  ratio: (a, b) => Math.exp(a - b),
  choose: (n, k) => logFactorial(n) - logFactorial(k) - logFactorial(n - k),
  zeros: (length) => filled(length, -Infinity),
  addScaled(target, at, source, from, length, factor) {
    for (let index = 0; index < length; index++) {
      target[at + index] = logPlus(target[at + index], source[from + index] + factor);
    }
  },
  dot(a, aFrom, b, bFrom, length) {
    let sum = -Infinity;
    for (let index = 0; index < length; index++) sum = logPlus(sum, a[aFrom + index] + b[bFrom + index]);
    return sum;
  },
};
