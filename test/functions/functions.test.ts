import { onBothProfiles } from "../support/office";
import { threads } from "../support/spawnWorker";
import { HARD, PUZZLE, SEVERAL, SOLUTION, UNSOLVABLE, rowsOf, solves } from "../support/sudoku";
import { openWithFunctions as open } from "./open";

const LO_SHU = [
  [8, 1, 6],
  [3, 5, 7],
  [4, 9, 2],
];

onBothProfiles((profile) => {
  test("SUDOKU spills for a range, gives text for a line, and follows its input", async () => {
    const { excel, evaluate } = await open({ profile });
    excel.paste("B3", rowsOf(PUZZLE));
    excel.type("A1", PUZZLE);
    expect(await evaluate("SUDOKU(A1)", "M1:N1")).toEqual([[SOLUTION, ""]]);
    expect(await evaluate(`SUDOKU("${PUZZLE.replaceAll(".", "0")}")`)).toEqual([[SOLUTION]]);
    expect(solves((await evaluate(`SUDOKU("${SEVERAL}")`))[0][0], SEVERAL)).toBe(true);
    expect(await evaluate("SUDOKU(B3:J11)", "M1:U9")).toEqual(rowsOf(SOLUTION));
    excel.type("D3", 1);
    await excel.settled();
    expect(excel.values("M1:N1")).toEqual([["#N/A", ""]]);
  });

  test("the sudoku functions take every size, and a shape as a word, a range, a line or a sheet's A1", async () => {
    const { excel, evaluate } = await open({ profile });
    excel.paste("A1", rowsOf("..343..2....4..3"));
    expect(await evaluate("SUDOKU(A1:D4)", "M1:P4")).toEqual(rowsOf("1234341223414123"));
    expect(await evaluate("SUDOKU.HINT(A1:D4)")).toEqual([[expect.stringMatching(/r[1-4]c[1-4]/)]]);

    // Of the 288 grids of 4×4, 48 are diagonal, and of the 576 Latin squares any fits regions that are rows.
    excel.paste("A6", rowsOf("1..............."));
    excel.paste(
      "F6",
      [..."abcd"].map((name) => Array(4).fill(name)),
    );
    const killer = `${".".repeat(16)}~cages:3=0+1_7=2+3_5=4+8_8=5+6+9_3=7+11_6=10+14_5=12+13_3=15`;
    for (const [call, count] of [
      ["A6:D9", 72],
      ['A6:D9,,"diagonal"', 12],
      ["A6:D9,,F6:I9", 144],
      [`"${killer}"`, 1],
      [`A11:D14,,"${killer}"`, 1],
      ["A6:D9,,F6:H8", "#VALUE!"],
    ]) {
      expect([call, await evaluate(`SUDOKU.COUNT(${call})`)]).toEqual([call, [[count]]]);
    }
    await excel.load("puzzles/sudoku/actions/newPuzzle").pasteSudoku(killer);
    excel.activateSheet("Sheet1");
    expect(await evaluate("SUDOKU.RATE(Sudoku!B3:E6,Sudoku!A1)", "N1")).toEqual([
      [expect.stringMatching(/easy|medium/)],
    ]);
  });

  test("SUDOKU.COUNT counts up to its limit", async () => {
    const { evaluate } = await open({ profile });
    for (const [call, count] of [
      [`"${PUZZLE}"`, 1],
      [`"${UNSOLVABLE}"`, 0],
      [`"55${PUZZLE.slice(2)}"`, 0],
      [`"${SEVERAL}"`, 1000],
      [`"${SEVERAL}",7`, 7],
      [`"${SEVERAL}",Z9`, 1000],
    ]) {
      expect(await evaluate(`SUDOKU.COUNT(${call})`)).toEqual([[count]]);
    }
  });

  test("SUDOKU.RATE gives the rating and the level, and SUDOKU.HINT a sentence", async () => {
    const { excel, evaluate } = await open({ profile });
    expect(await evaluate(`SUDOKU.RATE("${PUZZLE}")`, "M1:N1")).toEqual([[1.2, "easy"]]);
    expect(await evaluate(`SUDOKU.RATE("${HARD}")`, "N1")).toEqual([["expert"]]);
    excel.paste("B3", rowsOf(`${SOLUTION.slice(0, 11)}.${SOLUTION.slice(12)}`));
    expect((await evaluate("SUDOKU.HINT(B3:J11)"))[0][0]).toMatch(/^Last Value: .*r2c3.*2.*\.$/);
  });

  test("MAGIC spills a square, with any start and step", async () => {
    const { evaluate } = await open({ profile });
    expect(await evaluate("MAGIC(3)", "M1:O3")).toEqual(LO_SHU);
    expect(await evaluate("MAGIC(3,0)", "M1:O1")).toEqual([[7, 0, 5]]);
    expect(await evaluate('MAGIC("３",0.1,-0.1)', "M1:O1")).toEqual([[-0.6, 0.1, -0.4]]);
    expect(await evaluate('MAGIC(3,"1/3","1/3")', "M1:O1")).toEqual([["8/3", "1/3", 2]]);
    expect(await evaluate("MAGIC(3,1/3,1/3)", "M1:O1")).toEqual([[8 / 3, 1 / 3, 2]]);
    expect(await evaluate('MAGIC(3,"",Z9)', "M1:O3")).toEqual(LO_SHU);
    expect(new Set((await evaluate("MAGIC(200)", "M1:HD200")).flat()).size).toBe(40_000);
  });

  test("MAGIC.CHECK and MAGIC.COMPLETE read blanks alike", async () => {
    const { excel, evaluate } = await open({ profile });
    excel.paste(
      "A1",
      LO_SHU.map((row) => row.map((number) => number - 1)),
    );
    expect(await evaluate("MAGIC.CHECK(A1:C3)", "M1:N1")).toEqual([
      [true, expect.stringContaining("associative")],
    ]);
    excel.paste("A1", [
      [8, 1, ""],
      ["", '=""', ""],
      ["", "", ""],
    ]);
    expect(await evaluate("MAGIC.CHECK(A1:C3)")).toEqual([[false]]);
    expect(await evaluate("MAGIC.COMPLETE(A1:C3)", "M1:O3")).toEqual(LO_SHU);
  });

  test.each(["en-US", "ja-JP"])(
    "in %s, bad input is #VALUE! and no solution is #N/A, each with a message",
    async (language) => {
      const { excel, evaluate } = await open({ profile, language });
      excel.paste("A1", [
        [1, 2, ""],
        ["", "oops", ""],
      ]);
      excel.paste("E1", [[1, 2, ""]]);
      excel.type("A9", PUZZLE.replaceAll(".", "0"));
      for (const [call, error, fact] of [
        [`SUDOKU("${PUZZLE.slice(1)}")`, "#VALUE!", "80"],
        [`SUDOKU("55${PUZZLE.slice(2)}")`, "#VALUE!", "5"],
        ["SUDOKU(A9)", "#VALUE!", "Excel"],
        ["SUDOKU(A20:I28)", "#VALUE!", ""],
        ["SUDOKU(A20)", "#VALUE!", ""],
        [`SUDOKU("${UNSOLVABLE}")`, "#N/A", ""],
        [`SUDOKU.COUNT("${PUZZLE}",-1)`, "#VALUE!", "1,000,000"],
        [`SUDOKU.RATE("${SEVERAL}")`, "#VALUE!", ""],
        [`SUDOKU.HINT("${UNSOLVABLE}")`, "#N/A", ""],
        [`SUDOKU("${PUZZLE}","diagnal")`, "#VALUE!", "shape"],
        [`SUDOKU.RATE("${PUZZLE}",5)`, "#VALUE!", "shape"],
        [`SUDOKU.HINT("${PUZZLE}",A20:I28)`, "#VALUE!", "shape"],
        [`SUDOKU.COUNT("${PUZZLE}",,A20:A200)`, "#VALUE!", "shape"],
        ["MAGIC(2)", "#N/A", "2"],
        ["MAGIC(201)", "#VALUE!", "200"],
        ["MAGIC(3.5)", "#VALUE!", "3.5"],
        ['MAGIC(3,"one")', "#VALUE!", "one"],
        ["MAGIC.CHECK(A1:C2)", "#VALUE!", "3"],
        ["MAGIC.CHECK(A1:C3)", "#VALUE!", "oops"],
        ["MAGIC.CHECK(A20:C22)", "#VALUE!", ""],
        ["MAGIC.COMPLETE(E1:G3)", "#N/A", "9"],
      ]) {
        expect([call, ...(await evaluate(call))[0]]).toEqual([call, error]);
        expect(excel.errorMessage("M1")).toContain(fact);
        expect(excel.errorMessage("M1")).toMatch(language === "ja-JP" ? /[ぁ-ん]/ : /^[A-Z].*[.?]$/);
      }
    },
  );
});

test("a thousand formulas share two threads", async () => {
  const { excel } = await open({});
  const blanked = (row: number) =>
    [...SOLUTION]
      .map((digit, cell) => (cell === row % 40 || cell === 40 + Math.floor(row / 40) ? "." : digit))
      .join("");
  excel.paste(
    "A1",
    Array.from({ length: 1000 }, (_, row) => [blanked(row), `=PUZZLE.SUDOKU(A${row + 1})`]),
  );
  let mostThreads = 0;
  await excel.until(() => {
    mostThreads = Math.max(mostThreads, threads.size);
    return excel.value("B1000") === SOLUTION;
  });
  await excel.settled();
  expect(new Set(excel.values("B1:B1000").flat())).toEqual(new Set([SOLUTION]));
  expect(mostThreads).toBeLessThanOrEqual(3);
});

test("a slow formula is cancelled when it is deleted, and its thread ends", async () => {
  const { excel } = await open({});
  excel.type("A1", `=PUZZLE.SUDOKU.COUNT("${"1".padEnd(81, ".")}",1000000)`);
  await excel.until(() => [...threads].some((thread) => thread.isBusy()));
  excel.clear("A1");
  await excel.settled();
  expect(threads.size).toBe(0);
});
