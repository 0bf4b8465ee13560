// Chains without branches, within the position that a branch has reached.

import { type Branch, UNREACHED } from "./branch";
import { has, type Net, SPLITS_STRIDE } from "./net";

/** The strong links of one position at a time: its splits that have two options left. */
export class NestedLinks {
  /** At `SPLITS_STRIDE * candidate`: the number of its links, then the other end of each. */
  readonly partners: Int16Array;
  /** The split of each of those links. */
  readonly splits: Int16Array;
  /** After `trace`: for each denial, the number of statements up to it, or 0; and the assertion before it. */
  readonly distance: Int16Array;
  readonly denier: Int16Array;
  /** After `trace`: for each assertion, where in `partners` the link to it is. */
  readonly linkTo: Int32Array;
  private readonly open: Int32Array;
  private readonly linked: Int32Array;
  private readonly isUndecided: Uint8Array;
  /** At `words * candidate`: the set that it denies through chains. */
  private readonly denied: Int32Array;
  private readonly isDone: Uint8Array;
  private readonly queue: Int16Array;
  private readonly visits: Int32Array;
  private readonly seen: Int32Array;
  private visit = 0;

  constructor(private readonly net: Net) {
    const { count, words } = net;
    this.partners = new Int16Array(SPLITS_STRIDE * count);
    this.splits = new Int16Array(SPLITS_STRIDE * count);
    this.distance = new Int16Array(count);
    this.denier = new Int16Array(count);
    this.linkTo = new Int32Array(count);
    this.open = new Int32Array(words);
    this.linked = new Int32Array(words);
    this.seen = new Int32Array(words);
    this.isUndecided = new Uint8Array(count);
    this.denied = new Int32Array(words * count);
    this.isDone = new Uint8Array(count);
    this.queue = new Int16Array(count);
    this.visits = new Int32Array(count);
  }

  /** Takes the position that a branch had when its trail had the length `time`. */
  load({ indexOf, left, length }: Branch, time: number): void {
    const { open, linked, partners, isUndecided } = this;
    const { count, splitCount, starts, options } = this.net;
    for (let word = 0; word < open.length; word++) open[word] = linked[word] = 0;
    for (let candidate = 0; candidate < count; candidate++) {
      const undecided = indexOf[2 * candidate] >= time && indexOf[2 * candidate + 1] >= time ? 1 : 0;
      isUndecided[candidate] = undecided;
      open[candidate >> 5] |= undecided << candidate;
      partners[SPLITS_STRIDE * candidate] = 0;
    }
    for (let split = 0; split < splitCount; split++) {
      if (left[split] > 2 || (left[split] < 2 && time === length)) continue;
      let one = 0;
      let other = 0;
      let found = 0;
      for (let at = starts[split]; at < starts[split + 1]; at++) {
        if (isUndecided[options[at]] === 0) continue;
        other = one;
        one = options[at];
        found++;
      }
      if (found !== 2) continue;
      this.link(one, other, split);
      this.link(other, one, split);
    }
    this.net.work += count >> 2;
  }

  private link(from: number, to: number, split: number): void {
    const at = SPLITS_STRIDE * from + ++this.partners[SPLITS_STRIDE * from];
    this.partners[at] = to;
    this.splits[at] = split;
    this.linked[from >> 5] |= 1 << from;
  }

  /** The candidates that deny themselves. It also finds what each denies, which `deniedByCases` reads. */
  selfDenying(): number[] {
    const { count, words } = this.net;
    const found: number[] = [];
    this.isDone.fill(0);
    // Those with links go first, since the others reach the rest only through them.
    for (let pass = 0; pass < 2; pass++) {
      for (let candidate = 0; candidate < count; candidate++) {
        if (this.isUndecided[candidate] === 0 || has(this.linked, candidate) !== (pass === 0)) continue;
        this.spread(candidate);
        if (this.denied[words * candidate + (candidate >> 5)] & (1 << candidate)) found.push(candidate);
      }
    }
    this.net.work += 2 * count;
    return found;
  }

