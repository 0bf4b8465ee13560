// What Solve writes, and how it knows its own earlier output and the original macro's.
import { clashesIn } from "../engine/conflicts";
import { Shape } from "../engine/shape";
import { type Area, contains, partOf } from "../../../excel/address";
import { type Block, blockAt, numberFormat } from "../../../excel/operations";
import type { Target } from "../../../excel/place";
import type { CellValue } from "../../../excel/queries";
import { digestOf } from "../../../excel/receipts";
import type { Words } from "../../../common/words";
import { TIMING, VERDICT, singleCellsOf, blankDigits, digitRowsOf } from "../sheet/frame";
import { isAnswerLabel, isSeveralLabel, isTiming, isVerdict } from "./frozenWords";
import type { SudokuSheet } from "./sheet";
import { STAMP, readStamp } from "./stamp";
import { sudokuWords } from "../words";

export type SudokuOutput = Block & Target;

/** Whether every cell has a digit and none clashes. Cells that are `null` do not count. */
export function isSolution({ frame: { size }, state }: SudokuSheet, entries: (CellValue | null)[]): boolean {
  const isDigit = (entry: CellValue): boolean =>
    Number.isInteger(entry) && Number(entry) >= 1 && Number(entry) <= size;
  if (!entries.every((entry) => entry === null || isDigit(entry))) return false;
  const { regions } = state.puzzle;
  // While a jigsaw's regions are being entered, its rows stand in for them.
  const rules = {
    regions: regions?.includes(-1) ? regions.map((_, cell) => Math.floor(cell / size)) : regions,
  };
  return clashesIn(new Shape(size, rules), entries.map(Number)).length === 0;
}

export const hasTiming = ({ cells }: SudokuSheet): boolean => isTiming(cells.values(TIMING));

/** Whether a solver's answer is in its place, apart from the cells `under` something that was pasted over it. */
export function holdsAnswer(found: SudokuSheet, under?: Area): boolean {
  const entries = singleCellsOf(found.frame.answer).map((at) =>
    under && contains(under, at) ? null : found.cells.entry(at),
  );
  return entries.some((entry) => entry !== null) && isSolution(found, entries);
}

export const answerBlock = (solution: ArrayLike<number>, at: Area): SudokuOutput => ({
  ...blockAt(at, digitRowsOf(solution)),
  kind: "sudoku-answer",
});

/** Without a solution, it clears the answer. */
export function answerOn(
  found: SudokuSheet,
  solution: ArrayLike<number> = blankDigits(found.frame.size),
): SudokuOutput {
  return {
    ...answerBlock(solution, found.frame.answer),
    isOurs: (entries) => hasTiming(found) && isSolution(found, entries.flat()),
  };
}

/** Clears an earlier answer, or what a paste over the cells `under` has left of it. */
export function oldAnswer(found: SudokuSheet, under?: Area): SudokuOutput | undefined {
  if (holdsAnswer(found)) return answerOn(found);
  if (!under || !hasTiming(found) || !holdsAnswer(found, under)) return undefined;
  const left = singleCellsOf(found.frame.answer).filter((at) => !contains(under, at));
  return found.cells.change(
    left.map((at) => ({ at, to: "" })),
    () => true,
  );
}

/** The label of the answer, or none for `""`. On a person's own sheet only one of several solutions has one. */
export function answerLabel({ cells, frame, state }: SudokuSheet, label: string): SudokuOutput | undefined {
  const isOurs = state.laidOut ? isAnswerLabel : isSeveralLabel;
  const to = isOurs(label) ? label : "";
  const places = state.laidOut ? [frame.heading] : [frame.besideAnswer, frame.heading];
  const at =
    places.find((place) => isOurs(cells.entry(place))) ?? places.find((place) => cells.entry(place) === "");
  return at && cells.entry(at) !== to ? cells.change([{ at, to }], () => true) : undefined;
}

export const timingFormat = numberFormat(partOf(TIMING, 0, 1), "0.000000");

/** Without a time, it clears the timing. */
export function timingBlock(words: Words, seconds?: number): SudokuOutput {
  const { timingLabel, timingUnit } = sudokuWords(words);
  const row =
    seconds === undefined ? ["", "", ""] : [timingLabel, Number(seconds.toPrecision(3)), timingUnit];
  return { ...blockAt(TIMING, [row]), kind: "sudoku-timing", isOurs: isTiming };
}

export function verdictBlock(message: string, found?: SudokuSheet): SudokuOutput {
  const said = found && readStamp(found.cells.entry(STAMP))?.said;
  return {
    ...blockAt(VERDICT, [[message]]),
    kind: "sudoku-verdict",
    mayStartMerge: true,
    isOurs: (entries) => isVerdict(entries[0][0]) || digestOf(entries) === said,
  };
}
