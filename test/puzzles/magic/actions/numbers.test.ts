// Numbers that are easily misread: repeats, thirds, thousands, short years, and dates that count from 1904.
import { type Options, onBothProfiles } from "../../../support/office";
import { LO_SHU_OCTAVE, choose, openExercise } from "./support";

onBothProfiles((profile) => {
  const typed = (exercise: string, conditions = {}, options: Options = {}) =>
    openExercise(exercise, conditions, { profile, ...options });

  test("nine 9s make a stated sum, and are of no kind", async () => {
    const { excel, press, evaluate } = await typed("9 9 9; 9 9 9; 9 9 9", { sum: "27" });
    expect((await press("checkMagicSquare")).data).toMatchObject({ magic: true, kinds: [] });
    await evaluate("CHECK(B2:D4,27)");
    expect(excel.values("M1:N1")).toEqual([[true, ""]]);
  });

  test("Insert shows thirds as thirds, in the square, its sums and its message", async () => {
    const { excel, set, press, shown } = await typed("_");
    await set({ numbering: "steps", start: 1 / 3, step: 2 / 3, liveSums: true });
    expect((await press("insertMagicSquare")).message).toMatch(/up to 9\. .* from 1\/3 in steps of 2\/3/);
    await excel.settled();
    expect(shown("B2:E3")).toBe("5 1/3 3 2/3 9; 1 2/3 3 4 1/3 9");
    expect(excel.value("B2")).toBe(5);
    expect((await press("checkMagicSquare")).code).toBe("magic");
  });

  test.each([
    ["1,000, 2,000, … 9,000", "8000 1000 6000"],
    ["1,100, 1,200, ... 1,900", "1800 1100 1600"],
    ["1,501 to 1,509", "1508 1501 1506"],
    ["100,200,300, 400,500,600, 700,800,900", "800 100 600"],
  ])("the numbers to use may be %s", async (numbers, top) => {
    const { press, shown } = await typed(top.replace(/\d+$/, "_"), { numbers });
    expect((await press("completeMagicSquare")).code).toBe("unique");
    expect(shown("B2:D2")).toBe(top);
  });

  test.each([
    ["Use the year 1987", "22 12 19 87"],
    ["Use the year 87", "22 12 0 87"],
  ])("a birthday in the year 87 draws a question: %s", async (label, top) => {
    const { excel, magic, shown } = await typed("_");
    const question = await magic.insertBirthdaySquare({ year: 87, month: 12, day: 22 });
    expect([question.code, excel.sheet().used]).toEqual(["short-year", undefined]);
    await choose(question, label);
    expect(shown("A1:D1")).toBe(top);
  });

  describe("in a workbook that counts dates from 1904", () => {
    const options: Options = { switches: { dateSystem: 1904 } };

    test.each(["d-mmm", "m/d", 'm"月"d"日"'])("fractions are turned back from %s", async (numberFormat) => {
      const { excel, press, shown } = await typed("2/3 _ 1/2; _ 5/12 _; _ _ _", {}, options);
      expect(excel.value("D2")).toBe(
        (Date.UTC(new Date().getFullYear(), 0, 2) - Date.UTC(1904, 0, 1)) / 864e5,
      );
      for (const cell of ["B2", "D2", "C3"]) excel.format(cell, { numberFormat });
      await choose(await press("completeMagicSquare"), "Turn back into fractions");
      expect(shown("B2:D2")).toBe("2/3 1/12 1/2");
    });

    test("2/7 is the marks 2 and 7", async () => {
      const { excel } = await typed("_", {}, options);
      excel.type("B3", "2/7");
      const read = excel.load("excel/actions/action").action(async (context) => {
        const found = await excel.load("puzzles/sudoku/actions/sheet").readSudokuSheet(context);
        return { message: "", data: excel.load("puzzles/sudoku/actions/reading").entriesOn(found)[0] };
      });
      expect((await read()).data).toMatchObject({ marks: [2, 7] });
    });
  });

  test("COMPLETE says what to do about 0s that were typed for blanks", async () => {
    const { excel, evaluate } = await typed("8 1 0; 0 0 0; 0 0 0");
    await evaluate("COMPLETE(B2:D4)");
    expect([excel.value("M1"), excel.errorMessage("M1")]).toEqual([
      "#N/A",
      expect.stringContaining("Clear the cells"),
    ]);
    for (const cells of ["D2", "B3:D4"]) excel.clear(cells);
    await excel.settled();
    expect(excel.values("M1:O3")).toEqual(LO_SHU_OCTAVE);
  });

  describe("where Excel answers no batch during calculation", () => {
    async function calculated(exercise: string, call: string) {
      const kit = await typed(exercise, {}, { switches: { batchesWaitForFunctions: true } });
      kit.excel.load("excel/roundTrip").patience.baseMs = 2_000;
      await kit.evaluate(call);
      return kit;
    }

    test("COMPLETE still answers an ordinary exercise", async () => {
      const { excel } = await calculated("8 1 _; _ _ _; _ _ _", "COMPLETE(B2:D4)");
      expect(excel.values("M1:O3")).toEqual(LO_SHU_OCTAVE);
    });

    test("a given 0 is kept, after the step that the error names if there is one", async () => {
      const { excel, evaluate, shown } = await calculated("7 0 _; _ 4 _; _ _ _", "COMPLETE(B2:D4)");
      if (profile === "desktop") {
        expect(excel.errorMessage("M1")).toContain('&""');
        await evaluate('COMPLETE(B2:D4&"")');
      }
      expect(shown("M1:O3")).toBe("7 0 5; 2 4 6; 3 8 1");
    });
  });
});
