// Chooses a guess by its chance of survival and by the position that each number it could show would leave.
import { ifAffordable, type Budget } from "../count/budget";
import { spreadRisks } from "../count/tally";
import { INLAND, isAllOf, type Outlook, type Supposition } from "./outlook";
import type { Twins } from "./twins";

// A cost is the share of wins that something loses. These were fitted to simulated Expert games, in which
// rival guesses were each played out on the same minefield.
const COST = {
  /** Of having to guess again: a base, and shares of the two lowest risks then on offer. */
  stuck: { base: 0.024, safest: 0.62, second: 0.33 },
  /** The same when cells are proved safe, times the chance that they lead nowhere. */
  stalled: { base: 0.05, safest: 0.4 },
  /** Times the chance of the number: an expected number teaches little. */
  predictable: 0.025,
  /** For each of the first few mines that the number fails to prove. */
  mineUnproved: 0.004,
  /** For each unknown neighbour of the guess. */
  neighbour: 0.003,
  /** Of starting a new frontier. */
  inland: 0.007,
};
const MINES_WORTH_PROVING = 3;
/** A safe cell with this many unknown neighbours leads nowhere about half the time. */
const NEIGHBOURS_TO_STALL = 3;
/** How much of the risk that is owed to fifty-fifties is forgiven. */
const FORGIVEN = { atStake: 0.55, unavoidable: 0.35 };
/** How much riskier than the safest a guess may be and still be looked at. */
const WIDEST_GAP = 0.1;

/** The best of the guesses that the budget reaches, which are tried from the safest down. */
export function promisingMove(outlook: Outlook, twins: Twins, budget: Budget): number {
  const { risks, position } = outlook;
  const safety = risks.map(() => 0);
  for (const cell of position.unknown) {
    const atStake = Math.min(twins.atStake[cell], risks[cell]);
    const forgiven = FORGIVEN.atStake * atStake + FORGIVEN.unavoidable * twins.unavoidable[cell];
    safety[cell] = (1 - risks[cell]) / (1 - forgiven);
  }
  const crowding = (cell: number): number => outlook.unknownAround(cell).length;
  const cells = [...position.unknown].sort((a, b) => safety[b] - safety[a] || crowding(a) - crowding(b));

  let best = cells[0];
  ifAffordable(() => {
    const judge = new Judge(outlook, budget);
    const living: number[] = [];
    for (const cell of cells) {
      if (living.length > 0 && safety[cell] < safety[living[0]] - WIDEST_GAP) break;
      if (!judge.markIfDead(cell)) living.push(cell);
    }
    let bestScore = 0;
    for (const cell of living) {
      if (safety[cell] <= bestScore) break;
      const score = safety[cell] * judge.worth(cell, bestScore / safety[cell]);
      if (score > bestScore) [best, bestScore] = [cell, score];
    }
  });
  return best;
}

class Judge {
  private readonly dead: boolean[];
  /** The risks under the latest supposition. */
  private readonly risks: number[];
  private readonly kindsTried = new Set<string>();

  constructor(
    private readonly outlook: Outlook,
    private readonly budget: Budget,
  ) {
    this.dead = outlook.risks.map(() => false);
    this.risks = [...outlook.risks];
  }

  /** A dead cell can show only one number, so opening it teaches nothing that assuming it safe would not. */
  markIfDead(cell: number): boolean {
    const { outlook } = this;
    if (outlook.unknownAround(cell).some((other) => outlook.partOf[other] === INLAND)) return false;
    const [likeliest] = outlook.numbersAt(cell, this.budget);
    return (this.dead[cell] = isAllOf(likeliest.chance, 1 - outlook.risks[cell]));
  }

  /** What is left of 1 after the expected costs of opening `cell`. It gives up, with 0, on falling to `floor`. */
  worth(cell: number, floor: number): number {
    const { outlook } = this;
    const around = outlook.unknownAround(cell);
    let worth = 1 - COST.neighbour * around.length - (outlook.partOf[cell] === INLAND ? COST.inland : 0);
    if (worth <= floor) return 0;
    // Cells of one box whose neighbours lie in the same boxes have the same prospects.
    const kind = `${outlook.boxOf[cell]}:${around.map((other) => outlook.boxOf[other]).sort()}`;
    if (this.kindsTried.has(kind)) return 0;
    this.kindsTried.add(kind);

    let covered = 0;
    for (const supposition of outlook.numbersAt(cell, this.budget)) {
      const chance = supposition.chance / (1 - outlook.risks[cell]);
      worth -= chance * (COST.predictable * chance + this.costAfter(cell, supposition));
      if (worth <= floor) return 0;
      if (isAllOf((covered += chance), 1)) break;
    }
    return worth;
  }

  private costAfter(guess: number, { tally, settled }: Supposition): number {
    const { outlook, risks, dead } = this;
    spreadRisks(tally, outlook.position.unknown, risks);
    for (const cell of settled.safe) risks[cell] = 0;
    for (const cell of settled.mined) risks[cell] = 1;

    let stalls = 1;
    let mines = 0;
    let safest = 1;
    let second = 1;
    let cleared = true;
    for (const cell of outlook.position.unknown) {
      const risk = risks[cell];
      if (risk === 1) mines++;
      else if (risk > 0) cleared = false;
      if (dead[cell] || cell === guess) continue;
      if (risk === 0) stalls *= this.chanceToStall(cell);
      else if (risk < second) {
        second = Math.max(risk, safest);
        safest = Math.min(risk, safest);
      }
    }
    if (cleared) return 0;
    if (safest === 1) safest = 0.5;
    if (second === 1) second = safest;
    const nextMove =
      stalls === 1
        ? COST.stuck.base + COST.stuck.safest * safest + COST.stuck.second * second
        : stalls * (COST.stalled.base + COST.stalled.safest * safest);
    return nextMove + COST.mineUnproved * Math.max(MINES_WORTH_PROVING - mines, 0);
  }

  private chanceToStall(safeCell: number): number {
    let unknown = 0;
    for (const cell of this.outlook.unknownAround(safeCell))
      if (this.risks[cell] > 0 && this.risks[cell] < 1) unknown++;
    return unknown === 0 ? 1 : unknown / (unknown + NEIGHBOURS_TO_STALL);
  }
}
