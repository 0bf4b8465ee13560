import { randomSquare } from "../../../../src/puzzles/magic/engine";
import { seededRandom } from "../../../../src/common/random";
import { onBothProfiles } from "../../../support/office";
import { LO_SHU_OCTAVE, choose, expectNormalMagic, lineSums, openMagic, withoutLoading } from "./support";

const _ = null;
const TWO_GIVENS = [[8, 1]];

onBothProfiles((profile) => {
  async function withGivens(rows: any[][]) {
    const opened = await openMagic({ profile });
    opened.excel.paste("B2", rows);
    await opened.excel.settled();
    const complete = (address = "B2:D4") => (
      opened.excel.select(address),
      opened.magic.completeMagicSquare()
    );
    return { ...opened, complete };
  }

  test("the ribbon fills the blanks and their marks, and leaves givens and formulas as they are", async () => {
    const { excel, activity } = await withGivens([
      ["=4*2", "'１", "?"],
      [".", _, "'　"],
    ]);
    excel.format("B4", { numberFormat: "@" });
    excel.format("C4", { numberFormat: "d-mmm" });
    excel.format("D4", { numberFormat: ";;;" });
    excel.select("B2:D4");
    await excel.press("completeMagicSquare");
    await excel.settled();
    expect(excel.formulas("B2:D4")).toEqual([["=4*2", "１", 6], ...LO_SHU_OCTAVE.slice(1)]);
    expect(excel.texts("B4:D4")).toEqual([["4", "9", "2"]]);
    expect(activity.latestOutcome.get().message).toBe(
      "B2:D4: Filled 7 blanks. This is the only answer with the numbers 1 to 9. Every line makes 15.",
    );
  });

  test("one of several answers is called that", async () => {
    const { excel, complete } = await withGivens([[1]]);
    expect((await complete("B2:F6")).message).toContain("one of several answers with the numbers 1 to 25");
    expectNormalMagic(excel.values("B2:F6"));
    expect((await complete("B2:F6")).code).toBe("no-blanks");
  });

  test("with no answer it writes nothing, and offers other numbers", async () => {
    const { excel, complete } = await withGivens([[1, 2]]);
    const outcome = await complete();
    expect(outcome.message).toBe("B2:D4: There is no answer with the numbers 1 to 9. Nothing was changed.");
    expect(excel.sheet().used).toBe("B2:C2");
    expect((await choose(outcome, "Allow any numbers")).message).toContain(
      "several answers with any numbers",
    );
    expect(lineSums(excel.values("B2:D4"))).toHaveLength(1);
  });

  test("an answer without a proof claims no more than that", async () => {
    const { excel } = await openMagic({ profile });
    const { describeAnswer } = excel.load("puzzles/magic/words/answers");
    const words = excel.load("common/words").LANGUAGES.en;
    expect(describeAnswer(words, { status: "found", rule: "normal" }, { order: 7 })).toContain(
      "others is not known",
    );
  });

  test.each([
    ["formula", "C3", (excel) => excel.type("C3", '=IF(A1="","",5)')],
    ["spilled", "B2:D4", (excel) => excel.type("A3", '={"",""}')],
    ["merged", "C4:D4", (excel) => excel.merge("C4:D4")],
  ])("a %s cell that looks blank is never written", async (code, address, prepare) => {
    const { excel, complete } = await withGivens(TWO_GIVENS);
    prepare(excel);
    await excel.settled();
    const before = excel.snapshot().sheets.Sheet1;
    const refused = await complete();
    expect(refused).toMatchObject({ code, message: expect.stringContaining(address) });
    await choose(refused, "Use a new sheet");
    expect(excel.values("Magic square!B2:D4")).toEqual(LO_SHU_OCTAVE);
    expect(excel.snapshot().sheets.Sheet1).toEqual(before);
  });

  test("text is named and selected", async () => {
    const { excel, complete } = await withGivens([[8, "two"]]);
    const refused = await complete();
    excel.type("C2", "one");
    expect((await choose(refused, "Complete B2:D4 again")).message).toContain("C2 holds “one”");
    expect(excel.selection()).toBe("C2");
  });

  test("what is typed during the search is kept", async () => {
    const { excel, complete } = await withGivens(TWO_GIVENS);
    excel.beforeBatch(3, () => excel.type("D4", "mine"));
    expect((await complete()).message).toContain("something was entered in D4");
    expect(excel.values("B4:D4")).toEqual([["", "", "mine"]]);
  });

  test("it never guesses the size, except of a square that it inserted", async () => {
    const { excel, complete, set, insertAt } = await withGivens(LO_SHU_OCTAVE);
    const cases = { C3: "one-cell", "B:D": "unbounded", "B2:D5": "wrong-size", "A1:CW101": "too-large" };
    for (const [address, code] of Object.entries(cases)) {
      expect((await withoutLoading(excel, () => complete(address))).code).toBe(code);
    }
    await set({ liveSums: true });
    await insertAt("H2");
    excel.clear("I3:J3");
    expect((await complete("I3")).message).toContain("H2:K5: Filled 2 blanks.");
  });

  test("a given that is still being typed is waited for, and used", async () => {
    const { excel, magic, activity } = await withGivens([[8]]);
    excel.beginEdit("C2", 3);
    const completing = magic.completeMagicSquare();
    await excel.until(() => activity.running.get()[0].waitingForEdit);
    excel.commitEdit();
    excel.select("B2:D4");
    expect((await completing).code).toBe("unique");
    expect(excel.values("B2:D2")).toEqual([[8, 3, 4]]);
  });

  test("a search that runs out is undecided, and writes nothing", async () => {
    const random = seededRandom(1);
    const givens = randomSquare(30, 1).map((row) =>
      row.map((number) => (random.fraction() < 0.6 ? number : _)),
    );
    const { excel, complete } = await withGivens(givens);
    const before = excel.snapshot();
    expect((await complete("B2:AE31")).message).toMatch(/Undecided: .*1 to 900.* Nothing was changed\./);
    expect(excel.snapshot()).toEqual(before);
  });

  test("a protected sheet is named and left alone", async () => {
    const { excel, complete } = await withGivens(TWO_GIVENS);
    excel.protect();
    expect((await complete()).code).toBe("protected");
    expect(excel.sheet().used).toBe("B2:C2");
  });

  test("one cell stands for an inserted square whose edge is blank", async () => {
    const { excel, magic, insertAt } = await openMagic({ profile });
    await insertAt("B2:D4");
    const whole = excel.values("B2:D4");
    for (const cell of ["C3", "C2"]) {
      excel.clear("B2:D2");
      excel.select(cell);
      expect((await magic.completeMagicSquare()).message).toContain("B2:D4: Filled 3 blanks.");
      expect(excel.values("B2:D4")).toEqual(whole);
    }
  });

  test("one cell does not stand for a square that has been replaced or typed over", async () => {
    const { excel, magic, insertAt } = await openMagic({ profile });
    for (const address of ["B2:G7", "B2:D4", "J2:N6"]) await insertAt(address);
    excel.clear("J2:N6");
    excel.paste("J2", [
      [8, 1, 6],
      [3, "", 7],
      [4, 9, 2],
    ]);
    for (const cell of ["G7", "J2"]) {
      excel.select(cell);
      expect((await magic.completeMagicSquare()).code).toBe("one-cell");
    }
  });
});
