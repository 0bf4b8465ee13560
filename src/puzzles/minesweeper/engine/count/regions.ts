// Cuts a frontier into regions that share no clue, and each region into boxes.
import { MAX_SIDE } from "../board";
import type { Clue } from "../position";

/** Cells that touch the same clues. Only the number of mines among them matters, not which cells hold them. */
export interface AlikeCells {
  readonly cells: number[];
  /** Indices into the region's clues. */
  readonly clues: number[];
}

export interface Region {
  readonly clues: Clue[];
  /** In an order that leaves few clues half filled at a time. */
  readonly boxes: AlikeCells[];
}

// For each cell, the number of its box. Shared between calls, and left blank by each.
const boxNumbers = new Int32Array(MAX_SIDE * MAX_SIDE);

export function regionsOf(clues: readonly Clue[]): Region[] {
  const boxes = boxesOf(clues);
  const boxesAt: number[][] = clues.map(() => []);
  boxes.forEach((box, index) => box.clues.forEach((clue) => boxesAt[clue].push(index)));
  const reached = clues.map(() => false);
  const places = clues.map(() => -1);
  const taken = boxes.map(() => false);

  /** The clue that a breadth-first walk meets last. It lies at one end of the region. */
  function farthestFrom(first: number): number {
    const queue = [first];
    reached[first] = true;
    for (const clue of queue) {
      for (const box of boxesAt[clue]) {
        for (const other of boxes[box].clues) {
          if (!reached[other]) queue.push(other);
          reached[other] = true;
        }
      }
    }
    return queue[queue.length - 1];
  }

  /** How many more clues would be half filled if `clue` were finished next. */
  function costOfFinishing(clue: number): number {
    let cost = 0;
    for (const box of boxesAt[clue]) {
      if (!taken[box]) for (const other of boxes[box].clues) if (places[other] < 0) cost++;
    }
    return cost;
  }

  function regionFrom(first: number): Region {
    const region: Region = { clues: [clues[first]], boxes: [] };
    places[first] = 0;
    const begun = [first];
    while (begun.length > 0) {
      let next = 0;
      for (let index = 0, least = Infinity; index < begun.length && least > 0; index++) {
        // Favouring older clues sweeps a wide region in one front, instead of tunnelling through it.
        const cost = costOfFinishing(begun[index]) * (begun.length + index);
        if (cost < least) [next, least] = [index, cost];
      }
      for (const index of boxesAt[begun.splice(next, 1)[0]]) {
        if (taken[index]) continue;
        taken[index] = true;
        for (const clue of boxes[index].clues) {
          if (places[clue] >= 0) continue;
          places[clue] = region.clues.push(clues[clue]) - 1;
          begun.push(clue);
        }
        region.boxes.push({
          cells: boxes[index].cells,
          clues: boxes[index].clues.map((clue) => places[clue]),
        });
      }
    }
    return region;
  }

  const regions: Region[] = [];
  for (let clue = 0; clue < clues.length; clue++)
    if (!reached[clue]) regions.push(regionFrom(farthestFrom(clue)));
  return regions;
}

/** Starts with all cells in one box, and lets each clue split off the cells that it touches. */
function boxesOf(clues: readonly Clue[]): AlikeCells[] {
  const parent = [0];
  const splitter = [-1];
  const child = [0];
  const cells: number[] = [];
  clues.forEach((clue, index) => {
    for (const cell of clue.cells) {
      const old = boxNumbers[cell];
      if (old === 0) cells.push(cell);
      if (splitter[child[old]] !== index) {
        child[old] = parent.push(old) - 1;
        splitter.push(index);
        child.push(0);
      }
      boxNumbers[cell] = child[old];
    }
  });
  const boxes: AlikeCells[] = [];
  const places = parent.map(() => -1);
  for (const cell of cells) {
    const number = boxNumbers[cell];
    boxNumbers[cell] = 0;
    if (places[number] >= 0) {
      boxes[places[number]].cells.push(cell);
      continue;
    }
    const touched: number[] = [];
    for (let step = number; step !== 0; step = parent[step]) touched.push(splitter[step]);
    places[number] = boxes.push({ cells: [cell], clues: touched }) - 1;
  }
  return boxes;
}