  private spread(start: number): void {
    const { denied, open, linked, partners, queue, visits, isDone } = this;
    const { words, rivals } = this.net;
    const own = words * start;
    const visit = ++this.visit;
    for (let word = 0; word < words; word++) denied[own + word] = 0;
    visits[start] = visit;
    queue[0] = start;
    for (let head = 0, end = 1; head < end; head++) {
      const first = words * queue[head];
      for (let word = 0; word < words; word++) {
        const fresh = rivals[first + word] & open[word] & ~denied[own + word];
        if (fresh === 0) continue;
        denied[own + word] |= fresh;
        for (let rest = fresh & linked[word]; rest !== 0; rest &= rest - 1) {
          const links = SPLITS_STRIDE * (32 * word + 31 - Math.clz32(rest & -rest));
          for (let at = links + partners[links]; at > links; at--) {
            const next = partners[at];
            if (visits[next] === visit) continue;
            visits[next] = visit;
            if (isDone[next] === 0) queue[end++] = next;
            else for (let each = 0; each < words; each++) denied[own + each] |= denied[words * next + each];
          }
        }
      }
    }
    isDone[start] = 1;
  }

  /** The candidates that every option of some split denies. */
  deniedByCases({ left }: Branch): number[] {
    const { denied, isUndecided, seen } = this;
    const { words, splitCount, starts, options } = this.net;
    for (let word = 0; word < words; word++) seen[word] = 0;
    const found: number[] = [];
    for (let split = 0; split < splitCount; split++) {
      if (left[split] < 3) continue;
      for (let word = 0; word < words; word++) {
        let common = ~seen[word];
        for (let at = starts[split]; at < starts[split + 1] && common !== 0; at++) {
          if (isUndecided[options[at]] === 1) common &= denied[words * options[at] + word];
        }
        seen[word] |= common;
        for (; common !== 0; common &= common - 1) found.push(32 * word + 31 - Math.clz32(common & -common));
      }
    }
    this.net.work += splitCount;
    return found;
  }

  /** Finds the shortest chain from an assertion to each denial, until it denies itself. */
  trace(start: number): void {
    const { open, partners, queue, visits, seen, distance, denier, linkTo } = this;
    const { words, rivals } = this.net;
    const visit = ++this.visit;
    distance.fill(0);
    for (let word = 0; word < words; word++) seen[word] = ~open[word];
    visits[start] = visit;
    queue[0] = start;
    for (let head = 0, end = 1; head < end && distance[start] === 0; head++) {
      const from = queue[head];
      const steps = head === 0 ? 2 : distance[(linkTo[from] / SPLITS_STRIDE) | 0] + 2;
      for (let word = 0; word < words; word++) {
        const fresh = rivals[words * from + word] & ~seen[word];
        seen[word] |= fresh;
        for (let rest = fresh; rest !== 0; rest &= rest - 1) {
          const rival = 32 * word + 31 - Math.clz32(rest & -rest);
          distance[rival] = steps;
          denier[rival] = from;
          const links = SPLITS_STRIDE * rival;
          for (let at = links + 1; at <= links + partners[links]; at++) {
            if (visits[partners[at]] === visit) continue;
            visits[partners[at]] = visit;
            linkTo[partners[at]] = at;
            queue[end++] = partners[at];
          }
        }
      }
    }
    this.net.work += this.net.count >> 2;
  }

  /** After `trace`: the split whose options are all denied in the fewest statements, and that number. */
  nearestSplit(): { split: number; length: number } {
    const { splitCount, starts, options } = this.net;
    const nearest = { split: -1, length: UNREACHED };
    for (let split = 0; split < splitCount; split++) {
      let length = 0;
      for (let at = starts[split]; at < starts[split + 1] && length < nearest.length; at++) {
        if (this.isUndecided[options[at]] === 1) length += this.distance[options[at]] || UNREACHED;
      }
      if (length === 0 || length >= nearest.length) continue;
      nearest.split = split;
      nearest.length = length;
    }
    return nearest;
  }

  /** After `trace`: the chain from its start to a denial. `splits` has that of each strong link in turn. */
  pathTo(end: number, start: number): LinkPath {
    const path: LinkPath = { statements: [], splits: [] };
    for (let rival = end; ;) {
      const from = this.denier[rival];
      path.statements.unshift(2 * from + 1, 2 * rival);
      if (from === start) return path;
      path.splits.unshift(this.splits[this.linkTo[from]]);
      rival = Math.floor(this.linkTo[from] / SPLITS_STRIDE);
    }
  }
}

/** An assertion, a denial, and so on, ending in a denial. */
export interface LinkPath {
  statements: number[];
  splits: number[];
}

const kept = new WeakMap<Net, NestedLinks>();

/** The links of a branch's position at some time. They last until the next call. */
export function linksAt(branch: Branch, time: number): NestedLinks {
  let links = kept.get(branch.net);
  if (!links) kept.set(branch.net, (links = new NestedLinks(branch.net)));
  links.load(branch, time);
  return links;
}
