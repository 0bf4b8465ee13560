/** The engines take no chance of their own, so each new puzzle's comes from here. */
export const freshSeed = (): number => Math.floor(Math.random() * 2 ** 32);
