import { generatePuzzle, parse, rate, walkthrough } from "../../../../src/puzzles/sudoku/engine";
import { readOrderLink } from "../../../../src/print/link";
import { onBothProfiles } from "../../../support/office";
import { HARD, PUZZLE, SOLUTION, addressOf, lineOf } from "../../../support/sudoku";
import { offer, openSudoku, playing } from "./open";
import { ORDER_KINDS } from "../../../../src/puzzles/orders";

function studyOf(excel) {
  const modules = ["listSteps", "practise", "shownPath"].map((name) =>
    excel.load(`puzzles/sudoku/actions/study/${name}`),
  );
  return Object.assign({}, ...modules, excel.load("puzzles/sudoku/device/study"));
}

const MEDIUM = generatePuzzle({ level: "medium", seed: 1 }).givens.join("").replaceAll("0", ".");

onBothProfiles((profile) => {
  test("a listed step is applied to the sheet, but not once the grid has changed", async () => {
    const { excel } = await playing({ profile }, PUZZLE);
    const study = studyOf(excel);
    expect(await study.listSudokuSteps()).toMatchObject({
      code: "steps-listed",
      message: /^Found \d+ steps of/,
    });
    const list = study.stepList.get();
    const [step, other] = list.steps.filter(({ technique }) => technique === "naked-single");
    const [{ cell }] = step.placements;
    expect((await study.applyListedStep(list, step)).message).toBe(
      `Applied Naked Single: ${addressOf(cell)}=${SOLUTION[cell]}.`,
    );
    const after = PUZZLE.slice(0, cell) + SOLUTION[cell] + PUZZLE.slice(cell + 1);
    expect(lineOf(excel.values("B3:J11"))).toBe(after);
    expect((await study.applyListedStep(list, other)).code).toBe("stale-hint");
    expect(lineOf(excel.values("B3:J11"))).toBe(after);
  });

  test("an applied elimination is gone from the next list", async () => {
    const { excel } = await playing({ profile }, PUZZLE);
    const study = studyOf(excel);
    await study.listSudokuSteps();
    const step = study.stepList.get().steps.find(({ technique }) => technique === "pointing");
    await study.applyListedStep(study.stepList.get(), step);
    await study.listSudokuSteps();
    for (const { cell, digit } of step.eliminations)
      expect(study.stepList.get().candidates[cell]).not.toContain(digit);
  });

  test("a wrong entry is named in place of a list", async () => {
    const { excel } = await playing({ profile }, PUZZLE);
    excel.type("D3", 1);
    const study = studyOf(excel);
    expect((await study.listSudokuSteps()).message).toBe("The entry in D3 is wrong.");
    expect(study.stepList.get()).toBeUndefined();
  });

  test("hints and Explain all name cells as r1c1 by choice", async () => {
    const { excel, sudoku } = await openSudoku({ profile }, PUZZLE);
    studyOf(excel).chooseForStudy({ naming: "r1c1" });
    expect((await sudoku.sudokuHint()).message).toMatch(/^Look at box r\dc\d–r\dc\d\.$/);
    await sudoku.explainSudoku();
    expect(excel.values("L14")[0][0]).toMatch(/can only go in r\dc\d/);
  });

  test("Explain all opens with a summary, and the selected row's step is followed", async () => {
    const { excel, sudoku } = await openSudoku({ profile }, MEDIUM);
    const study = studyOf(excel);
    const steps = walkthrough(parse(MEDIUM));
    await sudoku.explainSudoku();
    expect(excel.values("L3")[0][0]).toMatch(/^Hardest step: \d+, .*\nTechniques: .*Hidden Single ×\d+/);
    expect(excel.sheet().frozenRows).toBe(13);
    expect(study.shownPath.get()).toMatchObject({ index: 0, steps });

    excel.select("L20");
    await excel.settled();
    expect(study.shownPath.get().index).toBe(6);
    await study.showStep(7);
    await excel.settled();
    expect([excel.selection(), study.shownPath.get().index]).toEqual(["B21", 7]);

    excel.activateSheet("Sheet1");
    await excel.settled();
    expect(study.shownPath.get()).toBeUndefined();
  });

  test("a sheet whose steps differ from this version's draws none", async () => {
    const { excel, sudoku } = await openSudoku({ profile }, PUZZLE);
    const study = studyOf(excel);
    await sudoku.explainSudoku();
    const puzzle = { givens: [...parse(PUZZLE)] };
    excel.setProperty(
      "cellPuzzles.sudoku.steps",
      JSON.stringify({ version: 1, puzzle, naming: "excel", digest: 1 }),
    );
    await study.followSteps();
    expect(study.shownPath.get().steps).toEqual([]);
  });

  test("a new sudoku has a rating in the range, and an empty range is worded", async () => {
    const { excel, sudoku } = await openSudoku({ profile });
    await sudoku.sudokuPreferences.change({ extraGivens: 20 });
    await sudoku.newSudokuByRating({ minRating: 4, maxRating: 5 });
    const { rating } = rate(parse(lineOf(excel.values("B3:J11"))));
    expect([rating >= 4, rating <= 5]).toEqual([true, true]);
    await sudoku.sudokuPreferences.change({ size: 4 });
    expect((await sudoku.newSudokuByRating({ minRating: 4, maxRating: 5 })).message).toMatch(
      /^No 4×4 .* from 4 to 5/,
    );
  });
});

test("on desktop Excel the PDF is ordered from the browser", async () => {
  const { excel, sudoku } = await openSudoku({ profile: "desktop" }, PUZZLE);
  expect((await offer(await sudoku.explainSudoku(), "PDF")).code).toBe("in-browser");
  const [address] = excel.browserWindows();
  expect(await readOrderLink(ORDER_KINDS, new URL(address).hash)).toMatchObject({
    format: "pdf",
    order: { kind: "steps", puzzle: PUZZLE },
  });
});

test("practice leaves the workbook alone", async () => {
  const { excel } = await openSudoku({ profile: "web" }, HARD);
  const study = studyOf(excel);
  await study.practiseSudoku("skyscraper");
  expect(study.practice.get().steps[0].technique).toBe("skyscraper");
  expect([excel.activeSheet(), lineOf(excel.values("B3:J11"))]).toEqual(["Sheet1", HARD]);
});
