// What hints, lessons and practice ask of the worker.
import { report } from "../../../common/worker/report";
import { generatePuzzle } from "../engine/generatePuzzle";
import { advise, adviseFully } from "../engine/play/advice";
import type { Puzzle } from "../engine/puzzle";
import { candidatesOf, nextStep, onlySolutionOf, walkthrough } from "../engine/tutor/explain";
import { findSteps } from "../engine/tutor/findSteps";
import { USUAL_NESTED_STEPS, withProgress } from "../engine/tutor/nested/progress";
import { pathOf } from "../engine/tutor/path";
import type { Mark } from "../engine/tutor/step";
import type { NamedTechnique } from "../engine/tutor/techniques";

export const tutorJobs = {
  hint: (puzzle: Puzzle, eliminated: readonly Mark[]) => ({
    step: withProgress(report, 1, () => nextStep(puzzle, eliminated)),
    candidates: candidatesOf(puzzle, eliminated),
  }),
  advise: (...rest: Parameters<typeof advise>) => withProgress(report, 1, () => advise(...rest)),
  listSteps: (...rest: Parameters<typeof adviseFully>) => withProgress(report, 1, () => adviseFully(...rest)),
  path: (puzzle: Puzzle) => withProgress(report, USUAL_NESTED_STEPS, () => walkthrough(puzzle)),
  explain: (puzzle: Puzzle) => pathOf(puzzle, report),
  practise(technique: NamedTechnique, seed: number) {
    const puzzle = generatePuzzle({ technique, seed });
    return { puzzle, steps: findSteps(puzzle, technique), solution: onlySolutionOf(puzzle) };
  },
};
