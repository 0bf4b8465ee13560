// Plays a known minefield by the logic that a person uses: one number, two overlapping numbers, and the last mines.
// Mines can be moved while it plays, so a minefield can be repaired where the play sticks.
import { neighboursOf, type Neighbours, type Size } from "../board";

export const UNKNOWN = 0;
export const KNOWN_SAFE = 1;
export const KNOWN_MINE = 2;

export class Sweeper {
  readonly neighbours: Neighbours;
  readonly states: Uint8Array;
  /** For each cell, how many unknown cells touch it, and how many of those are mines. */
  readonly room: Uint8Array;
  readonly need: Uint8Array;
  unknownSafe = 0;
  unknownMines = 0;
  /** Cells opened, flagged or looked at so far. */
  work = 0;
  /** The opened cells that have changed since they were last tried alone, and since they were tried in pairs. */
  private readonly singles: number[] = [];
  private readonly pairs: number[] = [];
  private readonly awaitsPairing: Uint8Array;
  /** The numbers that gave nothing in pairs, and have not been taken from here since. */
  readonly stuck = new Set<number>();

  /** `mined` has a 1 for each mine. */
  constructor(
    private readonly size: Size,
    readonly mined: Uint8Array,
  ) {
    this.neighbours = neighboursOf(size);
    this.states = new Uint8Array(mined.length);
    this.room = new Uint8Array(mined.length);
    this.need = new Uint8Array(mined.length);
    this.awaitsPairing = new Uint8Array(mined.length);
  }

  /** Covers the board and opens `start`. */
  begin(start: number): void {
    const { mined, neighbours, need, room } = this;
    this.states.fill(UNKNOWN);
    this.stuck.clear();
    need.fill(0);
    this.unknownMines = 0;
    for (let cell = 0; cell < mined.length; cell++) {
      room[cell] = neighbours[cell].length;
      if (mined[cell] === 0) continue;
      this.unknownMines++;
      for (const other of neighbours[cell]) need[other]++;
    }
    this.unknownSafe = mined.length - this.unknownMines;
    this.work += mined.length;
    this.resolve(start);
  }

  /** Plays until logic gives no more, and says whether that clears the board. */
  advance(): boolean {
    const { singles, pairs, room, need, awaitsPairing } = this;
    while (singles.length > 0 || pairs.length > 0) {
      const alone = singles.length > 0;
      const cell = (alone ? singles.pop() : pairs.pop()) as number;
      if (!alone) awaitsPairing[cell] = 0;
      if (room[cell] === 0 || this.states[cell] !== KNOWN_SAFE) continue;
      if (need[cell] === 0 || need[cell] === room[cell]) {
        for (const other of this.neighbours[cell]) this.resolve(other);
      } else if (!alone) this.tryPairs(cell);
      else if (awaitsPairing[cell] === 0) {
        awaitsPairing[cell] = 1;
        pairs.push(cell);
      }
    }
    return this.unknownSafe === 0 || this.unknownMines === 0;
  }

  /** Opens a safe cell or flags a mine. */
  resolve(cell: number): void {
    if (this.states[cell] !== UNKNOWN) return;
    this.states[cell] = this.mined[cell] ? KNOWN_MINE : KNOWN_SAFE;
    this.account(cell, -1);
    if (this.states[cell] === KNOWN_SAFE) this.singles.push(cell);
  }

  /** Adds or removes the mine in a cell, which becomes unknown. */
  toggle(cell: number): void {
    if (this.states[cell] === UNKNOWN) this.account(cell, -1);
    this.states[cell] = UNKNOWN;
    this.mined[cell] ^= 1;
    this.account(cell, 1);
  }

  /** Counts a cell into the unknown ones, or out of them. */
  private account(cell: number, change: 1 | -1): void {
    const { room, need, states } = this;
    const mines = this.mined[cell] * change;
    this.unknownMines += mines;
    this.unknownSafe += change - mines;
    this.work++;
    for (const other of this.neighbours[cell]) {
      room[other] += change;
      need[other] += mines;
      if (states[other] === KNOWN_SAFE && room[other] > 0) this.singles.push(other);
    }
  }

  /** When one number exceeds another by as many cells as it has to itself, those are mines and the other's are safe. */
  private tryPairs(cell: number): void {
    const { room, need, states, neighbours } = this;
    const { width, height } = this.size;
    const row = Math.floor(cell / width);
    const column = cell % width;
    this.work += 4;
    for (let r = Math.max(row - 2, 0); r <= Math.min(row + 2, height - 1); r++) {
      for (let c = Math.max(column - 2, 0); c <= Math.min(column + 2, width - 1); c++) {
        const other = r * width + c;
        if (states[other] !== KNOWN_SAFE || room[other] === 0 || other === cell) continue;
        let shared = 0;
        for (const near of neighbours[cell])
          if (states[near] === UNKNOWN && this.touch(near, other)) shared++;
        const excess = need[cell] - need[other];
        if (excess !== room[cell] - shared && -excess !== room[other] - shared) continue;
        if (room[cell] === shared && room[other] === shared) continue;
        for (const near of neighbours[cell]) if (!this.touch(near, other)) this.resolve(near);
        for (const near of neighbours[other]) if (!this.touch(near, cell)) this.resolve(near);
        this.singles.push(cell);
        return;
      }
    }
    this.stuck.add(cell);
  }

  private touch(a: number, b: number): boolean {
    const { width } = this.size;
    return Math.abs((a % width) - (b % width)) <= 1 && Math.abs(((a / width) | 0) - ((b / width) | 0)) <= 1;
  }
}
