// Unique rectangles and loops: cells that would let two digits swap if they held nothing else.

import type { CandidateGrid } from "./board";
import { type Escaped, escapesBy, extentOf } from "./escapes";
import { digitsOf, isSingle, lowestIndex, sizeOf } from "./masks";
import type { OnStep } from "./rung";
import { makeStep, type Step } from "./step";

/** All that a 9×9 has room for. */
const LONGEST_LOOP = 18;

export function findUniqueLoop(board: CandidateGrid): Step | undefined {
  let best: Step | undefined;
  listUniqueLoops(board, (step) => {
    if (!best || orderOf(step) < orderOf(best)) best = step;
  });
  return best;
}

export function listUniqueLoops(board: CandidateGrid, visit: OnStep): void {
  for (const start of board.geometry.cells) {
    if (!board.isBivalue(start)) continue;
    const pair = board.candidates[start];
    forEachLoop(board, start, (loop) => {
      const exits = loop
        .map((cell) => ({ cell, extras: board.candidates[cell] & ~pair }))
        .filter(({ extras }) => extras !== 0)
        .sort((a, b) => a.cell - b.cell);
      for (const escaped of escapesBy(board, exits)) visit(loopStep(board, loop, pair, escaped));
    });
  }
}

const orderOf = ({ rating, proof }: Step): number =>
  100 * rating + ("escape" in proof ? proof.escape.type : 0);

/**
 * Grows sets of cells in two colours, one for each digit, until every unit that they touch has one cell of
 * each. At most two cells may have extra candidates, unless all have the same one.
 */
function forEachLoop(board: CandidateGrid, start: number, visit: (loop: number[]) => void): void {
  const { candidates } = board;
  const { lineMask, areaMask } = board.geometry;
  const pair = candidates[start];
  // A loop is found once, from its first cell without extras.
  const pool = board.geometry.cells.filter((cell) =>
    candidates[cell] === pair ? cell > start : (candidates[cell] & pair) === pair,
  );
  const loop = [start];
  // The lines and the boxes that have a cell of each colour.
  const lines = [lineMask[start], 0];
  const boxes = [areaMask[start], 0];
  const toggle = (cell: number, colour: number): void => {
    lines[colour] ^= lineMask[cell];
    boxes[colour] ^= areaMask[cell];
  };
  const grow = (exits: number, extras: number): void => {
    const isLineOpen = lines[0] !== lines[1];
    const touched = isLineOpen ? lines : boxes;
    if (touched[0] === touched[1]) return visit(loop);
    if (loop.length === LONGEST_LOOP) return;
    const unitsOf = isLineOpen ? lineMask : areaMask;
    const unit = 1 << lowestIndex(touched[0] ^ touched[1]);
    const colour = (touched[1] & unit) !== 0 ? 0 : 1;
    for (const cell of pool) {
      if ((unitsOf[cell] & unit) === 0 || loop.includes(cell)) continue;
      if (((lineMask[cell] & lines[colour]) | (areaMask[cell] & boxes[colour])) !== 0) continue;
      const own = candidates[cell] & ~pair;
      const nowExits = exits + Number(own !== 0);
      if (nowExits > 2 && !isSingle(extras | own)) continue;
      loop.push(cell);
      toggle(cell, colour);
      grow(nowExits, extras | own);
      toggle(cell, colour);
      loop.pop();
    }
  };
  grow(0, 0);
}

function extraTenths(board: CandidateGrid, length: number, { escape }: Escaped): number {
  const forLength = length >= 10 ? 5 : (length - 4) / 2;
  if (escape.type !== 3) return forLength;
  // A large naked set is rated as the small hidden set that the rest of its unit makes.
  const size = escape.digits.length;
  return forLength + Math.min(size, sizeOf(board.missing[escape.unit]) - size) - 1;
}

export function loopStep(board: CandidateGrid, loop: number[], pair: number, escaped: Escaped): Step {
  const { escape, eliminations } = escaped;
  const { units, partners } = extentOf(escape);
  const cells = [...loop].sort((a, b) => a - b);
  return makeStep({
    technique: loop.length === 4 ? "unique-rectangle" : "unique-loop",
    rating: 4.5 + extraTenths(board, loop.length, escaped) / 10,
    eliminations,
    focus: { units: board.geometry.boxesOf(cells) },
    units,
    cells,
    candidates: [...board.marksIn(cells, pair), ...board.marksIn(partners)],
    proof: { kind: "unique-loop", digits: digitsOf(pair), escape },
  });
}
