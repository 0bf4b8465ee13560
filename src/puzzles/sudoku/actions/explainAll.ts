import { studyChoices } from "../device/study";
import { addSheet, requireOpenStructure } from "../../../excel/write";
import { studyWords } from "../words/study";
import { compute } from "../../../common/worker/compute";
import { sheetAction } from "../../../excel/actions/action";
import { alignOverlays } from "./drawing";
import { fromPosition, proving } from "./position";
import { followSteps, rememberSteps, saveStepsAsPdf } from "./study/shownPath";
import { stepsLook, stepsSheet } from "./study/stepsSheet";
import { sudokuWords } from "../words";

/** Writes the whole path from the givens to the solution on a new sheet. */
export const explainSudoku = sheetAction((context) =>
  fromPosition(context, async ({ state: { puzzle } }) => {
    const { words } = context;
    const text = sudokuWords(words);
    await requireOpenStructure(context);
    const path = await proving(context, compute(context.task, "sudoku.explain", puzzle));
    const { steps, level, rating } = path;
    if (steps.length === 0) return { tone: "info", code: "solved", message: text.nothingToExplain };

    rememberSteps(steps);
    const summary = text.pathSummary(steps.length, text.levels[level], rating.toFixed(1));
    const sheet = await addSheet(
      context,
      text.stepsSheetName,
      stepsSheet(words, path, summary, studyChoices.get().naming),
    );
    await alignOverlays(context, sheet, stepsLook(path));
    await followSteps();
    const offers = [{ label: studyWords(words).path.pdf, run: () => saveStepsAsPdf(puzzle) }];
    return { tone: "success", code: "explained", message: text.explained(sheet.name, summary), offers };
  }),
);
