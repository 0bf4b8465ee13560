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

/** The steps one level down in a proof, in the order in which its words number them from 1. */
export function innerSteps(outer: Step): InnerStep[] {
  return chainsOf(outer).flatMap((chain) =>
    chain.flatMap(({ step, causes }) =>
      step
        ? { step, denied: causes.map((cause) => ({ cell: chain[cause].cell, digit: chain[cause].digit })) }
        : [],
    ),
  );
}
