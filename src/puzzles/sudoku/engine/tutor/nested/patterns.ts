// The patterns that a dynamic chain "plus" may use. The board has none, so each rests on a recent denial.

import { type Branch, Reason } from "./branch";
import type { NestedLinks } from "./links";
import { IN_CELL, type Net, SPLITS_STRIDE } from "./net";

const MOST_LOCKED_OPTIONS = 4;

/** Pointing and claiming: denies what every place of a digit in a unit denies. */
export function denyLocked(branch: Branch): void {
  const { net, trail, left, open, searched, length: time } = branch;
  const { words, rivals, splitsOf, starts, options } = net;
  for (; searched.locked < time; searched.locked++) {
    if (trail[searched.locked] & 1) continue;
    const first = SPLITS_STRIDE * (trail[searched.locked] >> 1);
    for (let at = first + 2; at <= first + splitsOf[first]; at++) {
      const split = splitsOf[at];
      if (left[split] < 2 || left[split] > MOST_LOCKED_OPTIONS) continue;
      for (let word = 0; word < words; word++) {
        let common = open[word];
        for (let each = starts[split]; each < starts[split + 1] && common !== 0; each++) {
          if (branch.indexOf[2 * options[each]] >= time) common &= rivals[words * options[each] + word];
        }
        denyAll(branch, word, common, Reason.locked, split, time);
      }
    }
  }
}

export const pairOf = (detail: number): [number, number] => [detail >> 16, detail & 0xffff];

/** Naked pairs, hidden pairs and X-wings: two strong links whose ends are rivals, one to one. */
export function denyPairs(branch: Branch, { partners, splits }: NestedLinks): void {
  const { net, trail, left, open, searched, length: time } = branch;
  const { words, rivals, splitsOf, starts, options } = net;
  for (; searched.pairs < time; searched.pairs++) {
    if (trail[searched.pairs] & 1) continue;
    const first = SPLITS_STRIDE * (trail[searched.pairs] >> 1);
    for (let at = first + 1; at <= first + splitsOf[first]; at++) {
      if (left[splitsOf[at]] === 2) pairUp(splitsOf[at]);
    }
  }

  function pairUp(split: number): void {
    let [low, high] = [starts[split], starts[split + 1] - 1];
    while (branch.indexOf[2 * options[low]] < time) low++;
    while (branch.indexOf[2 * options[high]] < time) high--;
    const [one, other] = [options[low], options[high]];
    for (let word = 0; word < words; word++) {
      for (let rest = rivals[words * one + word] & open[word]; rest !== 0; rest &= rest - 1) {
        const rival = 32 * word + 31 - Math.clz32(rest & -rest);
        const links = SPLITS_STRIDE * rival;
        for (let at = links + partners[links]; at > links; at--) {
          if (!net.areRivals(other, partners[at]) || !arePair(net, split, splits[at], one, rival)) continue;
          denyCommon(one, rival, (split << 16) | splits[at]);
          denyCommon(other, partners[at], (split << 16) | splits[at]);
        }
      }
    }
  }

  function denyCommon(one: number, other: number, detail: number): void {
    for (let word = 0; word < words; word++) {
      const common = rivals[words * one + word] & rivals[words * other + word] & open[word];
      denyAll(branch, word, common, Reason.pair, detail, time);
    }
  }
}

/** Whether two linked splits make one of the three named patterns. Longer ways round are left to chains. */
function arePair(
  { unitOf, digits, board }: Net,
  split: number,
  other: number,
  one: number,
  rival: number,
): boolean {
  if (split === other) return false;
  const [unit, otherUnit] = [unitOf[split], unitOf[other]];
  if (unit === IN_CELL || digits[one] !== digits[rival]) return unit === otherUnit;
  const { geometry } = board;
  return (
    otherUnit !== IN_CELL &&
    [geometry.isRow, geometry.isColumn].some((is) => is.call(geometry, unit) && is.call(geometry, otherUnit))
  );
}

export function denyAll(
  branch: Branch,
  word: number,
  set: number,
  reason: number,
  detail: number,
  time: number,
): void {
  for (let rest = set; rest !== 0; rest &= rest - 1) {
    branch.deny(32 * word + 31 - Math.clz32(rest & -rest), reason, detail, time);
  }
}
