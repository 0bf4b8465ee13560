import type { GeneratedPuzzle } from "../../engine/generatePuzzle";
import type { Step } from "../../engine/tutor/step";
import type { NamedTechnique } from "../../engine/tutor/techniques";
import { compute } from "../../../../common/worker/compute";
import { action } from "../../../../excel/actions/action";
import { observable } from "../../../../common/observable";
import { freshSeed } from "../../../../common/seed";
import { refuse } from "../newPuzzle";

export interface Practice {
  readonly technique: NamedTechnique;
  readonly seed: number;
  /** With its candidates. */
  readonly puzzle: GeneratedPuzzle;
  /** All those of the technique, the easiest first. */
  readonly steps: readonly Step[];
  readonly solution: ArrayLike<number>;
}

/** It is played in the pane, and leaves the workbook alone. */
export const practice = observable<Practice | undefined>(undefined);

export const practiseSudoku = action(async (context, technique: NamedTechnique) => {
  const seed = freshSeed();
  const made = await compute(context.task, "sudoku.practise", technique, seed).catch(refuse(context.words));
  practice.set({ technique, seed, ...made });
  return { tone: "info", code: "practice", message: "" };
});
