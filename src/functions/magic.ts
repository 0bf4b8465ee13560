import { verdictOn } from "../actions/magic/verdict";
import { describeCompletion, describeError } from "../actions/magic/wording";
import type { PuzzleError } from "../engines/errors";
import { words } from "../officeLanguage";
import { compute } from "../worker/compute";
import { countIn, numberIn, withBlanksAs } from "./arguments";
import { type Cell, type Invocation, badInput, call, noAnswer } from "./call";

// 40,000 numbers are 1 MB at most, well under the 5 MB at which Excel on the web fails, and it hangs on huge spills.
const HIGHEST_ORDER = 200;

function describeIn(range: Cell[][]): (error: PuzzleError) => string {
  const order = range.length;
  return (error) =>
    describeError(words(), error, (cell) =>
      words().position(Math.floor(cell / order) + 1, (cell % order) + 1),
    );
}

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

/** Blanks count as 0, as they do in SUM: a square may hold a 0, and the desktop does not tell the two apart. */
export function check(range: Cell[][], invocation: Invocation): Promise<Cell[][]> {
  return call(invocation, describeIn(range), async (watcher) => {
    const cells = withBlanksAs(0, range);
    if (cells.every((row) => row.every((cell) => cell === 0))) throw badInput(words().magic.errors.empty);
    const { magic, kinds, dudeneyType } = verdictOn(await compute(watcher, "checkMagicSquare", cells));
    // Not translated, so that a formula that tests the kinds gives the same in every language.
    return [[magic, [...kinds, ...(dudeneyType ? [`Dudeney ${dudeneyType}`] : [])].join(", ")]];
  });
}

export function completion(range: Cell[][], invocation: Invocation): Promise<number[][]> {
  return call(invocation, describeIn(range), async (watcher) => {
    const found = await compute(watcher, "completeMagicSquare", withBlanksAs("", range));
    if (!found.square) throw noAnswer(describeCompletion(words(), found, range.length));
    return found.square;
  });
}
