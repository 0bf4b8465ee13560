// When the next book, pack or set of worksheets has new puzzles: whenever it differs from one that was made, unless asked.
import { type Observable, observable } from "../common/observable";
import { freshSeed } from "../common/seed";

export interface Edition {
  readonly seed: number;
  /** The forms, such as a PDF and a workbook, in which these puzzles were made. */
  readonly outputs: readonly string[];
  /** The seed of the latest that was made. */
  readonly lastMade?: number;
  readonly keeps: boolean;
  readonly isBegun?: boolean;
}

export interface Editions {
  readonly current: Observable<Edition>;
  /** Call it when a setting changes. */
  changed(): void;
  renew(): void;
  /** Goes back to the puzzles that were last made, and stays with them. */
  keep(keeps: boolean): void;
  /** Gives the seed for something that is about to be made. A change from now on gives new puzzles, even before it ends. */
  begin(): number;
  made(output: string, seed: number): void;
  /** For the pane, where asking for the same output again asks for new puzzles. */
  make<Result extends { tone: string }>(
    output: string,
    work: (seed: number) => Promise<Result>,
  ): Promise<Result>;
}

export function editions(seed = freshSeed()): Editions {
  const current = observable<Edition>({ seed, outputs: [], keeps: false });
  const update = (change: Partial<Edition>): void => current.set({ ...current.get(), ...change });
  const renew = (): void => update({ seed: freshSeed(), outputs: [], keeps: false, isBegun: false });
  const begin = (): number => {
    update({ isBegun: true });
    return current.get().seed;
  };
  const made = (output: string, seed: number): void => {
    const now = current.get();
    update({ lastMade: seed, outputs: now.seed === seed ? [...now.outputs, output] : now.outputs });
  };
  return {
    current,
    renew,
    begin,
    made,
    changed() {
      const { keeps, outputs, isBegun } = current.get();
      if (!keeps && (isBegun || outputs.length > 0)) renew();
    },
    keep(keeps) {
      const { lastMade, seed } = current.get();
      if (keeps) update({ keeps, seed: lastMade ?? seed });
      else renew();
    },
    async make(output, work) {
      const { keeps, outputs } = current.get();
      if (!keeps && outputs.includes(output)) renew();
      const seed = begin();
      const result = await work(seed);
      if (result.tone !== "error") made(output, seed);
      return result;
    },
  };
}
