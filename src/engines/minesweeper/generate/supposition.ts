// The step beyond pairs that makes a board deep: suppose the opposite of a cell, and follow single numbers to a
// contradiction. The coach argues in the same way, so it can explain such a board.
import { OPENED, type Sweeper, UNKNOWN } from "./sweeper";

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

/** Only the opposite of the truth can fail, so only that is tried. */
function oppositeFails(sweeper: Sweeper, first: number): boolean {
  const { states, neighbours, room, need, mined } = sweeper;
  // Each cell supposed, and 1 where it is supposed to be a mine.
  const supposed = new Map([[first, mined[first] ^ 1]]);
  const counted: [cell: number, mine: number][] = [];
  const count = (cell: number, mine: number, change: 1 | -1): void => {
    for (const other of neighbours[cell]) {
      room[other] += change;
      need[other] += change * mine;
    }
  };
  let fails = false;
  for (const [cell, mine] of supposed) {
    if (fails || counted.length === MOST_CELLS_SUPPOSED) break;
    count(cell, mine, -1);
    counted.push([cell, mine]);
    for (const number of neighbours[cell]) {
      if (states[number] !== OPENED) continue;
      // A need below zero wraps round to 255.
      fails ||= need[number] > room[number];
      if (need[number] !== 0 && need[number] !== room[number]) continue;
      for (const other of neighbours[number]) {
        if (states[other] === UNKNOWN && !supposed.has(other)) supposed.set(other, Math.sign(need[number]));
      }
    }
  }
  for (const [cell, mine] of counted) count(cell, mine, 1);
  sweeper.work += 2 * counted.length;
  return fails;
}

/** Whether one number accounts for all the mines or safe cells that are left, which is a way round the deep step. */
export function isEndgame({ states, room, need, unknownMines, unknownSafe }: Sweeper): boolean {
  if (Math.min(unknownMines, unknownSafe) > 8) return false;
  return states.some(
    (state, cell) =>
      state === OPENED && (need[cell] === unknownMines || room[cell] - need[cell] === unknownSafe),
  );
}
