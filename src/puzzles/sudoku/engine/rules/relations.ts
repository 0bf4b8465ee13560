import type { Relation } from "./constraint";

const known = new WeakMap<Relation, Uint16Array[]>();

/**
 * A table for `partnersIn`: the digits that may follow some digits, or go before them if `backwards`.
 * With `differ`, no digit is its own partner.
 */
export function partnerTable(
  relation: Relation,
  size: number,
  backwards: boolean,
  differ = false,
): Uint16Array {
  let tables = known.get(relation);
  if (!tables) known.set(relation, (tables = []));
  const key = 4 * size + 2 * Number(backwards) + Number(differ);
  if (tables[key]) return tables[key];
  // One half is for the low eight digits, and one for the high.
  const table = new Uint16Array(512);
  for (let digit = 1; digit <= size; digit++) {
    let partners = 0;
    for (let other = 1; other <= size; other++) {
      const holds = backwards ? relation(other, digit, size) : relation(digit, other, size);
      if (holds && !(differ && digit === other)) partners |= 1 << (other - 1);
    }
    const [half, bit] = [digit > 8 ? 256 : 0, 1 << ((digit - 1) & 7)];
    for (let lower = 0; lower < bit; lower++) table[half + bit + lower] = table[half + lower] | partners;
  }
  return (tables[key] = table);
}

export const partnersIn = (table: Uint16Array, digits: number): number =>
  table[digits & 255] | table[256 + (digits >> 8)];
