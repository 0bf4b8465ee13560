// What one condition rules out by itself. It is sound, and exact once each cell has one digit.

import type { Condition, Relation } from "./constraint";
import { partnersIn, partnerTable } from "./relations";
import { narrowSandwich } from "./sandwich";

/** Narrows `masks`, the digits that each of the condition's cells may take, in place. False if it cannot be met. */
export function narrow(condition: Condition, masks: number[], size: number): boolean {
  switch (condition.type) {
    case "digits":
      return masks.every((_, at) => (masks[at] &= condition.digits) !== 0);
    case "pairs":
      return narrowPairs(masks, condition.relation, size);
    case "sum":
      return narrowSum(masks, condition.added, condition.total);
    case "sets":
      return narrowSets(masks, condition.sets);
    case "sandwich":
      return narrowSandwich(masks, size, condition.total);
  }
}

function narrowPairs(masks: number[], relation: Relation, size: number): boolean {
  const [after, before] = [partnerTable(relation, size, false), partnerTable(relation, size, true)];
  for (let at = 1; at < masks.length; at++) masks[at] &= partnersIn(after, masks[at - 1]);
  for (let at = masks.length - 2; at >= 0; at--) masks[at] &= partnersIn(before, masks[at + 1]);
  return masks[0] !== 0;
}

/** By the least and the most that the other cells can give, and digit by digit once only two are open. */
function narrowSum(masks: number[], added: number, total: number): boolean {
  const signOf = (at: number): number => (at < added ? 1 : -1);
  const leastOf = (at: number): number =>
    at < added ? 32 - Math.clz32(masks[at] & -masks[at]) : Math.clz32(masks[at]) - 32;
  const mostOf = (at: number): number =>
    at < added ? 32 - Math.clz32(masks[at]) : Math.clz32(masks[at] & -masks[at]) - 32;
  for (let changed = true; changed;) {
    changed = false;
    let [least, most] = [0, 0];
    const open: number[] = [];
    for (let at = 0; at < masks.length; at++) {
      if (masks[at] === 0) return false;
      least += leastOf(at);
      most += mostOf(at);
      if (masks[at] & (masks[at] - 1)) open.push(at);
    }
    if (total < least || total > most) return false;
    for (const at of open) {
      const other = open.length === 2 ? open[0] + open[1] - at : -1;
      let usable = 0;
      for (let rest = masks[at]; rest !== 0; rest &= rest - 1) {
        const value = signOf(at) * (32 - Math.clz32(rest & -rest));
        const [spare, wanting] = [total - (least - leastOf(at) + value), most - mostOf(at) + value - total];
        if (spare < 0 || wanting < 0) continue;
        if (other < 0 || masks[other] & (1 << (Math.abs(leastOf(other) + spare) - 1))) usable |= rest & -rest;
      }
      if (usable === masks[at]) continue;
      masks[at] = usable;
      changed = true;
      break;
    }
  }
  return true;
}

function narrowSets(masks: number[], sets: readonly number[]): boolean {
  const possible = masks.reduce((all, mask) => all | mask, 0);
  let usable = 0;
  for (const set of sets) if ((set & ~possible) === 0 && masks.every((mask) => mask & set)) usable |= set;
  for (let at = 0; at < masks.length; at++) masks[at] &= usable;
  return usable !== 0;
}
