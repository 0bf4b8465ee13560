// Every step that applies to the game on the active sheet, and applying one of them.
import { sudokuHabits } from "../../device/habits";
import { type PlayPosition, digitsIn } from "../../engine/play/position";
import type { StepScene } from "../../engine/tutor/scenes";
import type { Step } from "../../engine/tutor/step";
import { Refusal } from "../../../../excel/refusal";
import { resultText, studyWords } from "../../words/study";
import { compute } from "../../../../common/worker/compute";
import { sheetAction } from "../../../../excel/actions/action";
import { observable } from "../../../../common/observable";
import type { Outcome } from "../../../../excel/actions/outcome";
import { checkPosition } from "../check";
import type { SudokuCode } from "../codes";
import { remarkWith } from "../hint";
import { gameOn } from "../play/games";
import type { SheetGame } from "../play/sheetGame";
import { fromPosition, proving, remembering } from "../position";
import { readSudokuSheet } from "../sheet";
import { chosenNameCell } from "./naming";
import { playWords, stepWords, sudokuWords } from "../../words";

export interface StepList extends Omit<StepScene, "step"> {
  readonly game: SheetGame;
  /** What they were found for. */
  readonly position: PlayPosition;
  readonly steps: readonly Step[];
}

export const stepList = observable<StepList | undefined>(undefined);

export const listSudokuSteps = sheetAction((context) =>
  fromPosition(context, async (seen) => {
    const { found, state, wrong, digits } = seen;
    const game = gameOn(context, { ...found, state });
    stepList.set(undefined);
    if (!game || wrong.length > 0 || !digits.includes(0)) return checkPosition(context, seen);

    const { puzzle, position } = game.runner.view.state;
    const advice = await proving(context, compute(context.task, "sudoku.listSteps", puzzle, position));
    const tell = (outcome: Outcome): Promise<Outcome> =>
      remarkWith(context, found, game, outcome, remembering(seen));
    if (advice.kind !== "steps") {
      const message = playWords(context.words).lostDigits(
        found.frame.list(advice.cells),
        advice.cells.length,
      );
      return tell({ tone: "warning", code: "hint-marks", message });
    }
    const { steps, candidates } = advice;
    const text = studyWords(context.words).steps;
    if (steps.length === 0) return tell({ tone: "info", code: "steps-listed", message: text.none });
    context.commit();
    // To see the list is to be helped, so it counts against a best time as a hint does.
    game.runner.play({ kind: "hint" });
    stepList.set({ game, position, steps, candidates, digits: digitsIn(position) });
    const techniques = new Set(steps.map(({ technique }) => technique));
    return tell({
      tone: "success",
      code: "steps-listed",
      message: text.found(steps.length, techniques.size),
    });
  }),
);

/** Applies a listed step, on the sheet that it was found for. */
export const applyListedStep = sheetAction(async (context, { game, position }: StepList, step: Step) => {
  context.origin.sheetId = game.sheetId;
  const found = await readSudokuSheet(context);
  const { sentences } = context.words;
  const sudoku = sudokuWords(context.words);
  const sudokuSteps = stepWords(context.words);
  const text = studyWords(context.words).steps;
  const isSameGame = gameOn(context, found) === game;
  const { foreign, changedGivens } = game.obstacles.get();
  if (!isSameGame || game.runner.view.state.position !== position || changedGivens.length > 0) {
    throw new Refusal<SudokuCode>("stale-hint", text.stale);
  }
  const barred = step.placements.find(({ cell }) => foreign.includes(cell));
  if (barred)
    throw new Refusal("occupied", sudoku.cannotApply(found.frame.nameCell(barred.cell), barred.digit));
  context.commit();
  game.runner.applyStep(step, sudokuHabits.get().tidies);
  const done = text.applied(sudokuSteps.name(step), resultText(step, chosenNameCell(digitsIn(position))));
  const outcome: Outcome = {
    tone: "success",
    code: "applied",
    message: sentences([done, game.announcement]),
  };
  return remarkWith(context, found, game, outcome, {});
});
