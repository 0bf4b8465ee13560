// The article's plain search, one try at a time, so that it can be watched.
import { linesOfSquare, linesThroughCells, listOf, normalSum, sumOf } from "../square";
import { cellOrder } from "./cellOrder";

export const CELL_ORDERS = ["diagonals", "rows"] as const;
export type CellOrder = (typeof CELL_ORDERS)[number];

/** The search as its last try left it. */
export interface Trace {
  /** Row by row; 0 is empty. */
  readonly cells: readonly number[];
  readonly tries: number;
  /** The magic squares found so far. */
  readonly found: number;
  /** Where the last number went. */
  readonly cell?: number;
  /** The line that it completed with another sum. */
  readonly wrongLine?: readonly number[];
  readonly state: "searching" | "found" | "exhausted";
}

/** Puts the smallest untried number into the next cell, and turns back as soon as a line is full and its sum is wrong. */
export class TracedSearch {
  private readonly sum: number;
  private readonly path: number[];
  /** For each place on the path, the lines that are full once its cell is. */
  private readonly completed: number[][][];
  private readonly cells: number[];
  private readonly isUsed: boolean[];
  /** The place on the path of the last try. */
  private depth = -1;
  private wrongLine?: number[];
  private state: Trace["state"] = "searching";
  private tries = 0;
  private found = 0;

  constructor(order: number, by: CellOrder) {
    const places = by === "diagonals" ? cellOrder(order).flat() : listOf(order * order, (cell) => cell);
    const [lines, through] = [linesOfSquare(order), linesThroughCells(order)];
    this.sum = normalSum(order);
    this.path = places.map((_, place) => places.indexOf(place));
    this.completed = this.path.map((cell, place) =>
      through[cell]
        .map((line) => lines[line])
        .filter((line) => line.every((other) => places[other] <= place)),
    );
    this.cells = places.map(() => 0);
    this.isUsed = listOf(places.length + 1, () => false);
  }

  /** Makes up to `tries` tries, and stops early at a magic square. */
  advance(tries: number): void {
    for (let left = tries; left > 0 && this.state !== "exhausted"; left--) {
      this.tryNext();
      if (this.state === "found") return;
    }
  }

  get trace(): Trace {
    const { tries, found, wrongLine, state } = this;
    return { cells: [...this.cells], tries, found, cell: this.path[this.depth], wrongLine, state };
  }

  private tryNext(): void {
    const { cells, isUsed, path } = this;
    if (!this.wrongLine && this.state === "searching") this.depth++;
    for (; this.depth >= 0; this.depth--) {
      const cell = path[this.depth];
      isUsed[cells[cell]] = false;
      const number = isUsed.indexOf(false, cells[cell] + 1);
      cells[cell] = Math.max(0, number);
      if (number < 0) continue;
      isUsed[number] = true;
      this.tries++;
      this.wrongLine = this.completed[this.depth].find(
        (line) => sumOf(line.map((own) => cells[own])) !== this.sum,
      );
      this.state = !this.wrongLine && this.depth === path.length - 1 ? "found" : "searching";
      if (this.state === "found") this.found++;
      return;
    }
    this.wrongLine = undefined;
    this.state = "exhausted";
  }
}
