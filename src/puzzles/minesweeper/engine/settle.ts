// The deductions that need one number at a time. They are cheap, and they cut a frontier into small regions.
import { MAX_SIDE } from "./board";
import type { Clue, VisibleBoard } from "./position";

export interface Findings {
  /** In the order found, so the plainest come first. */
  readonly safe: number[];
  readonly mined: number[];
}

export interface Settled extends Findings {
  /** What the clues still say about the other cells. */
  readonly clues: Clue[];
}

const SAFE = 1;
const MINED = 2;
// Shared between calls, and left blank by each: looking ahead settles a few clues very many times.
const marks = new Uint8Array(MAX_SIDE * MAX_SIDE);

/** Follows `given` and every clue that is full or empty. Undefined when the clues contradict each other. */
export function settle(clues: readonly Clue[], given?: Findings): Settled | undefined {
  const safe = given ? [...given.safe] : [];
  const mined = given ? [...given.mined] : [];
  for (const cell of safe) marks[cell] = SAFE;
  for (const cell of mined) marks[cell] = MINED;
  let open: Clue[] | undefined = clues as Clue[];
  for (let found = -1; open && found < safe.length + mined.length;) {
    found = safe.length + mined.length;
    open = sweep(open, safe, mined);
  }
  for (const cell of safe) marks[cell] = 0;
  for (const cell of mined) marks[cell] = 0;
  return open && { safe, mined, clues: open };
}

/** The position without its settled cells. */
export function remainder(position: VisibleBoard, { safe, mined, clues }: Settled): VisibleBoard {
  for (const cell of safe) marks[cell] = SAFE;
  for (const cell of mined) marks[cell] = MINED;
  const unknown = position.unknown.filter((cell) => marks[cell] === 0);
  for (const cell of safe) marks[cell] = 0;
  for (const cell of mined) marks[cell] = 0;
  const { width, height } = position;
  return { width, height, unknown, mines: position.mines - mined.length, clues };
}

function sweep(clues: readonly Clue[], safe: number[], mined: number[]): Clue[] | undefined {
  const open: Clue[] = [];
  for (const clue of clues) {
    let { need } = clue;
    let room = 0;
    for (const cell of clue.cells) {
      if (marks[cell] === 0) room++;
      else if (marks[cell] === MINED) need--;
    }
    if (need < 0 || need > room) return undefined;
    if (need === 0 || need === room) {
      for (const cell of clue.cells) {
        if (marks[cell] !== 0) continue;
        marks[cell] = need === 0 ? SAFE : MINED;
        (need === 0 ? safe : mined).push(cell);
      }
    } else if (room === clue.cells.length) open.push(clue);
    else open.push({ cell: clue.cell, need, cells: clue.cells.filter((cell) => marks[cell] === 0) });
  }
  return open;
}
