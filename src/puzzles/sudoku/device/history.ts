import * as v from "valibot";
import { puzzleDigest } from "../engine/play/formats";
import type { GameState } from "../engine/play/game";
import { type Finish, isNewBest, kindOfPuzzle } from "../engine/play/history";
import { LEVELS } from "../engine/tutor/levels";
import { deviceStore } from "../../../common/device/deviceStore";
import { today } from "../../../common/device/today";

// About 1 MB, of the 5 that a browser allows.
const MOST_FINISHES = 5_000;

const amount = v.pipe(v.number(), v.minValue(0));
const date = v.pipe(v.string(), v.isoDate());
const finish = v.object({
  puzzle: v.string(),
  date,
  kind: v.object({ size: amount, jigsaw: v.boolean(), diagonals: v.boolean(), killer: v.boolean() }),
  level: v.optional(v.picklist(LEVELS)),
  seconds: amount,
  hints: amount,
  daily: v.optional(date),
});

export const sudokuHistory = deviceStore<{ finishes: readonly Finish[] }>({
  key: "cellPuzzles.sudoku.history",
  schema: v.object({ finishes: v.array(finish) }),
  empty: { finishes: [] },
});

/** Adds a finished game to the history, and says whether it set a best time. */
export function recordSudoku({ puzzle, result }: GameState, about: Pick<Finish, "level" | "daily">): boolean {
  const earlier = sudokuHistory.get().finishes;
  const digest = puzzleDigest(puzzle);
  if (!result || earlier.some((other) => other.puzzle === digest)) return false;
  const added: Finish = {
    puzzle: digest,
    date: today(),
    kind: kindOfPuzzle(puzzle),
    level: about.level,
    seconds: Math.floor(result.time / 1000),
    hints: result.hints,
    daily: about.daily,
  };
  sudokuHistory.update(({ finishes }) => ({ finishes: [...finishes, added].slice(-MOST_FINISHES) }));
  return isNewBest(earlier, added);
}
