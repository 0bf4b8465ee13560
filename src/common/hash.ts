// FNV-1a over a text's UTF-16 units. Links, stored games and daily puzzles rest on it, so it must never change.

export const FNV_OFFSET = 0x811c9dc5;

/** One step of the 32-bit hash. */
export const fnvStep = (value: number, unit: number): number => Math.imul(value ^ unit, 0x01000193);

export function hash32(text: string): number {
  let value = FNV_OFFSET;
  for (let index = 0; index < text.length; index++) value = fnvStep(value, text.charCodeAt(index));
  return value >>> 0;
}

export function hash64(text: string): bigint {
  let value = 0xcbf29ce484222325n;
  for (let index = 0; index < text.length; index++)
    value = BigInt.asUintN(64, (value ^ BigInt(text.charCodeAt(index))) * 0x100000001b3n);
  return value;
}

/** Tells a text from others in 13 characters. */
export const digest = (text: string): string => hash64(text).toString(36);
