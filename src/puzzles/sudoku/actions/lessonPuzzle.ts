import { sheetAction } from "../../../excel/actions/action";
import type { Puzzle } from "../engine/puzzle";
import { inputFault } from "./inputFaults";
import { readSheetGrid } from "./reading";
import { readSudokuSheet } from "./sheet";

/** The puzzle on the active sheet, without the entries of a game. It writes nothing. */
export const readLessonPuzzle = sheetAction<[], Puzzle>(async (context) => {
  const found = await readSudokuSheet(context);
  const reading = await readSheetGrid(context, found);
  if ("puzzle" in reading) return { tone: "info", code: "pane", message: "", data: reading.puzzle };
  if (reading.status !== "grid")
    return { ...inputFault(context.words, found, reading).outcome, data: undefined };
  const { puzzle } = found.state;
  const { digits } = reading;
  const isKnown =
    puzzle.givens.some(Boolean) &&
    puzzle.givens.every((given, cell) => given === 0 || given === digits[cell]);
  return { tone: "info", code: "pane", message: "", data: isKnown ? puzzle : { ...puzzle, givens: digits } };
});
