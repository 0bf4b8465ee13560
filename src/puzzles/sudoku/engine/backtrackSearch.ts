// The original macro's recursive search, one line at a time.
import type { SteppedSearch, SearchState } from "../../../common/lesson/search";
import { seededRandom } from "../../../common/random";
import { brokenCagesIn, brokenConditionsIn } from "./conflicts";
import type { Puzzle } from "./puzzle";
import { type Shape, trustedShapeOf } from "./shape";
import { countBits } from "./solver/bits";

export const BACKTRACK_ORDERS = ["course", "rows", "fewest"] as const;
export type BacktrackOrder = (typeof BACKTRACK_ORDERS)[number];

/** What an experiment leaves out: the skip of a filled cell, the return after that skip, or the reset to 0. */
export type Omission = "skip" | "return" | "reset";

export interface BacktrackSetup {
  readonly puzzle: Puzzle;
  readonly order: BacktrackOrder;
  readonly offset?: number;
  readonly seed: number;
  readonly without?: Omission;
}

export interface BacktrackState extends SearchState {
  event: "start" | "try" | "clash" | "fits" | "skip" | "skip-back" | "back" | "solved" | "exhausted";
  cell: number;
  /** How many offsets have been drawn. */
  draws: number;
  hasGoneWrong: boolean;
  readonly digits: Uint8Array;
  // The stack. For each depth: its cell, its offset, and how many digits it has tried, which is 0 if it skipped.
  readonly path: Uint8Array;
  readonly offsets: Uint8Array;
  readonly tried: Uint8Array;
}

export function backtrackStart({ givens }: Puzzle): BacktrackState {
  const list = (): Uint8Array => new Uint8Array(givens.length);
  return {
    tries: 0,
    depth: 0,
    status: "searching",
    event: "start",
    cell: 0,
    draws: 0,
    hasGoneWrong: false,
    digits: Uint8Array.from(givens),
    path: list(),
    offsets: list(),
    tried: list(),
  };
}

/** The cell whose turn is the given one. It is its own inverse, so it also gives a cell's turn. */
export const cellInTurn = (order: "course" | "rows", size: number, turn: number): number =>
  order === "rows" ? turn : size * (turn % size) + Math.floor(turn / size);

/** The macro's 4. It reaches every digit only if it shares no factor with the size. */
const strideFor = (size: number): number => (size % 2 === 1 ? 4 : size === 10 ? 7 : 5);

/** MurmurHash3's finalizer. With it the nth draw needs no generator's state, only n. */
function scramble(bits: number): number {
  let mixed = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 2;
}

/** It trusts its puzzle. */
export class BacktrackSearch implements SteppedSearch<BacktrackState> {
  private readonly shape: Shape;
  private readonly size: number;
  private readonly stride: number;
  private readonly salt: number;
  private readonly peers: Uint8Array[];
  private readonly cellsInTurn?: Uint8Array;
  private readonly hasFurtherRules: boolean;

  constructor(
    private readonly setup: BacktrackSetup,
    readonly state: BacktrackState = backtrackStart(setup.puzzle),
  ) {
    const { puzzle, order, seed } = setup;
    const shape = (this.shape = trustedShapeOf(puzzle));
    this.size = shape.size;
    this.stride = strideFor(shape.size);
    this.salt = seededRandom(seed).below(2 ** 32) | 0;
    this.peers = shape.peers.map((cells) => Uint8Array.from(cells));
    this.cellsInTurn =
      order === "fewest" ? undefined : state.path.map((_, turn) => cellInTurn(order, shape.size, turn));
    this.hasFurtherRules = shape.cages.length + shape.conditions.length > 0 || !!puzzle.candidates;
  }

  /** An experiment pauses where it first goes wrong: it writes over a given, or skips a cell that is none. */
  step(): void {
    const { state, setup } = this;
    if (state.status === "paused") state.status = "searching";
    this.runLine();
    if (!setup.without || state.hasGoneWrong) return;
    state.hasGoneWrong = state.event === (setup.puzzle.givens[state.cell] > 0 ? "try" : "skip");
    if (state.hasGoneWrong) state.status = "paused";
  }

  private runLine(): void {
    const { state } = this;
    switch (state.event) {
      case "try":
        state.event = this.clashes() ? "clash" : "fits";
        return;
      case "clash":
        return this.tryNextDigit();
      case "fits":
      case "skip":
        return this.call(state.depth + 1);
      case "back":
      case "skip-back":
        return this.returnToCaller();
      case "start":
        return this.call(0);
    }
  }

  private call(depth: number): void {
    const { state, cellsInTurn } = this;
    const cell = !cellsInTurn ? this.tightestBlank() : depth < cellsInTurn.length ? cellsInTurn[depth] : -1;
    if (cell < 0) return this.end("solved");
    state.depth = depth;
    state.cell = state.path[depth] = cell;
    state.tried[depth] = 0;
    // As in the macro, any digit passes for a given. That is why the reset matters.
    if (state.digits[cell] > 0 && this.setup.without !== "skip") state.event = "skip";
    else this.tryFirstDigit();
  }

  private returnToCaller(): void {
    const { state } = this;
    if (state.depth === 0) return this.end("exhausted");
    state.cell = state.path[--state.depth];
    if (state.tried[state.depth] > 0) this.tryNextDigit();
    else if (this.setup.without === "return") this.tryFirstDigit();
    else state.event = "skip-back";
  }

  private tryFirstDigit(): void {
    const { state } = this;
    state.offsets[state.depth] = this.setup.offset ?? scramble((this.salt + state.draws++) | 0) % this.size;
    this.tryNextDigit();
  }

  private tryNextDigit(): void {
    const { state, size } = this;
    const { depth, cell, digits, tried } = state;
    if (tried[depth] < size) {
      digits[cell] = ((state.offsets[depth] + this.stride * ++tried[depth]) % size) + 1;
      state.tries++;
      state.event = "try";
      return;
    }
    if (this.setup.without !== "reset") digits[cell] = 0;
    state.event = "back";
  }

  private end(event: "solved" | "exhausted"): void {
    this.state.event = event;
    this.state.status = "ended";
  }

  private clashes(): boolean {
    const { cell, digits } = this.state;
    const peers = this.peers[cell];
    const digit = digits[cell];
    for (let at = 0; at < peers.length; at++) if (digits[peers[at]] === digit) return true;
    return (
      this.hasFurtherRules &&
      (this.setup.puzzle.candidates?.[cell].includes(digit) === false ||
        brokenCagesIn(this.shape, digits).length > 0 ||
        brokenConditionsIn(this.shape, digits).length > 0)
    );
  }

  /** The first blank that sees the most different digits, or -1. */
  private tightestBlank(): number {
    const { digits } = this.state;
    let best = -1;
    let most = 0;
    for (let cell = 0; cell < digits.length; cell++) {
      if (digits[cell] > 0) continue;
      const peers = this.peers[cell];
      let seen = 1;
      for (let at = 0; at < peers.length; at++) seen |= 1 << digits[peers[at]];
      const count = countBits(seen);
      if (count <= most) continue;
      best = cell;
      most = count;
    }
    return best;
  }
}
