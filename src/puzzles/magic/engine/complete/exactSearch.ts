import type { Random } from "../../../../common/random";
import { listOf } from "../square";
import { type SearchBudget, type FilledCells, type Problem, rankFinder } from "./problem";

export interface ExactSearchResult {
  /** At most two, which are enough to tell one answer from several. */
  readonly fillings: FilledCells[];
  /** True when the search has seen every possibility. */
  readonly exhausted: boolean;
}

/**
 * Fills one blank at a time, always in the line that is nearest to full. Each blank starts from a random one of its
 * numbers, so that a second run looks elsewhere first.
 */
export function searchExactly(problem: Problem, budget: SearchBudget, random: Random): ExactSearchResult {
  const { numbers, lines, linesThrough } = problem;
  const count = numbers.length;
  const turns = fillingOrder(problem);
  const lacking = Float64Array.from(lines, (line) => line.sum);
  const open = Int32Array.from(lines, (line) => line.blanks.length);
  const lowestTotal = runningTotals(numbers);
  const highestTotal = runningTotals([...numbers].reverse());
  const used = new Uint8Array(count);
  const filling: FilledCells = new Array<number>(count).fill(0);
  const fillings: FilledCells[] = [];
  const rankFrom = rankFinder(numbers);
  const largest = numbers[count - 1];
  const starts = listOf(count, () => random.fraction());

  /** False when the search must stop. */
  const search = (turn: number): boolean => {
    if (turn === count) return fillings.push([...filling]) < 2;
    const blank = turns[turn];
    const through = linesThrough[blank];
    let low = 1;
    let high = largest;
    for (const line of through) {
      const others = --open[line];
      low = Math.max(low, lacking[line] - highestTotal[others]);
      high = Math.min(high, lacking[line] - lowestTotal[others]);
    }
    const first = low <= high ? rankFrom(low) : 0;
    const end = low > high ? 0 : high === largest ? count : rankFrom(high + 1);
    budget.left -= 1 + end - first;
    if (budget.left < 0) return false;
    let rank = first + Math.floor(starts[turn] * (end - first));
    for (let left = end - first; left > 0; left--) {
      rank = rank + 1 < end ? rank + 1 : first;
      if (used[rank]) continue;
      const number = numbers[rank];
      // Equal numbers are used in order, or one answer would count as several.
      if (rank > 0 && numbers[rank - 1] === number && !used[rank - 1]) continue;
      filling[blank] = number;
      used[rank] = 1;
      for (const line of through) lacking[line] -= number;
      if (!search(turn + 1)) return false;
      for (const line of through) lacking[line] += number;
      used[rank] = 0;
    }
    for (const line of through) open[line]++;
    return true;
  };
  return { exhausted: search(0), fillings };
}

function runningTotals(numbers: readonly number[]): Float64Array {
  const totals = new Float64Array(numbers.length + 1);
  numbers.forEach((number, index) => (totals[index + 1] = totals[index] + number));
  return totals;
}

function fillingOrder({ lines, linesThrough }: Problem): number[] {
  const open = lines.map((line) => new Set(line.blanks));
  const urgency = (blank: number): number =>
    linesThrough[blank].reduce((sum, line) => sum + 1 / open[line].size ** 2, 0);
  return listOf(linesThrough.length, () => {
    const fullest = open.filter(({ size }) => size > 0).reduce((a, b) => (b.size < a.size ? b : a));
    const blank = [...fullest].reduce((a, b) => (urgency(b) > urgency(a) ? b : a));
    for (const line of linesThrough[blank]) open[line].delete(blank);
    return blank;
  });
}
