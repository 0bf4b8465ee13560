import { onBothProfiles } from "../support/office";
import { PUZZLE, SOLUTION, rowsOf } from "../support/sudoku";
import { openWithFunctions } from "./open";

const LO_SHU = [
  [8, 1, 6],
  [3, 5, 7],
  [4, 9, 2],
];

async function open(options: Parameters<typeof openWithFunctions>[0]) {
  const { excel } = await openWithFunctions(options);
  const finders = [
    excel.load("puzzles/sudoku/actions/findChecks").findSudokuChecks,
    excel.load("puzzles/magic/actions/findChecks").findMagicChecks,
  ];
  const settled = async <Result>(result: Result) => (await excel.settled(), result);
  const copy = async () => {
    await excel.settled();
    return settled(await excel.load("excel/formulas/copyForSharing").copyForSharing(finders));
  };
  const after = async (change: () => unknown, cell: string) => (await settled(change()), excel.value(cell));
  return { excel, copy, after };
}

onBothProfiles((profile) => {
  test("the copy has values for our formulas, keeps the others, and leaves the original alone", async () => {
    const { excel, copy } = await open({ profile });
    excel.paste("A1", [
      [PUZZLE, "=PUZZLE.SUDOKU(A1:A2)", "=PUZZLE.MAGIC(3)"],
      ["short", "", ""],
    ]);
    excel.paste("A5", [["=SUM(C1:E1)", '="PUZZLE.MAGIC(3)"', "=SEQUENCE(2)", "=ROWS(PUZZLE.MAGIC(4))>3"]]);
    await excel.settled();
    const [values, formulas] = [excel.values("A1:F7"), excel.formulas("A1:F7")];
    expect(values[0].slice(1, 3)).toEqual([SOLUTION, 8]);
    expect((await copy()).message).toMatch(/“Sheet1 \(2\)” works without the add-in/);
    expect(excel.activeSheet()).toBe("Sheet1 (2)");
    expect(excel.values("A1:F7")).toEqual(values);
    expect(
      excel
        .formulas("A1:F7")
        .flat()
        .filter((entry) => /^=/.test(String(entry))),
    ).toEqual(formulas[4].slice(0, 3));
    expect(excel.formulas("Sheet1!A1:F7")).toEqual(formulas);
  });

  test("a copied sudoku checks itself", async () => {
    const { excel, copy, after } = await open({ profile });
    const { newSudokuSheet, pasteSudoku } = excel.load("puzzles/sudoku/actions/newPuzzle");
    await newSudokuSheet();
    await pasteSudoku(PUZZLE);
    expect((await copy()).message).toMatch(/checking, in L3/);
    expect(excel.value("L3")).toBe("Fill every cell to check");
    expect(await after(() => excel.paste("B3", rowsOf(SOLUTION)), "L3")).toBe("Correct!");
    expect(await after(() => excel.type("D3", 1), "L3")).toBe("Not right yet");
  });

  test("MAGIC.CHECK goes on following its square", async () => {
    const { excel, copy, after } = await open({ profile });
    excel.paste("A1", LO_SHU);
    excel.paste("E1", [["=PUZZLE.MAGIC.CHECK(A1:C3)"], ["=PUZZLE.MAGIC.CHECK(A1:C3, H1)"]]);
    excel.type("H1", 15);
    await copy();
    expect(excel.formulas("E1:F2").join()).not.toMatch(/PUZZLE/);
    expect(excel.values("E1:F2")).toEqual([
      [true, ""],
      [true, ""],
    ]);
    expect(await after(() => excel.type("A1", 9), "E1")).toBe(false);
    expect(
      await after(
        () =>
          excel.paste(
            "A1",
            LO_SHU.map((row) => row.map(() => 5)),
          ),
        "E1",
      ),
    ).toBe(false);
    expect(excel.value("E2")).toBe(true);
    expect(await after(() => excel.type("H1", 16), "E2")).toBe(false);
  });

  test("no copy is made where none is needed, or of a protected sheet", async () => {
    const { excel, copy } = await open({ profile });
    excel.type("A1", "=1+1");
    expect((await copy()).message).toMatch(/no copy is needed/);
    excel.type("A2", "=PUZZLE.MAGIC(3)");
    excel.protect();
    expect((await copy()).code).toBe("protected");
    expect(excel.sheetNames()).toEqual(["Sheet1"]);
  });

  test("Show examples has each function at work, with no error", async () => {
    const { excel } = await open({ profile, language: profile === "web" ? "ja-JP" : "en-US" });
    const functions = excel.load("puzzles").PUZZLES.flatMap((puzzle: any) => puzzle.functions);
    await excel.load("excel/formulas/showExamples").showExamples(functions);
    await excel.settled();
    const [formulas, results] = [excel.formulas("G1:G120").flat(), excel.values("G1:G120").flat()];
    for (const { name } of functions) {
      const row = formulas.findIndex((formula) => String(formula).startsWith(`=PUZZLE.${name}(`));
      expect([name, results[row]]).toEqual([name, expect.not.stringMatching(/^(#|$)/)]);
      expect(row).toBeGreaterThan(0);
    }
  });
});
