import { describeError } from "../i18n/magicErrors";
import { words } from "../officeLanguage";
import { compute } from "../worker/compute";
import { countIn, numberIn } from "./arguments";
import { type Cell, type Invocation, call } from "./call";
import type { ExerciseArguments } from "./magicExercise";

// 40,000 numbers are 1 MB at most, well under the 5 MB at which Excel on the web fails, and it hangs on huge spills.
const HIGHEST_ORDER = 200;

export function square(order: Cell, start: Cell, step: Cell, invocation: Invocation): Promise<number[][]> {
  return call(
    invocation,
    (error) => describeError(words(), error),
    async (watcher) => {
      const built = await compute(watcher, "buildMagicSquare", {
        order: countIn("order", order, HIGHEST_ORDER),
        // A start can be 0. A step cannot, so there 0 is a blank cell.
        numbers: { start: numberIn("start", start, 1), step: numberIn("step", step, 1) || 1 },
      });
      return built.square;
    },
  );
}

export const check = async (...given: ExerciseArguments): Promise<Cell[][]> =>
  (await import("./magicExercise")).check(...given);

export const completion = async (...given: ExerciseArguments): Promise<Cell[][]> =>
  (await import("./magicExercise")).completion(...given);
