// A game that is played by typing into its cells.
import type { Untimed } from "../rules";

/** A `Cell` is what one cell says, row by row. Whatever else a game holds, such as colours, is only saved. */
export interface SheetView<State, Move, Cell> {
  draw(state: State): readonly Cell[];
  /**
   * The moves that a person has made by turning `shown` into `found`, in which a cell that cannot be read is undefined.
   * It is a conflict where no moves could, as when rows have been inserted.
   */
  edits(shown: readonly Cell[], found: readonly (Cell | undefined)[]): Untimed<Move>[] | "conflict";
  isSame(one: Cell, other: Cell): boolean;
}

export interface CellChange<Cell> {
  readonly cell: number;
  readonly value: Cell;
}

/** Tells what a person has typed from what the game has written, although a write may fail at any point. */
export class TypedCells<State, Move, Cell> {
  constructor(
    private readonly view: SheetView<State, Move, Cell>,
    /** The cells as they were last read or written. */
    public seen: readonly Cell[],
    /** What was sent to cells without Excel saying that it arrived. */
    public sent: readonly CellChange<Cell>[] = [],
  ) {}

  /** The moves since the last look. The game cannot write the cells that are `fixed`, so it follows what they show. */
  take(
    state: State,
    found: readonly (Cell | undefined)[],
    fixed: readonly number[] = [],
  ): Untimed<Move>[] | "conflict" {
    const { view } = this;
    const drawn = view.draw(state);
    const hasArrived = ({ cell, value }: CellChange<Cell>): boolean => {
      const there = found[cell];
      return there !== undefined && view.isSame(there, value);
    };
    const arrived = this.sent.filter(hasArrived);
    const shown = this.seen.map((seen, cell) =>
      fixed.includes(cell) ? drawn[cell] : (arrived.find((sent) => sent.cell === cell)?.value ?? seen),
    );
    const moves = view.edits(shown, found);
    if (moves === "conflict") return moves;
    this.seen = this.seen.map((seen, cell) => found[cell] ?? seen);
    this.sent = this.sent.filter((sent) => !arrived.includes(sent));
    return moves;
  }

  /** What the cells lack of `state`. */
  changesFor(state: State, fixed: readonly number[] = []): CellChange<Cell>[] {
    return this.view
      .draw(state)
      .flatMap((value, cell) =>
        this.view.isSame(value, this.seen[cell]) || fixed.includes(cell) ? [] : [{ cell, value }],
      );
  }

  sending(changes: readonly CellChange<Cell>[]): void {
    this.sent = [...this.sent, ...changes];
  }

  arrived(changes: readonly CellChange<Cell>[]): void {
    this.seen = this.seen.map((seen, cell) => changes.find((sent) => sent.cell === cell)?.value ?? seen);
    // Excel takes batches in order, so what was sent before has arrived or never will.
    this.sent = [];
  }
}
