// What a statement of a branch rests on, and how long that is on Sudoku Explainer's scale.
// The search only notes that an inner chain exists. It is traced here, if a proof turns out to need it.

import { type Branch, Reason } from "./branch";
import { deepen } from "./deepen";
import { linksAt, type LinkPath } from "./links";
import { pairOf } from "./patterns";
import { sumsOf } from "./sums";

/** An inner argument for a denial. */
export type Lemma = { causes: number[]; length: number } & (
  | { kind: "chain"; path: LinkPath }
  /** Each path leads from the candidate to the denial of one option of the split. */
  | { kind: "cases"; paths: LinkPath[]; split: number }
  | { kind: "contradiction"; branch: Branch }
);

const known = new WeakMap<Branch, Lemma[]>();

/** The inner argument for the statement at an index of the trail, unless singles or a pattern give that. */
export function lemmaAt(branch: Branch, index: number): Lemma | undefined {
  if (branch.reasons[index] < Reason.chain) return undefined;
  let lemmas = known.get(branch);
  if (!lemmas) known.set(branch, (lemmas = []));
  return (lemmas[index] ??= traceLemma(branch, index));
}

function traceLemma(branch: Branch, index: number): Lemma {
  const candidate = branch.trail[index] >> 1;
  const time = branch.times[index];
  if (branch.reasons[index] === Reason.contradiction) {
    const inner = deepen(branch.copyAt(time).assume(2 * candidate + 1), branch.details[index]);
    const { context } = supportOf(inner, [inner.clash, inner.clash ^ 1]);
    return { kind: "contradiction", branch: inner, causes: context, length: contradictionLength(inner) };
  }
  const links = linksAt(branch, time);
  links.trace(candidate);
  if (branch.reasons[index] === Reason.chain) {
    const path = links.pathTo(candidate, candidate);
    return {
      kind: "chain",
      path,
      causes: denialsIn(branch, path.splits, time),
      length: path.statements.length,
    };
  }
  const { split, length } = links.nearestSplit();
  const options = branch.net.optionsOf(split).filter((option) => branch.indexOf[2 * option] >= time);
  const paths = options.map((option) => links.pathTo(option, candidate));
  const causes = denialsIn(branch, [split, ...paths.flatMap(({ splits }) => splits)], time);
  return { kind: "cases", paths, split, causes, length };
}

/** The denials of the splits' options that came before `time`. */
function denialsIn({ net, indexOf }: Branch, splits: readonly number[], time: number): number[] {
  const denials: number[] = [];
  for (const split of splits) {
    for (let at = net.starts[split]; at < net.starts[split + 1]; at++) {
      const denial = 2 * net.options[at];
      if (indexOf[denial] < time && !denials.includes(denial)) denials.push(denial);
    }
  }
  return denials;
}

/** The statements that force the one at an index of the trail. */
export function causesAt(branch: Branch, index: number): number[] {
  const detail = branch.details[index];
  switch (branch.reasons[index]) {
    case Reason.assumed:
      return [];
    case Reason.rival:
      return [detail];
    case Reason.lastOption:
      return denialsIn(branch, [detail], index).filter((denial) => denial !== (branch.trail[index] ^ 1));
    case Reason.locked:
      return denialsIn(branch, [detail], branch.times[index]);
    case Reason.pair:
      return denialsIn(branch, pairOf(detail), branch.times[index]);
    case Reason.sum: {
      const { net, trail, indexOf, times } = branch;
      return sumsOf(net)
        .sums[detail].members.filter(
          (each) => indexOf[2 * each] < times[index] && net.cells[each] !== net.cells[trail[index] >> 1],
        )
        .map((each) => 2 * each);
    }
    default:
      return lemmaAt(branch, index)?.causes ?? [];
  }
}

export interface Support {
  /** The indexes in the trail of the ends and of all that they rest on, from the assumption on. */
  indexes: number[];
  /** The statements of outer branches that they rest on. */
  context: number[];
  /** The total length of their inner arguments. */
  nested: number;
}

/** It gives up, with a part of the support, once that is longer than `limit`. */
export function supportOf(branch: Branch, ends: readonly number[], limit = Infinity): Support {
  const indexes = ends.map((end) => branch.indexOf[end]).filter((index) => index >= branch.start);
  const support: Support = { indexes, context: [], nested: 0 };
  const seen = new Set(ends);
  for (let head = 0; head < indexes.length && indexes.length + support.nested <= limit; head++) {
    support.nested += lemmaAt(branch, indexes[head])?.length ?? 0;
    for (const cause of causesAt(branch, indexes[head])) {
      if (seen.has(cause)) continue;
      seen.add(cause);
      if (branch.indexOf[cause] < branch.start) support.context.push(cause);
      else indexes.push(branch.indexOf[cause]);
    }
  }
  return support;
}

/** The length of the way to a statement, or something above `limit`. */
export function lengthTo(branch: Branch, end: number, limit: number): number {
  const { indexes, nested } = supportOf(branch, [end], limit);
  return indexes.length + nested;
}

/** The scale counts the way to each side of a contradiction separately, but each inner argument once. */
export function contradictionLength(branch: Branch, limit = Infinity): number {
  const sides = [branch.clash, branch.clash ^ 1];
  const { indexes, nested } = supportOf(branch, sides, limit);
  if (indexes.length + nested > limit) return Infinity;
  return sides.reduce((length, side) => length + supportOf(branch, [side]).indexes.length, nested);
}
