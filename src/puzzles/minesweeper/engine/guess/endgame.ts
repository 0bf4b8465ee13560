// Perfect play, by trying every order of moves against every minefield.
import { seededRandom } from "../../../../common/random";
import { ifAffordable, type Budget } from "../count/budget";
import type { VisibleBoard } from "../position";
import { listMinefields, MINED } from "./minefields";

const MOST_MINEFIELDS = 4000;
const MOST_CELLS = 200;

/**
 * The move that wins the most minefields, in a position that has `minefields` of them and no cell that is certainly safe.
 * Undefined when there are too many to search.
 */
export function perfectMove(position: VisibleBoard, minefields: number, budget: Budget): number | undefined {
  if (minefields > MOST_MINEFIELDS || position.unknown.length > MOST_CELLS) return undefined;
  return ifAffordable(() => {
    const search = new Search(listMinefields(position, minefields, budget), minefields, budget);
    search.wins(0, minefields, [...position.unknown.keys()], 0);
    return position.unknown[search.choice];
  });
}

// A place is an index into the unknown cells. A move is `mines << PLACE_BITS | place`, so the safest sorts first.
const PLACE_BITS = 8;
const PLACE_MASK = (1 << PLACE_BITS) - 1;
const STEPS_FOR_VISIT = 100;
/** A random 40-bit key for each minefield. Their sum names a set of minefields. */
const keys: number[] = [];
const keySource = seededRandom(0);

class Search {
  /** The move chosen by the latest call of `wins` to return. */
  choice = 0;
  /** The minefields. Each set under search is a stretch of this list, sorted in place into its subsets. */
  private readonly order: Uint16Array;
  private readonly spare: Uint16Array;
  /** By the sum of a set's keys: its wins, or a limit on them, negated. */
  private readonly known = new Map<number, number>();

  constructor(
    private readonly shown: Uint8Array[],
    minefields: number,
    private readonly budget: Budget,
  ) {
    this.order = new Uint16Array(minefields).map((_, minefield) => minefield);
    this.spare = new Uint16Array(minefields);
    while (keys.length < minefields) keys.push(keySource.below(2 ** 20) * 2 ** 20 + keySource.below(2 ** 20));
  }

  /**
   * How many of the minefields from `start` to `end` can be won, when only the `places` can still tell them apart.
   * An answer that is not above `floor` is only an upper limit.
   */
  wins(start: number, end: number, places: number[], floor: number): number {
    const { order, shown } = this;
    const size = end - start;
    if (size <= floor) return size;
    let key = 0;
    for (let index = start; index < end; index++) key += keys[order[index]];
    const known = this.known.get(key);
    if (known !== undefined && (known > 0 || -known <= floor)) return Math.abs(known);
    this.budget.spend(STEPS_FOR_VISIT + size * places.length);

    // A dead cell shows the same number whenever it is safe. It can wait, since opening it teaches nothing.
    const living: number[] = [];
    const moves: number[] = [];
    let free = -1;
    for (let at = 0; at < places.length; at++) {
      const values = shown[places[at]];
      let seen = 0;
      let mines = 0;
      for (let index = start; index < end; index++) {
        const value = values[order[index]];
        seen |= 1 << value;
        // 1 for MINED and 0 for any number, without a branch that would often be mispredicted.
        mines += (value + 16 - MINED) >> 4;
      }
      seen &= ~(1 << MINED);
      if ((seen & (seen - 1)) === 0) continue;
      if (mines === 0) {
        free = places[at];
        while (++at < places.length) living.push(places[at]);
      } else {
        living.push(places[at]);
        insertInOrder(moves, (mines << PLACE_BITS) | places[at]);
      }
    }

    // Any one minefield can be won, by playing as if it were the true one.
    let best = 1;
    let choice = places[0];
    if (free >= 0) best = this.winsAfter(free, start, end, living, floor);
    else {
      for (const move of moves) {
        const safe = size - (move >> PLACE_BITS);
        const bar = Math.max(best, floor);
        const wins = safe <= bar ? safe : this.winsAfter(move & PLACE_MASK, start, end, living, bar);
        if (wins > best) [best, choice] = [wins, move & PLACE_MASK];
        if (safe <= bar) break;
      }
    }
    this.known.set(key, best > floor ? best : -best);
    this.choice = choice;
    return best;
  }

  /** Opens a place: sorts the stretch by what it shows there, and adds up the wins. `floor` is as in `wins`. */
  private winsAfter(place: number, start: number, end: number, places: number[], floor: number): number {
    const { order, spare } = this;
    const values = this.shown[place];
    const ends = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    for (let index = start; index < end; index++) ends[values[(spare[index] = order[index])]]++;
    let limit = end - start - ends[MINED];
    for (let value = 0, at = start; value <= MINED; value++) {
      const size = ends[value];
      ends[value] = at;
      at += size;
    }
    for (let index = start; index < end; index++) order[ends[values[spare[index]]]++] = spare[index];
    this.budget.spend(3 * (end - start));

    for (let value = 0, from = start; value < MINED && limit > floor; from = ends[value++]) {
      const size = ends[value] - from;
      if (size > 1) limit += this.wins(from, ends[value], places, floor - (limit - size)) - size;
    }
    return limit;
  }
}

function insertInOrder(list: number[], item: number): void {
  let at = list.length;
  for (; at > 0 && list[at - 1] > item; at--) list[at] = list[at - 1];
  list[at] = item;
}
