import { freshSeed } from "../../../common/seed";
import { compute } from "../../../common/worker/compute";
import { values } from "../../../excel/operations";
import { type PuzzleSelfCheck, requireValues } from "../../../excel/selfCheck/puzzleCheck";
import { write } from "../../../excel/write";
import { frameOf, digitRowsOf } from "../sheet/frame";
import { solveOnSheet } from "./solve";

export const sudokuSelfCheck: PuzzleSelfCheck = {
  name: { en: "Sudoku", ja: "数独" },
  async run(context, sheet) {
    const { puzzle } = await compute(context.task, "sudoku.generate", { level: "medium", seed: freshSeed() });
    const solved = await compute(context.task, "sudoku.solve", puzzle);
    await write(context, sheet, values(frameOf(9).grid, digitRowsOf(puzzle.givens)));
    await solveOnSheet(context);
    await requireValues(context, sheet, frameOf(9).answer, digitRowsOf(solved?.solution ?? []));
  },
};
