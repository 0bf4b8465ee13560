// The article's recursive opening, one line at a time, so that it can be watched. A game opens by `flood`.
import type { SteppedSearch, SearchState } from "../../../common/lesson/search";
import { type Coordinates, type Size, coordinatesOf } from "./board";
import { type Minefield, countsOf } from "./minefield";

export interface OpeningSetup {
  readonly size: Size;
  readonly minefield: Minefield;
  /** A safe cell. */
  readonly start: number;
  /** The experiment: a cell that is already open is opened again. */
  readonly withoutCheck: boolean;
}

/** It may lie off the board. `called` counts the neighbours that it has called. */
interface Call extends Coordinates {
  called: number;
}

/** A try is a call. */
export interface OpeningState extends SearchState {
  event: "start" | "call" | "seen" | "outside" | "open" | "number" | "back" | "done" | "overflow";
  readonly isOpen: boolean[];
  readonly stack: Call[];
}

/** Stands for the limit that any real stack has. */
export const MOST_CALLS = 200;

/** In reading order, as the article has them. */
const AROUND = [-1, 0, 1].flatMap((down) =>
  [-1, 0, 1].flatMap((right) => (down === 0 && right === 0 ? [] : [{ down, right }])),
);

export const openingStart = ({ minefield }: OpeningSetup): OpeningState => ({
  tries: 0,
  depth: 0,
  status: "searching",
  event: "start",
  isOpen: Array.from(minefield, () => false),
  stack: [],
});

export const cellAt = ({ width, height }: Size, { row, column }: Coordinates): number | undefined =>
  row >= 0 && row < height && column >= 0 && column < width ? row * width + column : undefined;

export class OpeningSearch implements SteppedSearch<OpeningState> {
  private readonly counts: Uint8Array;

  constructor(
    private readonly setup: OpeningSetup,
    readonly state: OpeningState = openingStart(setup),
  ) {
    this.counts = countsOf(setup.size, setup.minefield);
  }

  step(): void {
    const { state, setup } = this;
    if (state.status === "ended") return;
    if (state.event === "start") return this.call(coordinatesOf(setup.size, setup.start));
    const cell = cellAt(setup.size, state.stack[state.depth]);
    if (state.event !== "call" && state.event !== "open") this.returnToCaller();
    else if (cell === undefined) state.event = "outside";
    else if (state.event === "open") {
      if (this.counts[cell] > 0) state.event = "number";
      else this.callNextNeighbour();
    } else if (state.isOpen[cell] && !setup.withoutCheck) state.event = "seen";
    else {
      state.isOpen[cell] = true;
      state.event = "open";
    }
  }

  private call(at: Coordinates): void {
    const { state } = this;
    if (state.stack.length === MOST_CALLS) return this.end("overflow");
    state.depth = state.stack.push({ ...at, called: 0 }) - 1;
    state.tries++;
    state.event = "call";
  }

  private returnToCaller(): void {
    const { state } = this;
    state.stack.pop();
    if (state.stack.length === 0) return this.end("done");
    state.depth--;
    this.callNextNeighbour();
  }

  private callNextNeighbour(): void {
    const caller = this.state.stack[this.state.depth];
    if (caller.called === AROUND.length) {
      this.state.event = "back";
      return;
    }
    const { down, right } = AROUND[caller.called++];
    this.call({ row: caller.row + down, column: caller.column + right });
  }

  private end(event: "done" | "overflow"): void {
    this.state.event = event;
    this.state.status = "ended";
  }
}
