// Every way to fill a region, as paths through a layered graph. Each layer decides one box. Two partial fillings
// meet in one node when the half-filled clues hold the same numbers of mines, so a long frontier stays narrow.
import type { Budget } from "./budget";
import type { Region } from "./regions";

export interface Diagram {
  /** The first node of each layer. The layer after the last box holds the end node, if any filling fits. */
  readonly layers: number[];
  /** The first edge of each node, and then the number of edges. */
  readonly firstEdge: Int32Array;
  /** `node << MINE_BITS | mines`: where the edge leads, and how many mines it puts in the box. */
  readonly edges: Int32Array;
}

export const MINE_BITS = 4;
export const MINE_MASK = (1 << MINE_BITS) - 1;

// A state gives each half-filled clue a slot of 4 bits, for its mines so far; 7 slots keep a word a small integer.
const SLOTS_IN_WORD = 7;
// Dearer than a step of arithmetic, because an edge and its node hold more memory.
const STEPS_FOR_EDGE = 8;

class IntList {
  items = new Int32Array(256);
  length = 0;

  push(item: number): void {
    if (this.length === this.items.length) {
      const longer = new Int32Array(2 * this.length);
      longer.set(this.items);
      this.items = longer;
    }
    this.items[this.length++] = item;
  }
}

/** Numbers the distinct states of one layer. */
class StateSet {
  /** The states, one after another. */
  readonly list = new IntList();
  size = 0;
  private table = new Int32Array(256);
  private bits = 0;

  clear(most: number): void {
    this.size = this.list.length = 0;
    this.bits = 32 - Math.clz32(most + (most >> 2) + 1);
    const size = 1 << this.bits;
    if (this.table.length < size) this.table = new Int32Array(size);
    for (let index = 0; index < size; index++) this.table[index] = 0;
  }

  add(state: number[]): number {
    const { list, table, bits } = this;
    const words = state.length;
    let hash = 0;
    for (let word = 0; word < words; word++) hash = Math.imul(hash ^ (hash >>> 15) ^ state[word], 0x9e3779b1);
    for (let index = hash >>> (32 - bits); ; index = (index + 1) & ((1 << bits) - 1)) {
      if (table[index] === 0) {
        for (let word = 0; word < words; word++) list.push(state[word]);
        table[index] = ++this.size;
        return this.size - 1;
      }
      const at = (table[index] - 1) * words;
      let same = 0;
      while (same < words && list.items[at + same] === state[same]) same++;
      if (same === words) return table[index] - 1;
    }
  }
}

// Reused by every call, so that a count which runs out of budget leaves no garbage to pile up.
const firstEdge = new IntList();
const edges = new IntList();
const stateSets = [new StateSet(), new StateSet()];

export function diagramOf(region: Region, budget: Budget): Diagram {
  const { slots, words } = assignSlots(region);
  const room = region.clues.map((clue) => clue.cells.length);
  const layers = [0];
  const state = new Array<number>(words).fill(0);
  firstEdge.length = edges.length = 0;
  let current = stateSets[0];
  current.clear(1);
  current.add(state);
  for (const { cells, clues } of region.boxes) {
    for (const clue of clues) room[clue] -= cells.length;
    const nextLayer = firstEdge.length + current.size;
    const next = stateSets[layers.length % 2];
    next.clear(current.size * (cells.length + 1));
    const states = current.list.items;
    for (let at = 0; at < current.list.length; at += words) {
      firstEdge.push(edges.length);
      let fewest = 0;
      let most = cells.length;
      for (const clue of clues) {
        const placed = (states[at + wordOf(slots[clue])] >> shiftOf(slots[clue])) & MINE_MASK;
        const missing = region.clues[clue].need - placed;
        most = Math.min(most, missing);
        fewest = Math.max(fewest, missing - room[clue]);
      }
      for (let mines = fewest; mines <= most; mines++) {
        for (let word = 0; word < words; word++) state[word] = states[at + word];
        for (const clue of clues) {
          // A finished clue leaves its slot at 0 for the next.
          const change = room[clue] > 0 ? mines : mines - region.clues[clue].need;
          state[wordOf(slots[clue])] += change << shiftOf(slots[clue]);
        }
        edges.push(((nextLayer + next.add(state)) << MINE_BITS) | mines);
        budget.spend(STEPS_FOR_EDGE + words);
      }
    }
    layers.push(nextLayer);
    current = next;
  }
  if (current.size > 0) firstEdge.push(edges.length);
  firstEdge.push(edges.length);
  return {
    layers,
    firstEdge: firstEdge.items.slice(0, firstEdge.length),
    edges: edges.items.slice(0, edges.length),
  };
}

const wordOf = (slot: number): number => (slot / SLOTS_IN_WORD) | 0;
const shiftOf = (slot: number): number => (slot % SLOTS_IN_WORD) * MINE_BITS;

function assignSlots({ clues, boxes }: Region): { slots: number[]; words: number } {
  const slots = clues.map(() => -1);
  const room = clues.map((clue) => clue.cells.length);
  const free: number[] = [];
  let used = 0;
  for (const box of boxes) {
    for (const clue of box.clues) if (slots[clue] < 0) slots[clue] = free.pop() ?? used++;
    for (const clue of box.clues) if ((room[clue] -= box.cells.length) === 0) free.push(slots[clue]);
  }
  return { slots, words: Math.ceil(used / SLOTS_IN_WORD) };
}
