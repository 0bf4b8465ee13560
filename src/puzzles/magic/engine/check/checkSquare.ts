import { isNought, measure, type Measured, toNumber } from "../measure";
import { listOf, type Square } from "../square";
import { dudeneyType } from "./dudeney";
import { lineSums, type Numbers, type Property, propertiesOf } from "./properties";

export type CheckedKind = "semi-magic" | Property;

export interface OffLine {
  readonly line: "row" | "column" | "diagonal" | "anti-diagonal";
  /** Which row or column, from 0. It is 0 for a diagonal. */
  readonly index: number;
  readonly sum: number;
  /** Negative when the line falls short. */
  readonly excess: number;
}

export interface SquareReport {
  readonly order: number;
  /** Rows, columns and both diagonals have one sum. */
  readonly magic: boolean;
  /** The magic sum. Failing that, the sum that the numbers 1 to n² call for, or else the commonest one. */
  readonly sum: number;
  /** Whether it holds 1 to n². */
  readonly normal: boolean;
  /** Whether no number is there twice. */
  readonly distinct: boolean;
  /** "semi-magic" stands alone: only diagonals are off. The other kinds are magic. */
  readonly kinds: CheckedKind[];
  /** From 1 to 12, for a magic square of order 4 whose numbers pair off into halves of the sum. */
  readonly dudeneyType?: number;
  readonly offLines: OffLine[];
}

/** Takes a square from `readSquare`, and judges its sums alone: against `statedSum`, if there is one. */
export function checkSquare(square: Square, statedSum?: number): SquareReport {
  const order = square.length;
  const cells = new Array<number>(order * order);
  square.forEach((row, index) => row.forEach((number, column) => (cells[index * order + column] = number)));
  const measured = measure(statedSum === undefined ? cells : [...cells, statedSum]);
  const stated = statedSum === undefined ? undefined : measured.units.pop();
  const sorted = Float64Array.from(cells).sort();
  const error = toNumber({ ...measured, slack: 0n }, measured.slack, 1);
  const normal = sorted.every((number, index) => Math.abs(number - index - 1) <= error);
  const distinct = sorted.every((number, index) => index === 0 || number - sorted[index - 1] > error);

  const sums = lineSums(measured.units, order);
  const sum = stated ?? (normal ? meanOfRows(sums, order) : commonestSum(measured, sums, order));
  const offLines = sums.flatMap((own, line): OffLine[] => {
    if (isNought(measured, own - sum, 2 * order)) return [];
    const excess = toNumber(measured, own - sum, 2 * order);
    return [{ ...nameLine(line, order), sum: toNumber(measured, own, order), excess }];
  });

  const magic = offLines.length === 0;
  const report = { order, magic, sum: toNumber(measured, sum, order), normal, distinct, offLines };
  if (!magic) {
    const level = sums.slice(0, 2 * order).every((own) => isNought(measured, own - sums[0], 2 * order));
    return { ...report, kinds: level && stated === undefined ? ["semi-magic"] : [] };
  }
  const numbers: Numbers = { ...measured, order, sum };
  const type = order === 4 && distinct ? dudeneyType(numbers) : undefined;
  return { ...report, kinds: propertiesOf(numbers), ...(type && { dudeneyType: type }) };
}

function meanOfRows(sums: readonly bigint[], order: number): bigint {
  return sums.slice(0, order).reduce((total, sum) => total + sum) / BigInt(order);
}

/** One wrong cell spoils at most four lines, so the rest show what was meant. A tie goes to the first line. */
function commonestSum(measured: Measured, sums: readonly bigint[], order: number): bigint {
  const ascending = listOf(sums.length, (line) => line).sort((a, b) => Number(sums[a] - sums[b]));
  const groups: number[][] = [];
  for (const line of ascending) {
    const group = groups[groups.length - 1];
    if (group && isNought(measured, sums[line] - sums[group[0]], 2 * order)) group.push(line);
    else groups.push([line]);
  }
  groups.sort((a, b) => b.length - a.length || Math.min(...a) - Math.min(...b));
  return sums[groups[0][0]];
}

function nameLine(line: number, order: number): Pick<OffLine, "line" | "index"> {
  if (line < 2 * order) return { line: line < order ? "row" : "column", index: line % order };
  return { line: line === 2 * order ? "diagonal" : "anti-diagonal", index: 0 };
}
