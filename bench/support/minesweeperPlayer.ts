// A player for the benchmarks. It holds the minefield only to answer clicks: its own moves rest on the numbers shown.
import { neighboursOf, cutIntoRows, type Settings } from "../../src/puzzles/minesweeper/engine/board";
import type { Random } from "../../src/common/random";

const COVERED = "#".charCodeAt(0);
const ZERO = "0".charCodeAt(0);

/** A uniformly random minefield in which `start` is safe, though not always an opening. 1 is a mine. */
export function deal({ width, height, mines }: Settings, start: number, random: Random): Uint8Array {
  const mined = new Uint8Array(width * height);
  for (let laid = 0; laid < mines;) {
    const cell = random.below(mined.length);
    if (cell === start || mined[cell]) continue;
    mined[cell] = 1;
    laid++;
  }
  return mined;
}

export class Player {
  opened = 0;
  lost = false;
  private readonly shown: Buffer;
  private readonly flagged: Uint8Array;
  private readonly changed: number[] = [];

  constructor(
    private readonly settings: Settings,
    private readonly mined: Uint8Array,
  ) {
    this.shown = Buffer.alloc(mined.length, COVERED);
    this.flagged = new Uint8Array(mined.length);
  }

  get won(): boolean {
    return !this.lost && this.opened === this.mined.length - this.settings.mines;
  }

  get view(): string[] {
    return cutIntoRows(this.settings, this.shown.toString("latin1"));
  }

  /** Opens a cell, and then every cell that a single number shows to be safe. */
  play(cell: number): void {
    const { shown, flagged, changed } = this;
    const neighbours = neighboursOf(this.settings);
    this.open(cell);
    for (let number = changed.pop(); number !== undefined; number = changed.pop()) {
      let need = shown[number] - ZERO;
      let room = 0;
      for (const other of neighbours[number]) {
        if (flagged[other]) need--;
        else if (shown[other] === COVERED) room++;
      }
      if (room === 0 || (need > 0 && need < room)) continue;
      for (const other of neighbours[number]) {
        if (flagged[other] || shown[other] !== COVERED) continue;
        if (need === 0) this.open(other);
        else this.flag(other);
      }
    }
  }

  /** Opens one cell and no more. */
  open(cell: number): void {
    if (this.shown[cell] !== COVERED) throw new Error(`Cell ${cell} is already open`);
    if (this.mined[cell]) {
      this.lost = true;
      return;
    }
    const around = neighboursOf(this.settings)[cell];
    this.shown[cell] = around.reduce((digit, other) => digit + this.mined[other], ZERO);
    this.opened++;
    this.changed.push(cell);
    this.revisitAround(cell);
  }

  private flag(cell: number): void {
    this.flagged[cell] = 1;
    this.revisitAround(cell);
  }

  private revisitAround(cell: number): void {
    for (const other of neighboursOf(this.settings)[cell])
      if (this.shown[other] !== COVERED) this.changed.push(other);
  }
}
