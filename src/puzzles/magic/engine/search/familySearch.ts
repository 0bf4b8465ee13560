import type { SquareKind } from "../kinds";
import { squareOf } from "../square";
import { frenicleOrdering, rotationsAndReflections, type SquareSymmetry, wrappingShifts } from "../symmetry";
import { DiagonalSearch } from "./diagonalSearch";
import { type Ascending, planSearch } from "./plan";

interface Family {
  readonly symmetries: SquareSymmetry[];
  /** Holds for one square of each family. Without it, that square has 1 at the top left, so those come first. */
  readonly ordering?: Ascending[];
}

/** Orders of the rows of a square of order 4 that keep it magic, if its columns take the same order. */
const EXCHANGES = ["0123", "0213", "1032", "1302"].map((rows) =>
  squareOf(4, (row, column) => 4 * Number(rows[row]) + Number(rows[column])).flat(),
);

function familyOf(order: number, kind: SquareKind): Family {
  if (kind === "pandiagonal" || kind === "most-perfect") return { symmetries: wrappingShifts(order) };
  const turns = rotationsAndReflections(order);
  if (order !== 4) return { symmetries: turns, ordering: frenicleOrdering(order) };
  // These 32 can bring any diagonal cell to the top left, and then swap the ends of two pairs.
  return {
    symmetries: EXCHANGES.flatMap((exchange) => turns.map((turn) => turn.map((cell) => exchange[cell]))),
    ordering: [...[5, 10, 15, 3, 6, 9, 12].map((cell): Ascending => [0, cell]), [5, 10], [3, 12]],
  };
}

/**
 * Gives what `DiagonalSearch` does, in the same order, for a kind with few squares: it searches for one square of
 * each family and derives the others by symmetry.
 */
export class FamilySearch {
  readonly cells: Int32Array;
  private readonly symmetries: SquareSymmetry[];
  private readonly heads: number[][] = [];
  /** One for each square, sorted: its chosen cells as digits, and last which image of which head it is. */
  private readonly keys: Float64Array;
  private next = 0;

  constructor(
    order: number,
    kind: SquareKind,
    private readonly ascending: readonly Ascending[],
  ) {
    const size = order * order;
    const { symmetries, ordering } = familyOf(order, kind);
    const steps = planSearch(order, kind, ordering ?? []);
    const search = new DiagonalSearch(size, steps);
    while (search.advance() && (ordering || search.cells[0] === 1)) this.heads.push(Array.from(search.cells));

    this.cells = new Int32Array(size);
    this.symmetries = symmetries;
    this.keys = new Float64Array(this.heads.length * this.symmetries.length);
    let index = 0;
    for (const head of this.heads) {
      for (const symmetry of this.symmetries) {
        let digits = 0;
        for (const { cell } of steps) digits = digits * size + head[symmetry[cell]] - 1;
        this.keys[index] = digits * this.keys.length + index++;
      }
    }
    this.keys.sort();
  }

  advance(): boolean {
    const { cells, keys, symmetries } = this;
    while (this.next < keys.length) {
      const index = (keys[this.next++] % keys.length) | 0;
      const head = this.heads[Math.floor(index / symmetries.length)];
      const symmetry = symmetries[index % symmetries.length];
      for (let cell = 0; cell < cells.length; cell++) cells[cell] = head[symmetry[cell]];
      if (this.ascending.every(([smaller, larger]) => cells[smaller] < cells[larger])) return true;
    }
    return false;
  }
}
