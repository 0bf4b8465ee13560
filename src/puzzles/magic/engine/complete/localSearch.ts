import type { Random } from "../../../../common/random";
import { listOf, sumOf } from "../square";
import { type SearchBudget, type FilledCells, type Problem, ranksOf } from "./problem";

const MOST_LINES = 4;
// The temperature falls from hot to cold and starts again, since no one value suits every square.
const HOT = 1.3;
const COLD = 0.3;
const COOLING_MOVES_PER_BLANK = 2000;
const MOST_COOLING_MOVES = 1_000_000;
/** How often a move starts in a wrong line, and how often its size is aimed at that line's error. */
const FOCUSED = 0.8;
const AIMED = 0.3;
/** Other moves exchange numbers that are at most so many ranks apart. */
const NEAR = 6;
/** In steps of the exact search. */
const MOVE_COST = 8;

/**
 * Simulated annealing. Every blank holds a missing number from the start, and a move exchanges two of them so as to
 * bring a wrong line nearer to its sum. It can find an answer, but never show that there is none.
 */
export class LocalSearch {
  private readonly numbers: Int32Array;
  private readonly rankFrom: Int32Array;
  /** Where each number is, and the reverse. A number goes by its rank among the missing ones. */
  private readonly blankOf: Int32Array;
  private readonly rankAt: Int32Array;
  /** The lines through each blank, `MOST_LINES` places apiece. */
  private readonly through: Int32Array;
  private readonly lineCount: Int32Array;
  /** How far each line is above its sum. */
  private readonly excess: Int32Array;
  private error: number;
  private moves = 0;

  constructor(
    private readonly problem: Problem,
    private readonly random: Random,
  ) {
    const { numbers, lines, linesThrough } = problem;
    this.numbers = Int32Array.from(numbers);
    this.rankFrom = ranksOf(numbers);
    this.blankOf = random.shuffle(Int32Array.from(numbers.keys()));
    this.rankAt = new Int32Array(numbers.length);
    this.through = new Int32Array(numbers.length * MOST_LINES);
    linesThrough.forEach((own, blank) => this.through.set(own, blank * MOST_LINES));
    this.lineCount = Int32Array.from(linesThrough, (own) => own.length);
    this.excess = Int32Array.from(lines, (line) => -line.sum);
    this.blankOf.forEach((blank, rank) => {
      this.rankAt[blank] = rank;
      this.add(blank, numbers[rank]);
    });
    this.error = sumOf(Array.from(this.excess, Math.abs));
  }

  /** Goes on from where it left off. */
  run(budget: SearchBudget): FilledCells | undefined {
    const { numbers, rankAt } = this;
    const cooling = Math.min(COOLING_MOVES_PER_BLANK * numbers.length, MOST_COOLING_MOVES);
    for (; this.error > 0 && budget.left > 0; budget.left -= MOVE_COST) {
      const line = this.chooseLine();
      const { blanks } = this.problem.lines[line];
      const rank = rankAt[blanks[this.random.below(blanks.length)]];
      const temperature = HOT - ((HOT - COLD) * (this.moves++ % cooling)) / cooling;
      const otherRank = this.choosePartner(rank, line);
      if (otherRank >= 0 && otherRank < numbers.length) this.tryExchange(rank, otherRank, temperature);
    }
    return this.error > 0 ? undefined : listOf(numbers.length, (blank) => numbers[rankAt[blank]]);
  }

  private chooseLine(): number {
    const { excess, random } = this;
    let line = random.below(excess.length);
    if (random.fraction() < FOCUSED)
      while (excess[line] === 0) line = line + 1 < excess.length ? line + 1 : 0;
    return line;
  }

  /** May be out of range. */
  private choosePartner(rank: number, line: number): number {
    const draw = this.random.fraction() / AIMED;
    if (draw >= 1) return rank - NEAR + this.random.below(2 * NEAR + 1);
    const wanted = this.numbers[rank] - Math.round(this.excess[line] * Math.min(1, 2 * draw));
    return wanted >= 0 && wanted < this.rankFrom.length ? this.rankFrom[wanted] : -1;
  }

  private tryExchange(rank: number, otherRank: number, temperature: number): void {
    const { blankOf, rankAt } = this;
    const blank = blankOf[rank];
    const other = blankOf[otherRank];
    const gain = this.numbers[otherRank] - this.numbers[rank];
    const change = this.add(blank, gain) + this.add(other, -gain);
    if (change > 0 && !this.accepts(change / temperature)) {
      this.add(blank, -gain);
      this.add(other, gain);
      return;
    }
    this.error += change;
    blankOf[rank] = other;
    blankOf[otherRank] = blank;
    rankAt[blank] = otherRank;
    rankAt[other] = rank;
  }

  /** With a chance of about e^-harm. Math.exp would let browsers differ in the last digit, and so in the answer. */
  private accepts(harm: number): boolean {
    const eighth = 1 - harm / 8;
    const quarter = eighth * eighth;
    const half = quarter * quarter;
    return eighth > 0 && this.random.fraction() < half * half;
  }

  /** Adds to a blank's lines, and tells what that does to the error. */
  private add(blank: number, amount: number): number {
    const { excess, through } = this;
    let change = 0;
    for (let at = blank * MOST_LINES, end = at + this.lineCount[blank]; at < end; at++) {
      const before = excess[through[at]];
      excess[through[at]] = before + amount;
      change += Math.abs(before + amount) - Math.abs(before);
    }
    return change;
  }
}
