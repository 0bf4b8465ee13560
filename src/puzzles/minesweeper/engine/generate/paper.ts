// Minesweeper for paper, where nothing can be opened: some numbers are printed, and they alone decide every other cell.
import type { Random } from "../../../../common/random";
import { neighboursOf } from "../board";
import { Budget } from "../count/budget";
import type { Clue } from "../position";
import { refute } from "../reasoning/deepRules";
import { type Deduction, Knowledge } from "../reasoning/knowledge";
import { pairs, singles } from "../reasoning/plainRules";

/** One number at a time; also two that overlap; also a supposition that fails. */
export const PAPER_LEVELS = ["easy", "medium", "hard"] as const;
export type PaperLevel = (typeof PAPER_LEVELS)[number];

/** Row by row. `null` is a cell that may hold a mine. */
export type PaperClues = readonly (number | null)[];

const MINES_TO_CELLS = 0.26;
/** Nobody follows a supposition further than this with a pencil. */
const LONGEST_SUPPOSITION = 4;

export function cluesOf(numbers: PaperClues): Clue[] {
  const side = Math.sqrt(numbers.length);
  const neighbours = neighboursOf({ width: side, height: side });
  return numbers.flatMap((need, cell) =>
    need === null ? [] : { cell, need, cells: neighbours[cell].filter((near) => numbers[near] === null) },
  );
}

/** Each step is forced, so a puzzle that they finish has one answer. The total of mines is never needed. */
function isSolvable(numbers: PaperClues, level: PaperLevel): boolean {
  const side = Math.sqrt(numbers.length);
  const clues = cluesOf(numbers);
  const unknown = [...numbers.keys()].filter((cell) => numbers[cell] === null);
  const position = { width: side, height: side, unknown, clues, mines: 0 };
  const knowledge = new Knowledge();
  const supposition = (cells: Iterable<number>, open: readonly Clue[]): Deduction[] => {
    const scope = { position, clues: open, usesTotal: false, budget: new Budget(Infinity) };
    for (const cell of cells) {
      for (const isMine of [true, false]) {
        const [found] = refute(knowledge, scope, cell, isMine);
        if (found?.step.rule === "suppose" && found.step.steps.length <= LONGEST_SUPPOSITION) return [found];
      }
    }
    return [];
  };
  for (let open = clues; ;) {
    const readings = knowledge.readOpen(open);
    const cells = new Set(readings.map(({ cell }) => cell));
    open = open.filter(({ cell }) => cells.has(cell));
    const hasLearnt =
      knowledge.learn(singles(knowledge, readings)) ||
      (level !== "easy" && knowledge.learn(pairs(knowledge, readings, position))) ||
      (level === "hard" &&
        knowledge.learn(supposition(new Set(readings.flatMap(({ cells }) => cells)), open)));
    if (!hasLearnt) return knowledge.facts.size === unknown.length;
  }
}

/** It needs the reasoning of its level, and none above. `mined` has a 1 for each mine. */
export function paperPuzzle(
  side: number,
  level: PaperLevel,
  random: Random,
): { numbers: PaperClues; mined: number[] } {
  const neighbours = neighboursOf({ width: side, height: side });
  const mines = Math.round(neighbours.length * MINES_TO_CELLS);
  const easier = PAPER_LEVELS[PAPER_LEVELS.indexOf(level) - 1];
  for (;;) {
    const mined = random.shuffle(neighbours.map((_, cell): number => (cell < mines ? 1 : 0)));
    const numbers = neighbours.map((around, cell) =>
      mined[cell] ? null : around.filter((near) => mined[near]).length,
    );
    if (!isSolvable(numbers, level)) continue;
    // A 0 gives much away, so those go first.
    const order = random
      .shuffle([...numbers.keys()])
      .sort((a, b) => Number(numbers[b] === 0) - Number(numbers[a] === 0));
    for (const cell of order) {
      const number = numbers[cell];
      if (number === null) continue;
      numbers[cell] = null;
      if (!isSolvable(numbers, level)) numbers[cell] = number;
    }
    if (!easier || !isSolvable(numbers, easier)) return { numbers, mined };
  }
}
