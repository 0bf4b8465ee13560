import { combinationsOf } from "../general/combinations";

const NOTHING = Uint16Array.of(0);
const known = new Map<number, Uint16Array[]>();

/** By their number of digits: the sets, without 1 and the largest digit, that add up to `total`. */
function fillingsFor(size: number, total: number): Uint16Array[] {
  let fillings = known.get(32 * total + size);
  if (fillings) return fillings;
  fillings = Array.from({ length: size - 1 }, (_, count) =>
    count === 0 && total === 0 ? NOTHING : combinationsOf(size - 1, count, total).filter((set) => !(set & 1)),
  );
  known.set(32 * total + size, fillings);
  return fillings;
}

/** The fewest and the most digits that can make the sum of a sandwich. */
export function fillingLengths(size: number, total: number): [number, number] {
  const lengths = fillingsFor(size, total).flatMap((sets, count) => (sets.length > 0 ? count : []));
  return [Math.min(...lengths), Math.max(...lengths)];
}

const kept = new Int32Array(16);

/** Narrows the candidates of a line's cells, in place, to those that a sandwich can use. False if it has none. */
export function narrowSandwich(masks: Int32Array | number[], size: number, total: number): boolean {
  const fillings = fillingsFor(size, total);
  const largest = 1 << (size - 1);
  const others = largest - 2;
  kept.fill(0);
  for (let first = 0; first < size - 1; first++) {
    if ((masks[first] & ~others) === 0) continue;
    for (let last = first + 1; last < size; last++) {
      const sets = fillings[last - first - 1];
      const rises = (masks[first] & 1) !== 0 && (masks[last] & largest) !== 0;
      const falls = (masks[first] & largest) !== 0 && (masks[last] & 1) !== 0;
      if (sets.length === 0 || !(rises || falls)) continue;
      let inside = 0;
      let outside = 0;
      for (let index = 0; index < sets.length; index++) {
        const set = sets[index];
        const rest = others ^ set;
        let covered = 0;
        let forced = 0;
        let at = 0;
        for (; at < size; at++) {
          if (at === first || at === last) continue;
          const digits = masks[at] & (at > first && at < last ? set : rest);
          covered |= digits;
          if ((digits & (digits - 1)) !== 0) continue;
          if (digits === 0 || (forced & digits) !== 0) break;
          forced |= digits;
        }
        if (at < size || covered !== others) continue;
        inside |= set;
        outside |= rest;
      }
      if ((inside | outside) === 0) continue;
      for (let at = 0; at < size; at++) {
        if (at === first) kept[at] |= (rises ? 1 : 0) | (falls ? largest : 0);
        else if (at === last) kept[at] |= (rises ? largest : 0) | (falls ? 1 : 0);
        else kept[at] |= at > first && at < last ? inside : outside;
      }
    }
  }
  for (let at = 0; at < size; at++) masks[at] &= kept[at];
  return masks[0] !== 0;
}
