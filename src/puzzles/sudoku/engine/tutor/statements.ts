// What chains are made of. A statement says that a candidate is true or that it is false, and is packed in
// one number for speed: (cell * 16 + digit - 1) * 2, plus 1 if it says true.

import type { CandidateGrid } from "./board";
import { lowestDigit } from "./masks";
import type { Inference, Link, Mark, Step } from "./step";

/** More than any statement of the largest grid. */
export const STATEMENT_COUNT = 256 * 16 * 2;

/** More than any statement of this board. */
export const statementCountOf = ({ candidates }: CandidateGrid): number => candidates.length * 16 * 2;

export const denial = (cell: number, digit: number): number => (cell * 16 + digit - 1) * 2;
export const assertion = (cell: number, digit: number): number => denial(cell, digit) + 1;
export const opposite = (statement: number): number => statement ^ 1;
export const asserts = (statement: number): boolean => (statement & 1) === 1;
export const cellOfStatement = (statement: number): number => statement >> 5;
export const digitOf = (statement: number): number => ((statement >> 1) & 15) + 1;
export const markOf = (statement: number): Mark => ({
  cell: cellOfStatement(statement),
  digit: digitOf(statement),
});

/** An assertion for each candidate of the board. */
export function assertionsOf({ candidates }: CandidateGrid): number[] {
  const all: number[] = [];
  for (let cell = 0; cell < candidates.length; cell++) {
    for (let rest = candidates[cell]; rest !== 0; rest &= rest - 1)
      all.push(assertion(cell, lowestDigit(rest)));
  }
  return all;
}

/**
 * Of a statement and its opposite, the false one. Only that can lead to a contradiction, so knowing the
 * solution halves a search without changing what it finds.
 */
export const falseSide = (statement: number, solution: Uint8Array): number =>
  (solution[cellOfStatement(statement)] === digitOf(statement)) === asserts(statement)
    ? opposite(statement)
    : statement;

export function inferenceOf(statement: number, causes: number[], unit?: number): Inference {
  const inference = {
    cell: cellOfStatement(statement),
    digit: digitOf(statement),
    holds: asserts(statement),
    causes,
  };
  return unit === undefined ? inference : { ...inference, unit };
}

/** What the scale adds for a chain's number of statements: a tenth beyond 6, 8, 10, 14, 18, 26, 34 and so on. */
export function lengthTenths(statements: number): number {
  let tenths = 0;
  for (let limit = 4; statements - 2 > limit; tenths++)
    limit = tenths % 2 === 0 ? (limit * 3) / 2 : (limit * 4) / 3;
  return tenths;
}

/** What a step does once a statement is proved. */
export const outcomeOfStatement = (proved: number): Partial<Step> =>
  asserts(proved) ? { placements: [markOf(proved)] } : { eliminations: [markOf(proved)] };

/** The cells, candidates and links that show some chains. */
export function chainDiagramOf(chains: Inference[][]): Pick<Step, "cells" | "candidates" | "links"> {
  const candidates = new Map<number, Mark>();
  const links: Link[] = [];
  for (const chain of chains) {
    for (const { cell, digit, holds, causes } of chain) {
      candidates.set(denial(cell, digit), { cell, digit });
      for (const cause of causes) {
        links.push({
          from: { cell: chain[cause].cell, digit: chain[cause].digit },
          to: { cell, digit },
          strong: holds,
        });
      }
    }
  }
  const marks = [...candidates.values()];
  return { cells: [...new Set(marks.map(({ cell }) => cell))], candidates: marks, links };
}
