// The worker of sudokuBoard.tsx, with only the job that it needs.
import { expose } from "comlink";
import { holdLifeline } from "../../../src/common/worker/lifeline";
import { surveyPuzzle } from "../../../src/puzzles/sudoku/engine/survey";

const lifeline = holdLifeline();
expose(async (_, [puzzle]) => (await lifeline, { result: surveyPuzzle(puzzle) }));
