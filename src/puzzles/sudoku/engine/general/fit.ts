// Which candidates of a few cells can take part in a sum of different digits.

const REVERSED_BYTES = /* @__PURE__ */ (() => {
  const table = new Uint8Array(256);
  for (let byte = 1; byte < 256; byte++) table[byte] = (table[byte >> 1] >> 1) | ((byte & 1) << 7);
  return table;
})();

/** Gives a function by which bit n becomes bit 15 - n. */
export function createReverse(): (mask: number) => number {
  const bytes = REVERSED_BYTES;
  return (mask) => (bytes[mask & 255] << 8) | bytes[mask >> 8];
}

/**
 * Gives a function for two to four cells, whose candidates are `masks`. It sets `kept` to the candidates with which
 * they make `total`, and gives the digits that every way has, or -1 if there is no way.
 */
export function createFit(masks: Int32Array, kept: Int32Array): (count: number, total: number) => number {
  const reversed = createReverse();
  return (count, total) => {
    // The last two cells are matched at a stroke: reversed and shifted, a mask is that of its partners.
    const third = masks[count - 2];
    const fourth = masks[count - 1];
    const thirdBack = reversed(third) << 15;
    const fourthBack = reversed(fourth) << 15;
    let needed = -1;
    let keptFirst = 0;
    let keptSecond = 0;
    let keptThird = 0;
    let keptFourth = 0;
    // A cell that is not there has the one digit 0, whose bit is none.
    const everySecond = count > 2 ? masks[count - 3] : 0;
    let firsts = count > 3 ? masks[0] : 0;
    do {
      const first = firsts & -firsts;
      const afterFirst = total - 32 + Math.clz32(first);
      let seconds = everySecond & ~first;
      do {
        const second = seconds & -seconds;
        const left = afterFirst - 32 + Math.clz32(second);
        if (left < 3) break;
        if (left > 31) continue;
        const used = first | second;
        const usedBack = reversed(used) << 15;
        const free = ~(used | (usedBack >> (32 - left)) | (((left & 1) ^ 1) << ((left >> 1) - 1)));
        const thirds = third & (fourthBack >> (32 - left)) & free;
        if (thirds === 0) continue;
        const fourths = fourth & (thirdBack >> (32 - left)) & free;
        keptFirst |= first;
        keptSecond |= second;
        keptThird |= thirds;
        keptFourth |= fourths;
        const both = thirds | fourths;
        const beyondOne = both & (both - 1);
        needed &= (beyondOne & (beyondOne - 1)) === 0 ? used | both : used;
        // Once the later cells keep everything, one way is enough for each digit of the first.
        if ((needed | (everySecond ^ keptSecond) | (third ^ keptThird) | (fourth ^ keptFourth)) === 0) break;
      } while ((seconds &= seconds - 1) !== 0);
    } while ((firsts &= firsts - 1) !== 0);
    kept[0] = keptFirst;
    if (count > 2) kept[count - 3] = keptSecond;
    kept[count - 2] = keptThird;
    kept[count - 1] = keptFourth;
    return needed;
  };
}
