// Counts the paths through a region's diagram, apart for each number of mines.
import type { Arithmetic } from "./arithmetic";
import type { Budget } from "./budget";
import { diagramOf, MINE_BITS, MINE_MASK, type Diagram } from "./diagram";
import type { Region } from "./regions";

// A count can fill 20 MB, and a few of those left as garbage would be most of the memory in use. So a region with
// more than MOST_KEPT numbers counts into a shared list, and counts again if another has used it since.
const MOST_KEPT = 50_000;
let shared: { paths: number[]; owner?: Fillings } = { paths: [] };
// Reused by every call of `risks`, since it is as large as the count itself.
let scratch: number[] = [];

export class Fillings {
  /** The fewest mines that fit the region. */
  readonly fewest: number;
  /** The number of fillings with `fewest` mines, with one more, and so on. Empty when none fits. */
  readonly ways: number[];
  private readonly diagram: Diagram;
  /** For each node, the fewest mines on a path to it. */
  private readonly least: number[];
  /** Where each node's stretch of `paths` starts. A dead end has an empty one. */
  private readonly starts: number[];
  /** The length of `paths`. */
  private readonly stored: number;
  private kept?: number[];

  constructor(
    readonly region: Region,
    private readonly arithmetic: Arithmetic,
    budget: Budget,
  ) {
    this.diagram = diagramOf(region, budget);
    const { least, starts } = measure(this.diagram);
    this.least = least;
    this.starts = starts;
    this.stored = starts[starts.length - 1];
    budget.spend(2 * this.stored);
    this.fewest = least[least.length - 1];
    this.ways = this.paths().slice(starts[starts.length - 2], this.stored);
  }

  /** About how many steps `risks` takes. */
  get size(): number {
    return this.stored + this.diagram.edges.length;
  }

  /**
   * For each box, the chance that one of its cells is a mine. `outside` weighs each entry of `ways` by the
   * number of minefields of the rest of the board that go with it.
   */
  risks(outside: number[]): number[] {
    const { arithmetic, least, starts, stored } = this;
    const { layers, firstEdge, edges } = this.diagram;
    const paths = this.paths();
    if (scratch.length < stored) scratch = arithmetic.zeros(stored);
    // Laid out like `paths`: the weight of all the ways to go on from each node.
    const onward = scratch;
    for (let index = 0; index < stored; index++) onward[index] = arithmetic.zero;
    for (let index = 0; index < outside.length; index++) {
      onward[stored - outside.length + index] = outside[index];
    }
    const risks = arithmetic.zeros(this.region.boxes.length);
    for (let layer = risks.length - 1; layer >= 0; layer--) {
      const size = this.region.boxes[layer].cells.length;
      let mined = arithmetic.zero;
      let safe = arithmetic.zero;
      for (let node = layers[layer]; node < layers[layer + 1]; node++) {
        const length = starts[node + 1] - starts[node];
        for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
          const next = edges[edge] >> MINE_BITS;
          if (starts[next] === starts[next + 1]) continue;
          const mines = edges[edge] & MINE_MASK;
          const at = starts[next] + least[node] + mines - least[next];
          arithmetic.addScaled(onward, starts[node], onward, at, length, arithmetic.choose(size, mines));
          const through = arithmetic.dot(paths, starts[node], onward, at, length);
          if (mines > 0) {
            mined = arithmetic.plus(mined, arithmetic.times(through, arithmetic.choose(size - 1, mines - 1)));
          }
          if (mines < size) {
            safe = arithmetic.plus(safe, arithmetic.times(through, arithmetic.choose(size - 1, mines)));
          }
        }
      }
      risks[layer] = riskOf(arithmetic, mined, safe);
    }
    return risks;
  }

  /** For each node, the number of paths to it with `least` mines, with one more, and so on. */
  private paths(): number[] {
    const { arithmetic, stored } = this;
    if (stored <= MOST_KEPT) return (this.kept ??= this.countPaths(arithmetic.zeros(stored)));
    if (shared.owner !== this) {
      const list =
        shared.paths.length < stored
          ? arithmetic.zeros(stored)
          : shared.paths.fill(arithmetic.zero, 0, stored);
      shared = { paths: this.countPaths(list), owner: this };
    }
    return shared.paths;
  }

  private countPaths(paths: number[]): number[] {
    const { arithmetic, least, starts } = this;
    const { layers, firstEdge, edges } = this.diagram;
    if (this.stored === 0) return paths;
    paths[0] = arithmetic.one;
    this.region.boxes.forEach(({ cells }, layer) => {
      for (let node = layers[layer]; node < layers[layer + 1]; node++) {
        const length = starts[node + 1] - starts[node];
        for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
          const next = edges[edge] >> MINE_BITS;
          if (starts[next] === starts[next + 1]) continue;
          const mines = edges[edge] & MINE_MASK;
          const at = starts[next] + least[node] + mines - least[next];
          arithmetic.addScaled(
            paths,
            at,
            paths,
            starts[node],
            length,
            arithmetic.choose(cells.length, mines),
          );
        }
      }
    });
    return paths;
  }
}

/** The share of minefields that are `mined`. Rounding never turns a doubt into 0 or 1. */
export function riskOf(arithmetic: Arithmetic, mined: number, safe: number): number {
  if (mined === arithmetic.zero) return 0;
  if (safe === arithmetic.zero) return 1;
  const risk = arithmetic.ratio(mined, arithmetic.plus(mined, safe));
  return Math.min(Math.max(risk, Number.MIN_VALUE), 1 - Number.EPSILON / 2);
}

const UNREACHED = 1 << 20;

/** Finds the range of mines on the paths to each node, and gives a stretch to each node that leads to the end. */
function measure({ layers, firstEdge, edges }: Diagram): { least: number[]; starts: number[] } {
  const nodes = firstEdge.length - 1;
  const least = new Array<number>(nodes).fill(UNREACHED);
  const most = new Array<number>(nodes).fill(0);
  least[0] = 0;
  for (let node = 0; node < nodes; node++) {
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
      const next = edges[edge] >> MINE_BITS;
      const mines = edges[edge] & MINE_MASK;
      least[next] = Math.min(least[next], least[node] + mines);
      most[next] = Math.max(most[next], most[node] + mines);
    }
  }
  const starts = new Array<number>(nodes + 1).fill(0);
  for (let node = nodes - 1; node >= 0; node--) {
    let alive = node === layers[layers.length - 1];
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1] && !alive; edge++) {
      alive = starts[(edges[edge] >> MINE_BITS) + 1] > 0;
    }
    if (alive) starts[node + 1] = most[node] - least[node] + 1;
  }
  for (let node = 0; node < nodes; node++) starts[node + 1] += starts[node];
  return { least, starts };
}
