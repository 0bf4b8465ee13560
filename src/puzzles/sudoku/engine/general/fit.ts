/**
 * Gives a function that tries a set of digits in as many cells, whose candidates are `masks`. It adds to `kept` the
 * candidates that can take part, and is false if the digits cannot fit. That is exact for up to three cells.
 */
export function createFit(masks: Int32Array, kept: Int32Array): (digits: number, count: number) => boolean {
  const trial = new Int32Array(4);

  const holdBoth = (one: number, other: number, digits: number): boolean =>
    (one & digits) !== 0 && (other & digits) !== 0 && ((one | other) & digits) === digits;

  function fitTwo(digits: number): boolean {
    if (!holdBoth(masks[0], masks[1], digits)) return false;
    kept[0] |= (masks[1] & digits) === digits ? digits : digits & ~masks[1];
    kept[1] |= (masks[0] & digits) === digits ? digits : digits & ~masks[0];
    return true;
  }

  function fitThree(digits: number): boolean {
    let first = 0;
    for (let rest = digits; rest !== 0; rest &= rest - 1) {
      const digit = rest & -rest;
      if (holdBoth(masks[1], masks[2], digits ^ digit)) first |= masks[0] & digit;
      if (holdBoth(masks[0], masks[2], digits ^ digit)) kept[1] |= masks[1] & digit;
      if (holdBoth(masks[0], masks[1], digits ^ digit)) kept[2] |= masks[2] & digit;
    }
    kept[0] |= first;
    return first !== 0;
  }

  /** Follows naked and hidden singles among the four. */
  function fitFour(digits: number): boolean {
    for (let index = 0; index < 4; index++) trial[index] = masks[index] & digits;
    for (;;) {
      let once = 0;
      let twice = 0;
      let naked = 0;
      for (let index = 0; index < 4; index++) {
        const mask = trial[index];
        twice |= once & mask;
        once |= mask;
        if ((mask & (mask - 1)) !== 0) continue;
        if (mask === 0 || (naked & mask) !== 0) return false;
        naked |= mask;
      }
      if (once !== digits) return false;
      const hidden = once & ~twice;
      if (hidden === naked) break;
      for (let index = 0; index < 4; index++) {
        const mask = trial[index];
        const only = mask & hidden;
        if ((only & (only - 1)) !== 0) return false;
        if (only !== 0) trial[index] = only;
        else if ((mask & (mask - 1)) !== 0) trial[index] = mask & ~naked;
      }
    }
    for (let index = 0; index < 4; index++) kept[index] |= trial[index];
    return true;
  }

  function fitMany(digits: number, count: number): boolean {
    for (let index = 0; index < count; index++) if ((masks[index] & digits) === 0) return false;
    for (let index = 0; index < count; index++) kept[index] |= digits;
    return true;
  }

  return (digits, count) => {
    if (count === 2) return fitTwo(digits);
    if (count === 3) return fitThree(digits);
    return count === 4 ? fitFour(digits) : fitMany(digits, count);
  };
}
