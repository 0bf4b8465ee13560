// Exercises as textbooks set them, typed in as a teacher would.
import { type Options, onBothProfiles } from "../../../support/office";
import { LO_SHU_OCTAVE, choose, openExercise } from "./support";

const FRACTIONS = "2/3 _ 1/2; _ 5/12 _; _ _ _";
const FRACTIONS_ANSWER = "2/3 1/12 1/2; 1/4 5/12 7/12; 1/3 3/4 1/6";

onBothProfiles((profile) => {
  const typed = (exercise: string, conditions = {}, options: Options = {}) =>
    openExercise(exercise, conditions, { profile, ...options });

  test.each([
    [
      "_ _ 6; _ _ _; _ _ 8",
      { sum: "27" },
      "10 11 6; 5 9 13; 12 7 8",
      "only answer with the sum 27. It uses 5, 6, … 13.",
    ],
    [
      "_ _ 5; 2 _ _; _ _ _",
      { numbers: "0 to 8" },
      "7 0 5; 2 4 6; 3 8 1",
      "with the numbers 0, 1, … 8. Every line makes 12.",
    ],
    ["13 _ 10; _ 12 _; _ 11 11", {}, "13 13 10; 9 12 15; 14 11 11", "Some numbers repeat: 11, 13."],
    [
      "1 2 9; _ _ _; _ _ _",
      {},
      "1 2 9; 12 4 -4; -1 6 7",
      "no answer with the numbers 1 to 9, but the givens fix the sum",
    ],
    ["'2/3 _ ½; _ '5/12 _; _ _ _", {}, FRACTIONS_ANSWER.replace("1/2", "½"), "Every line makes 5/4."],
    ["80% 10% _; _ 50% _; _ _ _", {}, "80% 10% 60%; 30% 50% 70%; 40% 90% 20%", "Every line makes 150%."],
    ["0.8 0.1 _; _ _ _; _ _ _", { sum: "１．５" }, "0.8 0.1 0.6; 0.3 0.5 0.7; 0.4 0.9 0.2", "the sum 1.5"],
  ])("Complete on %s with %j", async (exercise, conditions, answer, saying) => {
    const { press, shown } = await typed(exercise, conditions);
    expect(await press("completeMagicSquare")).toMatchObject({
      code: "unique",
      message: expect.stringContaining(saying),
    });
    expect(shown()).toBe(answer);
  });

  test("fractions that became dates are turned back, and answered as fractions", async () => {
    const { press, shown } = await typed(FRACTIONS);
    const refused = await press("completeMagicSquare");
    expect(refused).toMatchObject({
      code: "date",
      message: expect.stringContaining("B2 = 2/3, D2 = 1/2, C3 = 5/12"),
    });
    expect((await choose(refused, "Turn back into fractions")).message).toContain("Every line makes 5/4");
    expect(shown()).toBe(FRACTIONS_ANSWER);
    expect((await press("checkMagicSquare")).message).toContain("with the sum 5/4");
  });

  test("where dates are day first, so is the fraction; a whole date is no fraction", async () => {
    const { excel, press } = await typed(
      "3/2 _ _; _ _ _; _ _ _",
      {},
      { switches: { shortDatePattern: "dd/MM/yyyy" } },
    );
    expect((await press("checkMagicSquare")).message).toContain("B2 = 2/3");
    excel.type("C2", "2/3/2024");
    expect((await press("checkMagicSquare")).offers).toHaveLength(1);
  });

  test("mixed numbers are answered as mixed numbers", async () => {
    const { excel, press, shown } = await typed("4 _ 3; _ _ _; _ _ _", { sum: "7 1/2" });
    excel.type("C3", "2 1/2");
    expect((await press("completeMagicSquare")).message).toContain("the sum 7 1/2");
    expect(shown()).toBe("4 1/2 3; 1 1/2 2 1/2 3 1/2; 2 4 1/2 1");
  });

  test.each([
    [{ sum: "16", numbers: "1 to 9" }, "none", "lines of 15, not 16"],
    [{ numbers: "2, 4, … 18" }, "none", "given in C2 is not among them"],
    [{ numbers: "1 to 8" }, "wrong-size", "holds 9 numbers, but 8"],
    [{ numbers: "odd" }, "bad-argument", "“odd”"],
    [{ sum: "lots" }, "bad-argument", "lots"],
  ])("%j is explained, and nothing is written", async (conditions, code, saying) => {
    const { excel, press } = await typed("8 1 _; _ _ _; _ _ _", conditions);
    expect(await press("completeMagicSquare")).toMatchObject({
      code,
      message: expect.stringContaining(saying),
    });
    expect(excel.sheet().used).toBe("B2:C2");
  });

  test.each([
    [{ sum: "27" }, "magic", "do not make the stated sum, 27"],
    [{ numbers: "1, 2, 3, 4, 5, 6, 7, 7, 10" }, "magic", "Missing: 7, 10."],
    [{ sum: "15", numbers: "1 to 9" }, "magic", "It uses the stated numbers"],
  ])("Check with %j", async (conditions, code, saying) => {
    const { press } = await typed("8 1 6; 3 5 7; 4 9 2", conditions);
    expect(await press("checkMagicSquare")).toMatchObject({ code, message: expect.stringContaining(saying) });
  });

  test.each([
    ["en-US", "Show the working", "2. Column D2:D4 has one blank: D3 = 27 − 6 − 8 = 13."],
    ["ja-JP", "解き方を表示", "2. 列 D2:D4 の空欄は 1 つです: D3 = 27 − 6 − 8 = 13"],
  ])("the working has a step for the sum and for each blank (%s)", async (language, label, second) => {
    const { press } = await typed("_ _ 6; _ _ _; _ _ 8", { sum: "27" }, { language });
    const lines = (await choose(await press("completeMagicSquare"), label)).message.split("\n");
    expect([lines.length, lines[2]]).toEqual([9, second]);
  });

  test("a cell of empty text is a blank", async () => {
    const { press, shown } = await typed("8 1 '; ' _ _; _ _ _");
    expect((await press("completeMagicSquare")).code).toBe("unique");
    expect(shown()).toBe("8 1 6; 3 5 7; 4 9 2");
  });

  test("one cell is enough under a title and beside another square", async () => {
    const { excel, press, insertAt } = await typed("_");
    await insertAt("B2:D4");
    await insertAt("E2:H5");
    excel.type("B1", "Homework");
    expect((await press("checkMagicSquare", "C3")).message).toMatch(/^B2:D4: A magic/);
    excel.clear("E2:F2");
    expect((await press("completeMagicSquare", "E2")).message).toMatch(/^E2:H5: Filled 2/);
    excel.paste("K1", [["Typed"], ...LO_SHU_OCTAVE]);
    expect((await press("checkMagicSquare", "L3")).message).toMatch(/^K2:M4: A magic/);
  });

  test("Insert draws square cells and borders, but only on an empty sheet", async () => {
    const { excel, set, insertAt } = await typed("_");
    await set({ drawsGrid: true });
    await insertAt("B2:E5");
    await insertAt("B2:D4");
    const { width, height } = excel.size("C3");
    expect(width).toBeCloseTo(height, 0);
    const hasLines = (cell: string) =>
      JSON.stringify(excel.formatOf(cell)) !==
      JSON.stringify({ ...excel.formatOf(cell), borders: excel.formatOf("Z9").borders });
    expect(["C3", "E5"].map(hasLines)).toEqual([true, false]);
    const before = excel.size("H9");
    expect((await insertAt("G8:I10")).message).toContain("not empty");
    expect([excel.size("H9"), hasLines("H9")]).toEqual([before, false]);
  });

  describe("the functions", () => {
    test("keep a given 0, and follow it as it is typed", async () => {
      const { excel, evaluate, shown } = await typed("3 _ _; _ _ _; -1 _ _");
      await evaluate("COMPLETE(B2:D4)");
      expect(excel.value("N2")).not.toBe(0);
      excel.type("C3", 0);
      await excel.settled();
      expect(shown("M1:O3")).toBe("3 -4 1; -2 0 2; -1 4 -3");
    });

    test("call no unfinished square magic", async () => {
      const { excel, evaluate } = await typed("3 -4 1; -2 _ 2; -1 4 -3");
      await evaluate("CHECK(B2:D4)");
      expect(excel.value("M1")).toBe(false);
      excel.type("C3", 0);
      await excel.settled();
      expect(excel.value("M1")).toBe(true);
      await evaluate("CHECK(B2:D4,3)");
      expect(excel.value("M1")).toBe(false);
    });

    test.each([
      ["_ _ 6; _ _ _; _ _ 8", "B2:D4,27", "10 11 6; 5 9 13; 12 7 8"],
      ["_ _ 5; 2 _ _; _ _ _", 'B2:D4,Z9,"0 to 8"', "7 0 5; 2 4 6; 3 8 1"],
      ["_ _ 5; 2 _ _; _ _ _", "B2:D4,,{0,1,2,3,4,5,6,7,8}", "7 0 5; 2 4 6; 3 8 1"],
      ["'2/3 _ '1/2; _ '5/12 _; _ _ _", "B2:D4", FRACTIONS_ANSWER],
      ["3 _ _; _ 0 _; -1 _ _", 'B2:D4&""', "3 -4 1; -2 0 2; -1 4 -3"],
      ["_", "{8,1,0;0,0,0;0,0,0}", "8 1 6; 3 5 7; 4 9 2"],
    ])("complete %s as COMPLETE(%s)", async (exercise, given, answer) => {
      const { evaluate, shown } = await typed(exercise);
      await evaluate(`COMPLETE(${given})`);
      expect(shown("M1:O3")).toBe(answer);
    });

    test.each([
      ["_", "{3,0,0;0,0,0;-1,0,0}", '&""'],
      [FRACTIONS, "B2:D4", "holds a date"],
    ])("say what to do about %s in COMPLETE(%s)", async (exercise, given, saying) => {
      const { excel, evaluate } = await typed(exercise);
      await evaluate(`COMPLETE(${given})`);
      expect([excel.value("M1"), excel.errorMessage("M1")]).toEqual([
        "#VALUE!",
        expect.stringContaining(saying),
      ]);
    });
  });
});
