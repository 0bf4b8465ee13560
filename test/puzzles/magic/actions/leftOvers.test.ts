// What an earlier step leaves behind must not spoil the next: a selection, a number format, a field of the pane.
import { type Options, onBothProfiles } from "../../../support/office";
import { LO_SHU_OCTAVE, choose, lineSums, openExercise } from "./support";

const LO_SHU = "8 1 6; 3 5 7; 4 9 2";
const UNFINISHED = "8 -5 -6 5; -3 _ 3 _; 1 _ -1 _; -4 _ _ _";

onBothProfiles((profile) => {
  const typed = (exercise: string, conditions = {}, options: Options = {}) =>
    openExercise(exercise, conditions, { profile, ...options });

  describe("a selection that we moved", () => {
    test.each(["B2:E5", "B2", "B:E"])("Complete after Check on %s fills that square", async (address) => {
      const { excel, press } = await typed(UNFINISHED);
      expect((await press("checkMagicSquare", address)).message).toContain("Use Complete");
      await excel.reloadAddIn();
      expect((await excel.load("puzzles/magic/actions/complete").completeMagicSquare()).tone).toBe("success");
      expect(lineSums(excel.values("B2:E5"))).toEqual([2]);
    });

    test("stands for the square, until the person selects again", async () => {
      const { excel, press } = await typed("8 -5 -6 5; -3 ab 3 _; 1 _ -1 _; -4 _ _ cd");
      await press("checkMagicSquare", "B2:E5");
      expect(excel.selection()).toBe("C3:E5");
      for (const cell of ["C3", "E5"]) excel.clear(cell);
      await excel.settled();
      expect((await press("completeMagicSquare", "")).message).toMatch(/^B2:E5: Filled 7/);
      excel.select("A1");
      await excel.settled();
      expect((await press("checkMagicSquare", "C3:E5")).message).toMatch(/^C3:E5: /);
    });

    test("is no place to insert, nor a column to solve, after a sudoku's fault", async () => {
      const { excel, press } = await typed("_");
      await press("solveSudoku", "");
      const before = excel.snapshot();
      const refusal = { message: expect.stringContaining("B3:J11 is selected only to show") };
      expect(await press("insertMagicSquare", "")).toMatchObject(refusal);
      expect(await excel.load("puzzles/sudoku/actions/column").solveSudokuColumn()).toMatchObject(refusal);
      expect(excel.snapshot()).toEqual(before);
      expect((await press("insertMagicSquare", "B3:D5")).code).toBe("inserted");
    });
  });

  describe("a number format", () => {
    test("of a deleted date makes no date of a small number", async () => {
      const { excel, press, shown, evaluate } = await typed("2/3 1 _; _ _ _; _ _ _");
      excel.clear("B2");
      excel.type("B2", 8);
      await evaluate("COMPLETE(B2:D4)");
      expect(excel.values("M1:O3")).toEqual(LO_SHU_OCTAVE);
      expect((await press("completeMagicSquare")).code).toBe("unique");
      expect(shown()).toBe(LO_SHU);
    });

    test("that hides a number is named by Check", async () => {
      const { excel, press } = await typed(LO_SHU.replace("8", "2/3"));
      excel.type("B2", 8);
      expect(await press("checkMagicSquare")).toMatchObject({
        code: "magic",
        message: expect.stringContaining("hides the number in B2"),
      });
    });

    test.each(["insertMagicSquare", "completeMagicSquare"])(
      "of our fractions does not spoil %s",
      async (next) => {
        const { excel, press, shown } = await typed("2/3 _ 1/2; _ 5/12 _; _ _ _");
        await choose(await press("completeMagicSquare"), "Turn back into fractions");
        excel.clear("B2:D4");
        if (next === "completeMagicSquare") excel.paste("B2", [[8, 1]]);
        await press(next);
        expect(shown()).toBe(LO_SHU);
      },
    );

    test("of our long numbers rounds no answer", async () => {
      const { excel, set, press, shown } = await typed("_");
      await set({ numbering: "steps", start: 1e12 });
      await press("insertMagicSquare");
      excel.clear("B2:D4");
      excel.paste("B2", [[4, "", 3]]);
      excel.load("puzzles/magic/actions/conditions").typedConditions.set({ sum: "7.5", numbers: "" });
      await press("completeMagicSquare");
      expect(shown()).toBe("4 0.5 3; 1.5 2.5 3.5; 2 4.5 1");
    });
  });

  describe("a field of the pane", () => {
    test.each([
      ["en-US", { sum: "27" }, /sum 34\..*“27” comes from Line sum/s, "Clear Line sum"],
      ["en-US", { numbers: "0 to 8" }, /sum 34\..*“0 to 8” comes from Numbers/s, "Clear Numbers to use"],
      ["ja-JP", { sum: "27" }, /定和は 34.*「27」.*［1 列の和］/s, "［1 列の和］を消す"],
    ])("in %s, %j leaves a magic square magic", async (language, conditions, saying, label) => {
      const { press } = await typed("_", conditions, { language });
      await press("insertMagicSquare", "B2:E5");
      const outcome = await press("checkMagicSquare", "");
      expect(outcome).toMatchObject({ code: "magic", tone: "info", message: expect.stringMatching(saying) });
      expect(await choose(outcome, label)).toMatchObject({ code: "magic", tone: "success" });
    });

    test("is named where it leaves Complete no answer", async () => {
      const { press, shown } = await typed("8 1 6; _ 5 _; _ _ _", { sum: "27" });
      await choose(await press("completeMagicSquare"), "Clear Line sum");
      expect(shown()).toBe(LO_SHU);
    });
  });
});
