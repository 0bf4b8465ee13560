// Moves a few mines so that a stuck game can go on. The idea is from Simon Tatham's Mines.
import type { Random } from "../../../../common/random";
import { KNOWN_MINE, KNOWN_SAFE, UNKNOWN, type Sweeper } from "./sweeper";

/** Makes one number's unknown neighbours all safe or all mines. False when the mines have nowhere to go. */
export function repair(sweeper: Sweeper, spared: readonly number[], random: Random): boolean {
  const { states, room, need, mined, neighbours } = sweeper;
  const find = (suits: (cell: number) => boolean): number => findCell(sweeper, random, suits);
  const touchesOpened = (cell: number): boolean =>
    neighbours[cell].some((other) => states[other] === KNOWN_SAFE);

  const number = find((cell) => states[cell] === KNOWN_SAFE && room[cell] > 0);
  let changing: number[];
  if (number >= 0) {
    // Emptying alone would sweep the mines into the last corner to be solved.
    const fill = random.below(room[number]) < need[number];
    changing = neighbours[number].filter(
      (cell) => states[cell] === UNKNOWN && mined[cell] === (fill ? 0 : 1),
    );
  } else {
    // Mines wall off all that is left, so one of them has to go.
    changing = [find((cell) => states[cell] === KNOWN_MINE && room[cell] > 0 && touchesOpened(cell))];
    if (changing[0] < 0) changing = [find((cell) => states[cell] === KNOWN_MINE && touchesOpened(cell))];
    if (changing[0] < 0) return false;
  }

  const kept = number >= 0 ? [...spared, number, ...neighbours[number]] : spared;
  for (const cell of changing) {
    const fits = (other: number): boolean => mined[other] !== mined[cell] && !kept.includes(other);
    // The less that the play so far has seen of the other cell, the less of that play is undone.
    let other = find((other) => states[other] === UNKNOWN && fits(other) && !touchesOpened(other));
    if (other < 0) other = find((other) => states[other] === UNKNOWN && fits(other));
    if (other < 0) other = find(fits);
    if (other < 0) return false;
    sweeper.toggle(cell);
    sweeper.toggle(other);
  }
  return true;
}

const RANDOM_PROBES = 30;
const WORK_FOR_PROBES = 10;

/** A random cell that `suits`, or -1. */
function findCell(sweeper: Sweeper, random: Random, suits: (cell: number) => boolean): number {
  const cells = sweeper.states.length;
  sweeper.work += WORK_FOR_PROBES;
  for (let probe = 0; probe < RANDOM_PROBES; probe++) {
    const cell = random.below(cells);
    if (suits(cell)) return cell;
  }
  sweeper.work += cells >> 3;
  const found: number[] = [];
  for (let cell = 0; cell < cells; cell++) if (suits(cell)) found.push(cell);
  return found.length > 0 ? found[random.below(found.length)] : -1;
}
