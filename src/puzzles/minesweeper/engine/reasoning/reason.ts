// Finds the argument that is easiest to follow. Plain rules run on the whole position; if they fall short, counting
// picks a few numbers that are enough, and the deep rules run on those.
import { Budget, ifAffordable } from "../count/budget";
import type { Clue, VisibleBoard } from "../position";
import { shortestProof } from "../proof";
import { asClue, byCases, counts, minesUnaccounted, refute, type Scope } from "./deepRules";
import { type Deduction, inOrder, Knowledge } from "./knowledge";
import { pairs, singles, walls } from "./plainRules";
import { numbersOf, type Reasoning, type Conclusion, usesTotal } from "./conclusion";

const ARGUING_STEPS = 4_000_000;
/** More plain steps than this before an argument from the count are told as one. */
const MOST_STEPS_BEFORE_COUNT = 3;

/** Why one of `cells` is safe or, with `isMine`, a mine. That must be certain of them all. */
export function reason(position: VisibleBoard, cells: readonly number[], isMine = false): Reasoning {
  const knowledge = new Knowledge();
  const isReached = (): boolean => cells.some((cell) => knowledge.about(cell));
  while (!isReached() && applyPlainRules(knowledge, position, position.clues));
  const plain = new Set(knowledge.sourcesOf([...knowledge.facts.keys()]));
  if (!isReached()) argueDeeply(knowledge, position, cells, isMine, isReached);

  const [conclusion] = knowledge.sourcesOf(cells).sort((a, b) => a.cost - b.cost);
  const concluded = isMine ? conclusion.step.mines : conclusion.step.safe;
  const steps = shortened(inOrder([conclusion]), plain);
  return {
    cell: concluded.find((cell) => cells.includes(cell)) as number,
    steps,
    numbers: rising(steps.flatMap(numbersOf)),
    usesTotal: steps.some(usesTotal),
  };
}

function applyPlainRules(knowledge: Knowledge, position: VisibleBoard, clues: readonly Clue[]): boolean {
  const numbers = knowledge.readOpen(clues);
  return (
    knowledge.learn(singles(knowledge, numbers)) ||
    knowledge.learn([...walls(knowledge, numbers, position), ...pairs(knowledge, numbers, position)])
  );
}

function argueDeeply(
  knowledge: Knowledge,
  position: VisibleBoard,
  cells: readonly number[],
  isMine: boolean,
  isReached: () => boolean,
): void {
  const undecided: VisibleBoard = {
    ...position,
    unknown: position.unknown.filter((cell) => !knowledge.about(cell)),
    mines: minesUnaccounted(knowledge, position),
    clues: knowledge.readOpen(position.clues).map(asClue),
  };
  const proof = shortestProof(undecided, cells, isMine);
  const chosen = new Set(proof.numbers);
  const clues = position.clues.filter(({ cell }) => chosen.has(cell));
  const scope: Scope = { position, clues, usesTotal: proof.usesTotal, budget: new Budget(ARGUING_STEPS) };
  const advance = (): boolean =>
    applyPlainRules(knowledge, position, clues) ||
    knowledge.learn(counts(knowledge, scope)) ||
    knowledge.learn(refute(knowledge, scope, proof.cell, !isMine)) ||
    knowledge.learn(easiestLemma(knowledge, scope));
  ifAffordable(() => {
    while (!isReached() && advance());
  });
  if (!isReached()) knowledge.learn([byCases(knowledge, scope, proof.cell, isMine)]);
}

/** A supposition about some other cell, which may let the argument go on. */
function easiestLemma(knowledge: Knowledge, scope: Scope): Deduction[] {
  return rising(knowledge.readOpen(scope.clues).flatMap(({ cells }) => cells))
    .flatMap((cell) => [true, false].flatMap((isMine) => refute(knowledge, scope, cell, isMine)))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, 1);
}

/** A count rests on every mine found so far, which late in a game takes dozens of steps. */
function shortened(deductions: readonly Deduction[], plain: ReadonlySet<Deduction>): Conclusion[] {
  const steps = deductions.map(({ step }) => step);
  const early = steps.filter((_, index) => plain.has(deductions[index]));
  if (!steps.some(usesTotal) || early.length <= MOST_STEPS_BEFORE_COUNT) return steps;
  const known: Conclusion = {
    rule: "known",
    numbers: rising(early.flatMap(numbersOf)),
    mines: rising(early.flatMap(({ mines }) => mines)),
    safe: rising(early.flatMap(({ safe }) => safe)),
  };
  return [known, ...steps.filter((_, index) => !plain.has(deductions[index]))];
}

const rising = (cells: readonly number[]): number[] => [...new Set(cells)].sort((a, b) => a - b);
