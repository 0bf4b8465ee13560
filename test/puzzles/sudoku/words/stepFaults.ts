import type { Step } from "../../../../src/puzzles/sudoku/engine";
import { plainShape } from "../../../../src/puzzles/sudoku/engine/shape";
import { sudokuSteps as en } from "../../../../src/puzzles/sudoku/words/en/steps";
import { sudokuSteps as ja } from "../../../../src/puzzles/sudoku/words/ja/steps";

const addressIn = (size: number) => (cell: number) =>
  `${"BCDEFGHIJKLMNOPQ"[cell % size]}${Math.floor(cell / size) + 3}`;
export const address = addressIn(9);
const addressesIn = (text: string) => [...new Set(text.match(/[B-Q]\d+/g))].sort().join();
const digitsIn = (text: string) => [
  ...new Set(text.match(/(?<![B-Q\d]|Case |場合 |この )\d+(?! [つ回か])/g)),
];
const MOST_IN_A_CELL = 32_767;

/** What is amiss in a step's words, in either language. */
export function faultsOf(step: Step, shape = plainShape()): string[] {
  const address = addressIn(shape.size);
  const [english, japanese] = [en, ja].map((words) => ({
    name: words.name(step),
    where: words.where(step, address, shape),
    reason: words.reason(step, address, shape),
  }));
  // Placing a digit goes without saying that the cell's other candidates fall.
  const results = step.placements.length > 0 ? step.placements : step.eliminations;
  const checks = {
    "has no gap": [english, japanese]
      .flatMap(Object.values)
      .every((text) => !/undefined|NaN|false\b(?!\. Either)|object|^$| {2}| [,.、。]/.test(text)),
    "is in sentences": [english.where, english.reason].every((text) => /^[A-Z\d].*\.$/.test(text)),
    "is in Japanese": [japanese.where, japanese.reason].every((text) => /^[^a-z]*。$/.test(text)),
    "names the same cells": (["where", "reason"] as const).every(
      (stage) => addressesIn(english[stage]) === addressesIn(japanese[stage]),
    ),
    "states each result": [english, japanese].every(({ reason }) =>
      results.every(
        ({ cell, digit }) =>
          reason.includes(address(cell)) && digitsIn(reason.replaceAll(" か ", "、")).includes(String(digit)),
      ),
    ),
    "fits in a cell": english.reason.length <= MOST_IN_A_CELL,
  };
  return Object.entries(checks).flatMap(([claim, holds]) =>
    holds ? [] : [`${claim}: ${english.reason} ${japanese.reason}`],
  );
}
