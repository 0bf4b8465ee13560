// The step beyond pairs that makes a board deep: suppose the opposite of a cell, and follow single numbers to a
// contradiction. The coach argues in the same way, so it can explain such a board.
import { MAX_SIDE } from "../board";
import { KNOWN_SAFE, type Sweeper, UNKNOWN } from "./sweeper";

/** A person loses the thread of a longer argument. */
const MOST_CELLS_SUPPOSED = 24;

/** An unknown cell beside a stuck number that a supposition decides. */
export function provedBySupposition(sweeper: Sweeper): number | undefined {
  const { stuck, states, neighbours } = sweeper;
  const tried = new Set<number>();
  for (const number of stuck) {
    for (const cell of neighbours[number]) {
      if (states[cell] !== UNKNOWN || tried.has(cell)) continue;
      tried.add(cell);
      if (oppositeFails(sweeper, cell)) return cell;
    }
    stuck.delete(number);
  }
  return undefined;
}

// Shared between calls, and left blank by each: a board takes thousands of suppositions.
const isSupposed = new Uint8Array(MAX_SIDE * MAX_SIDE);
const supposedMines = new Uint8Array(MAX_SIDE * MAX_SIDE);

/** Only the opposite of the truth can fail, so only that is tried. */
function oppositeFails(sweeper: Sweeper, first: number): boolean {
  const { states, neighbours, room, need, mined } = sweeper;
  const cells = [first];
  isSupposed[first] = 1;
  supposedMines[first] = mined[first] ^ 1;
  let fails = false;
  let counted = 0;
  for (; !fails && counted < Math.min(cells.length, MOST_CELLS_SUPPOSED); counted++) {
    const cell = cells[counted];
    for (const number of neighbours[cell]) {
      if (states[number] !== KNOWN_SAFE) continue;
      room[number]--;
      need[number] -= supposedMines[cell];
      // A need below zero wraps round to 255.
      fails ||= need[number] > room[number];
      if (room[number] === 0 || (need[number] !== 0 && need[number] !== room[number])) continue;
      for (const other of neighbours[number]) {
        if (states[other] !== UNKNOWN || isSupposed[other]) continue;
        isSupposed[other] = 1;
        supposedMines[other] = Math.sign(need[number]);
        cells.push(other);
      }
    }
  }
  for (let index = 0; index < counted; index++) {
    for (const number of neighbours[cells[index]]) {
      if (states[number] !== KNOWN_SAFE) continue;
      room[number]++;
      need[number] += supposedMines[cells[index]];
    }
  }
  for (const cell of cells) isSupposed[cell] = 0;
  sweeper.work += counted;
  return fails;
}

/** Whether one number accounts for all the mines or safe cells that are left, which is a way round the deep step. */
export function isEndgame({ states, room, need, unknownMines, unknownSafe }: Sweeper): boolean {
  if (Math.min(unknownMines, unknownSafe) > 8) return false;
  return states.some(
    (state, cell) =>
      state === KNOWN_SAFE && (need[cell] === unknownMines || room[cell] - need[cell] === unknownSafe),
  );
}
