const FNV = {
  32: { offset: 0x811c9dc5n, prime: 0x01000193n },
  64: { offset: 0xcbf29ce484222325n, prime: 0x100000001b3n },
};

/** FNV-1a over a text's UTF-16 units. Links, stored games and daily puzzles rest on it, so it must never change. */
export function hash(text: string, bits: 32 | 64): bigint {
  const { offset, prime } = FNV[bits];
  let value = offset;
  for (let index = 0; index < text.length; index++)
    value = BigInt.asUintN(bits, (value ^ BigInt(text.charCodeAt(index))) * prime);
  return value;
}

/** Tells a text from others in 13 characters. */
export const digest = (text: string): string => hash(text, 64).toString(36);
