// Judges a game's moves by what the player could see when they made them.
import { neighboursOf } from "./board";
import { apply, type Game, type GameState, type Move } from "./game";
import { viewOf } from "./picture";
import { readView } from "./position";
import { COVERED, statusOf } from "./rules";
import { settle } from "./settle";
import { surveyOf } from "./survey";

/** A move that opened a cell which was not certainly safe. */
export interface RiskTaken {
  /** Its index in the game's moves. */
  readonly move: number;
  /** "missed" where a safe move was there to be played instead. */
  readonly kind: "guess" | "missed";
  /** The cell opened, or the riskiest that a chord opened. */
  readonly cell: number;
  readonly risk: number;
  /** False when `risk` is an estimate. Then a safe move may have been there after all. */
  readonly exact: boolean;
  /** The cells that were certainly safe. */
  readonly safe: readonly number[];
}

/** The first opening is not judged. */
export function risksTaken({ start, moves }: Game): RiskTaken[] {
  const taken: RiskTaken[] = [];
  // A cell that was certainly safe stays so, and most moves need no counting.
  const proved = new Set<number>();
  const isProved = (cell: number): boolean => proved.has(cell);
  let state = start;
  for (const [index, move] of moves.entries()) {
    const before = state;
    state = apply(before, move);
    const cells = state === before || statusOf(before) !== "playing" ? [] : openedBy(move, before);
    if (cells.every(isProved)) continue;
    const position = readView(viewOf(before), before.mines);
    for (const cell of settle(position.clues)?.safe ?? []) proved.add(cell);
    if (cells.every(isProved)) continue;
    const { risks, safe, tally } = surveyOf(position);
    for (const cell of safe) proved.add(cell);
    if (cells.every(isProved)) continue;
    const cell = cells.reduce((worst, other) => (risks[other] > risks[worst] ? other : worst));
    const kind = safe.length > 0 ? "missed" : "guess";
    taken.push({ move: index, kind, cell, risk: risks[cell], exact: tally !== undefined, safe });
  }
  return taken;
}

function openedBy(move: Move, before: GameState): number[] {
  if (move.kind === "open") return [move.cell];
  if (move.kind !== "chord") return [];
  return neighboursOf(before)[move.cell].filter((cell) => before.cover[cell] === COVERED);
}
