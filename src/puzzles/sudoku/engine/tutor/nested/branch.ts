import { type Net, SPLITS_STRIDE } from "./net";

/** Why a statement holds. Its detail, in brackets, is stored beside it. */
export const Reason = {
  assumed: 0,
  /** (The assertion that denies it.) */
  rival: 1,
  /** (The split in which it is the last option.) */
  lastOption: 2,
  /** (The split whose options all deny it.) */
  locked: 3,
  /** (Two splits of two options each, which deny it either way round; see `pairOf`.) */
  pair: 4,
  /** (The sum that cannot be made with it.) */
  sum: 5,
  /** It denies itself by a chain without branches. This and the next two have no detail. */
  chain: 6,
  /** Every option of a split denies it by such a chain. */
  cases: 7,
  /** It leads to a contradiction. (The depth of the branch that shows it.) */
  contradiction: 8,
} as const;

export const UNREACHED = 0x7fff;

/** All that follows from one assumption, in the order in which it was found, up to the first contradiction. */
export class Branch {
  readonly trail: Int16Array;
  length = 0;
  /** Each statement's index in the trail, or `UNREACHED`. */
  readonly indexOf: Int16Array;
  /** By index in the trail, as are the next two. */
  readonly reasons: Uint8Array;
  readonly details: Int32Array;
  /** For a denial by more than singles: how long the trail was in the position that gave it. */
  readonly times: Int16Array;
  /** The set of candidates that are not denied. */
  readonly open: Int32Array;
  /** For each split, the number of its options whose denial has not been followed. */
  readonly left: Uint8Array;
  /** A statement that was reached together with its opposite, or -1. */
  clash = -1;
  /** The index of the assumption. What comes before it belongs to the branch that this one is nested in. */
  start = 0;
  /** Up to where in the trail each kind of pattern has been looked for, and the depth at which nothing follows. */
  readonly searched = { locked: 0, pairs: 0, sums: 0, depth: 0 };
  private followed = 0;

  constructor(readonly net: Net) {
    const { count, words, splitCount } = net;
    const most = count + 2;
    // One buffer, because making a typed array costs more than filling it.
    const buffer = new ArrayBuffer(4 * words + 9 * most + 4 * count + splitCount);
    this.open = new Int32Array(buffer, 0, words);
    this.details = new Int32Array(buffer, 4 * words, most);
    this.trail = new Int16Array(buffer, 4 * words + 4 * most, most);
    this.times = new Int16Array(buffer, 4 * words + 6 * most, most);
    this.indexOf = new Int16Array(buffer, 4 * words + 8 * most, 2 * count).fill(UNREACHED);
    this.reasons = new Uint8Array(buffer, 4 * words + 8 * most + 4 * count, most);
    this.left = new Uint8Array(buffer, 4 * words + 9 * most + 4 * count, splitCount);
    this.left.set(net.sizes);
    this.open.fill(-1);
    if (count % 32 !== 0) this.open[words - 1] = ~(-1 << count);
  }

  get assumption(): number {
    return this.trail[this.start];
  }

  /** A branch that knows what this one did when its trail had the given length, at which singles were done. */
  copyAt(time: number): Branch {
    const copy = new Branch(this.net);
    const { splitsOf } = this.net;
    for (let index = 0; index < time; index++) {
      const statement = this.trail[index];
      copy.add(statement, Reason.assumed, 0);
      if (statement & 1) continue;
      const first = SPLITS_STRIDE * (statement >> 1);
      for (let at = first + 1; at <= first + splitsOf[first]; at++) copy.left[splitsOf[at]]--;
    }
    return copy;
  }

  /** Takes back the assumption and all that came of it. `outer` knows what this one did before. */
  retract(outer: Branch): void {
    for (let index = this.start; index < this.length; index++) this.indexOf[this.trail[index]] = UNREACHED;
    this.length = this.start;
    this.clash = -1;
    this.open.set(outer.open);
    this.left.set(outer.left);
  }

  assume(statement: number): this {
    const { searched } = this;
    this.start = this.followed = searched.locked = searched.pairs = searched.sums = this.length;
    searched.depth = 0;
    this.add(statement, Reason.assumed, 0);
    if (statement & 1) this.denyRivals(statement);
    this.followSingles();
    return this;
  }

  /** Denies a candidate for a reason that was found when the trail had the length `time`. */
  deny(candidate: number, reason: number, detail: number, time: number): void {
    this.times[this.length] = time;
    this.add(2 * candidate, reason, detail);
  }

  /** Follows the denials nearest first, which keeps proofs short. */
  followSingles(): void {
    const { net, trail, left, indexOf } = this;
    const { splitsOf, starts, options } = net;
    const from = this.followed;
    for (; this.followed < this.length && this.clash < 0; this.followed++) {
      const statement = trail[this.followed];
      if (statement & 1) continue;
      const before = this.length;
      const first = SPLITS_STRIDE * (statement >> 1);
      for (let at = first + 1, last = first + splitsOf[first]; at <= last; at++) {
        const split = splitsOf[at];
        if (--left[split] !== 1) continue;
        let option = starts[split];
        while (indexOf[2 * options[option]] <= this.followed) option++;
        this.add(2 * options[option] + 1, Reason.lastOption, split);
      }
      for (let index = before, end = this.length; index < end; index++) this.denyRivals(trail[index]);
    }
    net.work += this.length - from;
  }

  private add(statement: number, reason: number, detail: number): void {
    if (this.indexOf[statement] !== UNREACHED || this.clash >= 0) return;
    const index = this.length++;
    this.trail[index] = statement;
    this.reasons[index] = reason;
    this.details[index] = detail;
    this.indexOf[statement] = index;
    if ((statement & 1) === 0) this.open[statement >> 6] &= ~(1 << (statement >> 1));
    if (this.indexOf[statement ^ 1] !== UNREACHED) this.clash = statement;
  }

  private denyRivals(assertion: number): void {
    const { rivals, words } = this.net;
    for (let word = 0, first = words * (assertion >> 1); word < words; word++) {
      for (let rest = rivals[first + word] & this.open[word]; rest !== 0; rest &= rest - 1) {
        this.add(2 * (32 * word + 31 - Math.clz32(rest & -rest)), Reason.rival, assertion);
      }
    }
  }
}
