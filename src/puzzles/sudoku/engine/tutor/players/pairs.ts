// Patterns of cells that have the same two candidates: the remote pair and the W-Wing.

import type { CandidateGrid } from "../board";
import { digitsOf, sizeOf } from "../masks";
import type { OnStep } from "../rung";
import { makeStep, type Mark, type Step } from "../step";
import { weakLink } from "../wings";
import { Shortlist } from "./shortlist";

export const REMOTE_PAIR = 4.0;
export const W_WING = 4.4;

const LONGEST_REMOTE_PAIR = 12;

function cellsByPair(board: CandidateGrid): Map<number, number[]> {
  const byPair = new Map<number, number[]>();
  board.candidates.forEach((pair, cell) => {
    if (sizeOf(pair) === 2) byPair.set(pair, [...(byPair.get(pair) ?? []), cell]);
  });
  return byPair;
}

export function listRemotePairs(board: CandidateGrid, visit: OnStep): void {
  const shortlist = new Shortlist();
  for (const [pair, cells] of cellsByPair(board)) {
    if (cells.length < 4) continue;
    const digits = digitsOf(pair);
    const extend = (chain: number[], before: Mark[]): void => {
      const last = chain[chain.length - 1];
      const eliminations = [...before];
      // Cells an odd number of steps apart differ. Neighbours are a naked pair, which is another technique.
      for (let at = chain.length - 4; at >= 0; at -= 2) {
        for (const mark of digits.flatMap((digit) => board.marksSeeing([last, chain[at]], digit))) {
          const isKnown = eliminations.some(({ cell, digit }) => cell === mark.cell && digit === mark.digit);
          if (!isKnown) eliminations.push(mark);
        }
      }
      shortlist.offer(eliminations, chain.length, () => remotePair(board, chain, digits, eliminations));
      if (chain.length === LONGEST_REMOTE_PAIR) return;
      for (const next of cells) {
        if (board.geometry.sees(last, next) && !chain.includes(next)) extend([...chain, next], eliminations);
      }
    };
    for (const start of cells) extend([start], []);
  }
  shortlist.forEach(visit);
}

function remotePair(board: CandidateGrid, cells: number[], digits: number[], eliminations: Mark[]): Step {
  return makeStep({
    technique: "remote-pair",
    rating: REMOTE_PAIR,
    eliminations,
    focus: { units: board.geometry.boxesOf(cells) },
    cells,
    candidates: board.marksIn(cells),
    links: cells.slice(1).map((cell, at) => weakLink(cells[at], cell, digits[at % 2])),
    groups: [0, 1].map((side) => cells.map((cell, at) => ({ cell, digit: digits[(at + side) % 2] }))),
    proof: { kind: "remote-pair", digits },
  });
}

export function listWWings(board: CandidateGrid, visit: OnStep): void {
  const { geometry } = board;
  for (const [pair, cells] of cellsByPair(board)) {
    const wings = cells.flatMap((one) =>
      cells.filter((other) => one !== other && !geometry.sees(one, other)).map((other) => [one, other]),
    );
    for (const ends of wings) {
      for (const [digit, bridge] of [digitsOf(pair), digitsOf(pair).reverse()]) {
        const eliminations = board.marksSeeing(ends, digit);
        if (eliminations.length === 0) continue;
        for (const unit of geometry.boxesThenLines) {
          if (sizeOf(board.placesOf(unit, bridge)) !== 2) continue;
          const through = board.cellsFor(unit, bridge);
          if (!through.every((cell, at) => geometry.sees(cell, ends[at]) && !ends.includes(cell))) continue;
          const [from, to] = through.map((cell) => ({ cell, digit: bridge }));
          visit(
            makeStep({
              technique: "w-wing",
              rating: W_WING,
              eliminations,
              focus: { units: geometry.boxesOf(ends) },
              units: [unit],
              cells: [...ends, ...through],
              candidates: [...board.marksIn(ends), from, to],
              links: [
                weakLink(ends[0], from.cell, bridge),
                { from, to, strong: true },
                weakLink(to.cell, ends[1], bridge),
              ],
              proof: { kind: "w-wing", digit, bridge, unit, ends, through },
            }),
          );
        }
      }
    }
  }
}
