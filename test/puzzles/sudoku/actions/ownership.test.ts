import { sudokuWords } from "../../../../src/puzzles/sudoku/words";
import {
  isAnswerLabel,
  isColumnHeading,
  isSeveralLabel,
  isTiming,
  isVerdict,
} from "../../../../src/puzzles/sudoku/actions/frozenWords";
import { LANGUAGES } from "../../../../src/common/words";
import { onBothProfiles } from "../../../support/office";
import { HARD, PUZZLE, SOLUTION, UNSOLVABLE, lineOf, rowsOf } from "../../../support/sudoku";
import { offer, openSudoku, playing } from "./open";

const OTHER_SOLUTION = [...SOLUTION].reverse().join("");

test.each(Object.values(LANGUAGES))("what we write in $language is among the frozen words", (words) => {
  const sudoku = sudokuWords(words);
  expect(isTiming([[sudoku.timingLabel, 0.1, sudoku.timingUnit]])).toBe(true);
  expect(Object.values(sudoku.verdicts).every(isVerdict)).toBe(true);
  expect(sudoku.columnHeadings.slice(1).every(isColumnHeading)).toBe(true);
  expect([isAnswerLabel(sudoku.answerLabel), isSeveralLabel(sudoku.severalLabel)]).toEqual([true, true]);
});

onBothProfiles((profile) => {
  test("the first release's output is ours, whatever the translations say", async () => {
    const { excel, sudoku } = await openSudoku({ profile }, PUZZLE);
    const text = excel.load("puzzles/sudoku/words").sudokuWords({ language: "en" });
    Object.assign(text, { timingLabel: "Took", verdicts: { ...text.verdicts, unique: "Done." } });
    excel.paste("B13", rowsOf(OTHER_SOLUTION));
    excel.paste("V3", [["Solving took", 0.001, "seconds."]]);
    excel.type("V4", "Solved. The puzzle has exactly one solution.");
    expect((await sudoku.solveSudoku()).code).toBe("unique");
    expect([excel.value("V3"), excel.value("V4")]).toEqual(["Took", "Done."]);
  });

  test.each([
    ["a second puzzle", HARD, false],
    ["a second puzzle over our answer", HARD, true],
    ["a whole solution with no timing", OTHER_SOLUTION, false],
    ["a whole solution over our answer", OTHER_SOLUTION, true],
  ])("%s in B13:J21 is a person's", async (_, line, wasSolved) => {
    const { excel, sudoku } = await playing({ profile }, PUZZLE);
    if (wasSolved) await sudoku.solveSudoku();
    excel.paste("B13", rowsOf(line));
    expect(await sudoku.solveSudoku()).toMatchObject({
      code: "occupied",
      message: expect.stringContaining("B13:J21"),
    });
    await sudoku.newSudokuHere();
    excel.paste("B3", rowsOf(UNSOLVABLE));
    await sudoku.solveSudoku();
    excel.paste("B3", rowsOf(PUZZLE));
    expect((await sudoku.solveSudoku()).code).toBe("occupied");
    expect(lineOf(excel.values("B13:J21"))).toBe(line);
  });

  test.each([
    ["No. 1  Easy", "Answer 1"],
    ["第 1 問（初級）", "第 1 問の解答"],
  ])("a book with no record, captioned %s, says where its answers are", async (first, answer) => {
    const { excel, sudoku } = await openSudoku({ profile });
    excel.paste("A2", rowsOf(PUZZLE));
    excel.paste("A13", rowsOf(HARD));
    excel.type("A1", first);
    excel.type("A67", answer);
    const before = excel.snapshot();
    for (const action of [sudoku.solveSudoku, sudoku.checkSudoku, sudoku.newSudokuHere])
      expect(await action()).toMatchObject({ code: "book-sheet", message: expect.stringContaining("A67") });
    expect(excel.snapshot()).toEqual(before);
  });

  test("a copied sheet is taken up again, with its givens, its message and its answer", async () => {
    const { excel, sudoku } = await playing({ profile }, PUZZLE);
    await sudoku.solveSudoku();
    await sudoku.sudokuHint();
    excel.type("D3", 1);
    excel.copySheet();
    expect(excel.properties()).toEqual({});
    await sudoku.checkSudoku();
    expect(excel.value("V4")).toBe("The entry in D3 is wrong.");
    excel.clear("D3");
    expect((await sudoku.solveSudoku()).code).toBe("unique");
  });

  test("a person's note in V4 or A1 of a copied sheet stays", async () => {
    const { excel, sudoku } = await playing({ profile }, PUZZLE);
    excel.type("V4", "call Ann");
    excel.copySheet();
    expect(await sudoku.checkSudoku()).toMatchObject({ code: "no-mistakes", shownOnSheet: false });
    excel.type("A1", "mine");
    await sudoku.checkSudoku();
    expect([excel.value("V4"), excel.value("A1")]).toEqual(["call Ann", "mine"]);
  });

  test("a copy of the first release's sheet is known by its labels and its bold givens", async () => {
    const { excel, sudoku } = await openSudoku({ profile }, UNSOLVABLE);
    excel.paste("B1", [["Sudoku"], ["Puzzle"]]);
    excel.type("B12", "Solution");
    excel.type("V4", "A new puzzle: Easy, rated 1.2. Type your digits into the blank cells.");
    [...PUZZLE].forEach((mark, cell) => {
      if (mark !== ".")
        excel.format(`${"BCDEFGHIJ"[cell % 9]}${3 + Math.floor(cell / 9)}`, { font: { bold: true } });
    });
    await sudoku.checkSudoku();
    expect(excel.value("V4")).toBe("The entry in D3 is wrong.");
  });

  test("a puzzle that is typed over ours takes the look of givens, and the title loses its level", async () => {
    const { excel, sudoku } = await playing({ profile }, PUZZLE);
    excel.paste("B3", rowsOf(HARD));
    await sudoku.checkSudoku();
    expect(
      excel
        .formats("B3:J11")
        .flat()
        .map(({ bold }) => bold),
    ).toEqual(rowsOf(HARD).flat().map(Boolean));
    expect(excel.value("B1")).toBe("Sudoku");
  });

  test("Put it back, after a new puzzle replaced a game, brings back its look and its givens", async () => {
    const { excel, sudoku } = await playing({ profile }, PUZZLE);
    excel.type("D3", 1);
    const before = [excel.formats("B3:J11"), excel.conditionalFormats().length];
    await offer(await offer(await sudoku.newSudokuHere(), "Replace"), "Put it back");
    expect([excel.formats("B3:J11"), excel.conditionalFormats().length]).toEqual(before);
    expect((await sudoku.checkSudoku()).message).toBe("The entry in D3 is wrong.");
  });
});
