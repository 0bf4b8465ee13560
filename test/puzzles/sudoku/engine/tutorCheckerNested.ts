// Checks a nested chain one statement at a time, and each inner step in the position that its causes leave.

import assert from "node:assert/strict";
import type { Inference, Mark, Step } from "../../../../src/puzzles/sudoku/engine/tutor/step";
import type { PencilMarks } from "./tutorChecker";

const same = (a: Mark, b: Mark) => a.cell === b.cell && a.digit === b.digit;

/** Also a dynamic chain that ends in a contradiction, which is far quicker to check this way than by a search. */
export const isNested = ({ technique, proof }: Step) =>
  technique === "nested-forcing-chain" ||
  technique === "dynamic-forcing-chain-plus" ||
  (technique === "dynamic-forcing-chain" && proof.kind === "contradiction");

export function checkNested(marks: PencilMarks, { proof, placements, eliminations }: Step) {
  const results = [
    ...placements.map((mark) => ({ ...mark, holds: true })),
    ...eliminations.map((mark) => ({ ...mark, holds: false })),
  ];
  if (proof.kind === "contradiction") {
    const { chain } = proof;
    checkChain(marks, chain);
    const last = chain.at(-1)!;
    assert(
      chain.some((each) => same(each, last) && each.holds !== last.holds),
      "there is no contradiction",
    );
    assert(
      results.every((each) => same(each, chain[0]) && each.holds !== chain[0].holds),
      "result is unproved",
    );
    return;
  }
  assert(proof.kind === "cases");
  const [[first]] = proof.chains;
  const options = proof.unit === undefined ? marks.inCell(first.cell) : marks.inUnit(proof.unit, first.digit);
  for (const option of options) {
    assert(
      proof.chains.some(([start]) => start.holds && same(start, option)),
      "a case is left out",
    );
  }
  for (const chain of proof.chains) {
    checkChain(marks, chain);
    const last = chain.at(-1)!;
    assert(
      results.every((each) => same(each, last) && each.holds === last.holds),
      "result is unproved",
    );
  }
}

function checkChain(marks: PencilMarks, chain: Inference[]) {
  chain.forEach((inference, index) => {
    if (index === 0) return;
    assert(
      inference.causes.every((cause) => cause < index),
      "a cause comes after its effect",
    );
    const causes = inference.causes.map((cause) => chain[cause]);
    const position = marks.without(causes.filter(({ holds }) => !holds));
    const { cell, digit, holds, unit, step } = inference;
    if (holds) {
      const left = unit === undefined ? position.inCell(cell) : position.inUnit(unit, digit);
      assert(left.length === 1 && same(left[0], inference), "assertion is not forced");
    } else if (step) {
      // Under a false assumption, a solution need not be unique, or exist.
      assert(
        !["trial", "unique-loop", "hidden-rectangle", "bug"].includes(step.proof.kind),
        "inner step is no proof",
      );
      assert(
        step.eliminations.some((mark) => same(mark, inference)),
        "inner step shows something else",
      );
      position.check(step);
    } else {
      assert(
        causes.some((cause) => cause.holds && marks.clash(cause, inference)),
        "denial has no cause",
      );
    }
  });
}
