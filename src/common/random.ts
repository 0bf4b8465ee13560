import { xoroshiro128plus } from "pure-rand";
import { quoteCell } from "./cells";
import { PuzzleError } from "./errors";

export interface Random {
  /** A whole number from 0 to `bound - 1`. */
  below(bound: number): number;
  /** A number from 0 up to, but not including, 1. */
  fraction(): number;
  /** Shuffles in place, and returns its argument. */
  shuffle<List extends { length: number; [index: number]: unknown }>(list: List): List;
}

const TWO_TO_32 = 2 ** 32;
// The generator's first outputs are nearly the same for neighbouring seeds.
const WARM_UP_DRAWS = 8;

export function seededRandom(seed: number): Random {
  if (!Number.isFinite(seed)) {
    throw new PuzzleError("bad-argument", "seed must be a finite number", {
      details: { argument: "seed", found: quoteCell(seed) },
    });
  }
  const generator = xoroshiro128plus(foldTo32Bits(seed));
  for (let draw = 0; draw < WARM_UP_DRAWS; draw++) generator.unsafeNext();

  const fraction = (): number => (generator.unsafeNext() >>> 0) / TWO_TO_32;
  const below = (bound: number): number => Math.floor(fraction() * bound);
  return {
    below,
    fraction,
    shuffle(list) {
      for (let last = list.length - 1; last > 0; last--) {
        const other = below(last + 1);
        const item = list[last];
        list[last] = list[other];
        list[other] = item;
      }
      return list;
    },
  };
}

/** Lets fractions and timestamps serve as seeds, which truncation would make collide. */
function foldTo32Bits(seed: number): number {
  const bits = new DataView(new ArrayBuffer(8));
  bits.setFloat64(0, seed);
  return bits.getInt32(0) ^ Math.imul(bits.getInt32(4), 0x9e3779b1);
}
