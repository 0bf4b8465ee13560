// What Solve writes, and how it knows its own earlier output and the original macro's.
import type { Grid } from "../../engines/sudoku/grid";
import type { Target } from "../../excel/place";
import type { CellValue, Contents } from "../../excel/queries";
import { type Block, blockAt } from "../../excel/operations";
import { LANGUAGES, type Words } from "../../i18n";
import { ANSWER, NO_DIGITS, TIMING, VERDICT, arePlainDigits, rowsOf } from "./cells";

/** Without a solution, it clears the answer. */
export function answerBlock(solution: Grid = NO_DIGITS): Block & Target {
  return { ...blockAt(ANSWER, rowsOf(solution)), isOurs: arePlainDigits };
}

export const holdsOnlyAnAnswer = ({ entries, spilled }: Contents): boolean =>
  !spilled && arePlainDigits(entries);

/** Without a time, it clears the timing. */
export function timingBlock(words: Words, seconds?: number): Block & Target {
  const { timingLabel, timingUnit } = words.sudoku;
  const row =
    seconds === undefined ? ["", "", ""] : [timingLabel, Number(seconds.toPrecision(3)), timingUnit];
  return { ...blockAt(TIMING, [row]), isOurs: isTiming };
}

/** The Japanese words are the original macro's own. */
export function isTiming([[label, seconds, unit]]: CellValue[][]): boolean {
  const isWorded = Object.values(LANGUAGES).some(
    ({ sudoku }) => label === sudoku.timingLabel && unit === sudoku.timingUnit,
  );
  return isWorded && (typeof seconds === "number" || seconds === "");
}

const VERDICTS: CellValue[] = Object.values(LANGUAGES).flatMap(({ sudoku }) =>
  Object.values(sudoku.verdicts),
);

export function verdictBlock(message: string): Block & Target {
  return {
    ...blockAt(VERDICT, [[message]]),
    kind: "sudoku-verdict",
    mayStartMerge: true,
    isOurs: ([[entry]]) => VERDICTS.includes(entry),
  };
}
