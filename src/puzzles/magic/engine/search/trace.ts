// The article's plain search, one line at a time, so that it can be watched.
import type { SteppedSearch, SearchState } from "../../../../common/lesson/search";
import { linesOfSquare, linesThroughCells, listOf, normalSum } from "../square";
import { cellOrder } from "./cellOrder";

export const CELL_ORDERS = ["diagonals", "rows"] as const;
export type CellOrder = (typeof CELL_ORDERS)[number];

export interface TraceSetup {
  readonly order: number;
  readonly by: CellOrder;
}

export interface Trace extends SearchState {
  event: "start" | "try" | "clash" | "fits" | "back" | "found" | "exhausted";
  /** Row by row; 0 is empty. */
  readonly cells: number[];
  /** A bit for each number in them. */
  used: number;
  /** The magic squares found so far. */
  found: number;
  /** After a clash, the line that is full and has another sum. */
  wrongLine: readonly number[] | undefined;
}

export const traceStart = (order: number): Trace => ({
  tries: 0,
  depth: 0,
  status: "searching",
  event: "start",
  cells: listOf(order * order, () => 0),
  used: 0,
  found: 0,
  wrongLine: undefined,
});

/** When each cell's turn comes, from 0. */
export const turnsOf = ({ order, by }: TraceSetup): number[] =>
  by === "diagonals" ? cellOrder(order).flat() : listOf(order * order, (cell) => cell);

/** Puts the smallest untried number into the next cell, and turns back as soon as a line is full and its sum is wrong. */
export class TracedSearch implements SteppedSearch<Trace> {
  private readonly sum: number;
  private readonly path: number[];
  /** For each place on the path, the lines that are full once its cell is. */
  private readonly completed: number[][][];

  constructor(
    setup: TraceSetup,
    readonly state: Trace = traceStart(setup.order),
  ) {
    const turns = turnsOf(setup);
    const [lines, through] = [linesOfSquare(setup.order), linesThroughCells(setup.order)];
    this.sum = normalSum(setup.order);
    this.path = turns.map((_, turn) => turns.indexOf(turn));
    this.completed = this.path.map((cell, turn) =>
      through[cell].map((line) => lines[line]).filter((line) => line.every((other) => turns[other] <= turn)),
    );
  }

  step(): void {
    const { state } = this;
    switch (state.event) {
      case "try":
        state.wrongLine = this.completed[state.depth].find(
          (line) => line.reduce((sum, cell) => sum + state.cells[cell], 0) !== this.sum,
        );
        state.event = state.wrongLine ? "clash" : "fits";
        return;
      case "fits":
        if (state.depth < this.path.length - 1) return this.tryNext(state.depth + 1);
        state.found++;
        state.event = "found";
        state.status = "paused";
        return;
      case "back":
        if (state.depth > 0) return this.tryNext(state.depth - 1);
        state.status = "ended";
        state.event = "exhausted";
        return;
      case "start":
      case "clash":
      case "found":
        return this.tryNext(state.depth);
    }
  }

  private tryNext(depth: number): void {
    const { state } = this;
    const { cells } = state;
    const cell = this.path[depth];
    state.depth = depth;
    state.status = "searching";
    state.wrongLine = undefined;
    state.used &= ~(1 << cells[cell]);
    let number = cells[cell] + 1;
    while (state.used & (1 << number)) number++;
    if (number > cells.length) {
      cells[cell] = 0;
      state.event = "back";
      return;
    }
    cells[cell] = number;
    state.used |= 1 << number;
    state.tries++;
    state.event = "try";
  }
}
