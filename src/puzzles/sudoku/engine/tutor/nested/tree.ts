import type { Inference, Mark, Step } from "../step";

export interface InnerStep {
  step: Step;
  /** It holds in its outer step's position without these candidates, which the outer chain has denied by then. */
  denied: Mark[];
}

export function chainsOf({ proof }: Step): Inference[][] {
  if (proof.kind === "cases") return proof.chains;
  return proof.kind === "contradiction" ? [proof.chain] : [];
}

/** Denials that share an inner step are all told at the first of them. */
export function beginsStep(inference: Inference): inference is Inference & { step: Step } {
  const first = inference.step?.eliminations[0];
  return first?.cell === inference.cell && first.digit === inference.digit;
}

/** The steps one level down in a proof, in the order in which its words number them from 1. */
export function innerSteps(outer: Step): InnerStep[] {
  return chainsOf(outer).flatMap((chain) =>
    chain.filter(beginsStep).map(({ step, causes }) => ({
      step,
      denied: causes.map((cause) => ({ cell: chain[cause].cell, digit: chain[cause].digit })),
    })),
  );
}
