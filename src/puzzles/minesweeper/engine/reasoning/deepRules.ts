// Arguments that take more than two numbers at a time: the count of mines, and a supposition that fails.
import { arithmeticFor } from "../count/arithmetic";
import { type Budget, ifAffordable } from "../count/budget";
import { partsOf } from "../count/tally";
import type { Clue, VisibleBoard } from "../position";
import { decidedAround, type Deduction, inOrder, Knowledge } from "./knowledge";
import { singles } from "./plainRules";
import type { Contradiction, Count, ClueReading, Conclusion } from "./conclusion";

/** The part of a position that an argument may use. */
export interface Scope {
  readonly position: VisibleBoard;
  readonly clues: readonly Clue[];
  readonly usesTotal: boolean;
  readonly budget: Budget;
}

const EFFORT = { count: 6, suppose: 8, cases: 50 };
const STEPS_FOR_READING = 50;

export const asClue = ({ cell, needs, cells }: ClueReading): Clue => ({ cell, need: needs, cells });

export function minesUnaccounted(knowledge: Knowledge, position: VisibleBoard): number {
  return position.mines - knowledge.all().filter(([, { isMine }]) => isMine).length;
}

const everyFact = (knowledge: Knowledge): number[] => knowledge.all().map(([cell]) => cell);

/** When the numbers take all the mines that are left, or leave enough to fill every other cell. */
export function counts(knowledge: Knowledge, scope: Scope): Deduction[] {
  return boundsOf(knowledge, scope).flatMap((count) => {
    if (slackOf(count) !== 0 || count.elsewhere === 0) return [];
    const touched = new Set(count.numbers.flatMap(({ cells }) => cells));
    const others = scope.position.unknown.filter((cell) => !touched.has(cell) && !knowledge.about(cell));
    const [mines, safe] = count.bound === "least" ? [[], others] : [others, []];
    return knowledge.deduce({ rule: "count", ...count, mines, safe }, EFFORT.count, everyFact(knowledge));
  });
}

/** The mines, or the places for them, that a bound leaves over. Below zero it is a contradiction. */
const slackOf = ({ bound, left, take, elsewhere }: Count): number =>
  bound === "least" ? left - take : take + elsewhere - left;

function boundsOf(knowledge: Knowledge, { position, clues, usesTotal, budget }: Scope): Count[] {
  if (!usesTotal) return [];
  budget.spend(position.unknown.length);
  const numbers = knowledge.readOpen(clues);
  const parts = ifAffordable(() => partsOf(numbers.map(asClue), arithmeticFor(0), budget));
  if (!parts || parts.some(({ ways }) => ways.length === 0)) return [];
  const least = parts.reduce((sum, { fewest }) => sum + fewest, 0);
  const most = parts.reduce((sum, { ways }) => sum + ways.length - 1, least);
  const touches = numbers.flatMap(({ cells }) => cells);
  const touched = new Set(touches).size;
  const count = {
    left: minesUnaccounted(knowledge, position),
    numbers,
    apart: touched === touches.length,
    elsewhere: position.unknown.length - knowledge.all().length - touched,
  };
  return [
    { ...count, bound: "least", take: least },
    { ...count, bound: "most", take: most },
  ];
}

/** Supposes that `cell` is a mine, or safe, and follows single numbers. A contradiction proves the opposite. */
export function refute(outer: Knowledge, scope: Scope, cell: number, isMine: boolean): Deduction[] {
  const supposed = new Knowledge(outer);
  supposed.facts.set(cell, { isMine });
  const contradiction = followUp(supposed, scope);
  if (!contradiction) return [];
  const restsOn =
    contradiction.kind === "count" ? everyFact(supposed) : decidedAround([contradiction.number]);
  const inner = new Set([...supposed.facts.values()].map(({ source }) => source));
  const used = inOrder(supposed.sourcesOf(restsOn));
  const steps = used.filter((deduction) => inner.has(deduction)).map(({ step }) => step);
  const premises = used.filter((deduction) => !inner.has(deduction));
  const [mines, safe] = isMine ? [[], [cell]] : [[cell], []];
  const step: Conclusion = { rule: "suppose", steps, contradiction, mines, safe };
  return [{ step, premises, cost: EFFORT.suppose + used.length }];
}

function followUp(supposed: Knowledge, scope: Scope): Contradiction | undefined {
  for (;;) {
    scope.budget.spend(STEPS_FOR_READING * scope.clues.length);
    const numbers = scope.clues.map((clue) => supposed.read(clue));
    const number = numbers.find(({ needs, cells }) => needs < 0 || needs > cells.length);
    if (number) return { kind: number.needs < 0 ? "too-many" : "too-few", number };
    const count = boundsOf(supposed, scope).find((bound) => slackOf(bound) < 0);
    const open = numbers.filter(({ cells }) => cells.length > 0);
    // A bound on numbers that overlap is hard to check by eye, so it waits until nothing plainer is left.
    const isPlain = count?.apart && open.every(({ needs }) => needs > 0);
    if (isPlain || !supposed.learn(singles(supposed, open))) return count && { kind: "count", ...count };
  }
}

/** The last resort, for a conclusion that counting has already shown to be true. */
export function byCases(knowledge: Knowledge, scope: Scope, cell: number, isMine: boolean): Deduction {
  const numbers = knowledge.readOpen(scope.clues);
  const [mines, safe] = isMine ? [[cell], []] : [[], [cell]];
  const total = scope.usesTotal && { left: minesUnaccounted(knowledge, scope.position) };
  const restsOn = total ? everyFact(knowledge) : decidedAround(numbers);
  return knowledge.deduce({ rule: "cases", numbers, ...total, mines, safe }, EFFORT.cases, restsOn);
}
