import { onBothProfiles } from "../support/office";
import { PUZZLE, SEVERAL, SOLUTION, UNSOLVABLE, rowsOf } from "../support/sudoku";
import { openWithFunctions } from "./open";

const SMALL = "..343..2....4..3";
const column = (...cells: unknown[]) => cells.map((cell) => [cell]);

onBothProfiles((profile) => {
  test("a column of texts gets a row for each, and a bad row its own error", async () => {
    const { excel, evaluate } = await openWithFunctions({ profile });
    excel.paste("A1", column(PUZZLE, PUZZLE.slice(1), "", UNSOLVABLE, SMALL, SEVERAL) as any);
    expect(await evaluate("SUDOKU(A1:A5)", "M1:M6")).toEqual(
      column(SOLUTION, "#VALUE!", "", "#N/A", "1234341223414123", ""),
    );
    expect(await evaluate("SUDOKU.COUNT(A1:A6, 2)", "M1:M6")).toEqual(column(1, "#VALUE!", "", 0, 1, 2));
    const ratings = await evaluate("SUDOKU.RATE(A1:A6)", "M1:N6");
    expect(ratings.map(([, level]) => level)).toEqual(["easy", "#VALUE!", "", "#N/A", "easy", "#VALUE!"]);
    expect(await evaluate('SUDOKU.COUNT(A1:A2, 2, "diagonal")', "M1:M2")).toEqual(column(0, "#VALUE!"));
    expect((await evaluate("SUDOKU(A1:A500)", "M1:M500")).flat().filter(Boolean)).toHaveLength(5);
  });

  test("a grid that was pasted down a column is still one puzzle", async () => {
    const { excel, evaluate } = await openWithFunctions({ profile });
    excel.paste("A1", column(...PUZZLE.match(/.{9}/g)!.map((row) => `'${row}`)) as any);
    expect(await evaluate("SUDOKU(A1:A9)", "M1:U9")).toEqual(rowsOf(SOLUTION));
  });

  test.each([
    ["=LET(p, A1:A3, SUM(PUZZLE.SUDOKU.COUNT(p, 2)))", [4]],
    ["=FILTER(A1:A3, PUZZLE.SUDOKU.COUNT(A1:A3, 2) = 1)", [PUZZLE, SMALL]],
    ["=PUZZLE.SUDOKU(FILTER(A1:A3, LEN(A1:A3) = 16))", ["1234341223414123"]],
    ["=MAP(A1:A3, LAMBDA(p, PUZZLE.SUDOKU.COUNT(p, 2)))", [1, 2, 1]],
    ["=BYROW(A1:A3, LAMBDA(p, PUZZLE.SUDOKU.COUNT(p, 2)))", [1, 2, 1]],
  ])("%s", async (formula, expected) => {
    const { excel, enter } = await openWithFunctions({ profile });
    excel.paste("A1", column(PUZZLE, SEVERAL, SMALL) as any);
    expect((await enter(formula, `M1:M${expected.length}`)).flat()).toEqual(expected);
  });

  test("CANDIDATES and STEPS spill, and name the fault of a bad puzzle", async () => {
    const { excel, evaluate } = await openWithFunctions({ profile, language: "ja-JP" });
    excel.paste("A1", rowsOf(SMALL));
    expect(await evaluate("SUDOKU.CANDIDATES(A1:D4)", "M1:P2")).toEqual([
      ["12", "12", "3", "4"],
      ["3", "14", "1", "2"],
    ]);
    const steps = await evaluate("SUDOKU.STEPS(A1:D4)", "M1:P11");
    const placed = [...SMALL];
    for (const [technique, rating, result, reason] of steps.slice(0, 10)) {
      expect([technique, rating, reason]).toEqual([
        expect.stringMatching(/\P{ASCII}/u),
        expect.any(Number),
        expect.stringMatching(/。$/),
      ]);
      const [, row, at, digit] = String(result).match(/^r(\d)c(\d)=(\d)$/)!;
      placed[4 * (Number(row) - 1) + Number(at) - 1] = digit;
    }
    expect([placed.join(""), steps[10][0]]).toEqual(["1234341223414123", ""]);
    excel.type("A1", 3);
    for (const name of ["CANDIDATES", "STEPS"]) {
      expect(await evaluate(`SUDOKU.${name}(A1:D4)`)).toEqual([["#VALUE!"]]);
      expect(excel.errorMessage("M1")).toMatch(/1 行 1 列/);
    }
  });

  test("CAGE lists the sets, rising", async () => {
    const { excel, evaluate } = await openWithFunctions({ profile });
    const sets = async (call: string) =>
      (await evaluate(`SUDOKU.CAGE(${call})`, "M1:O9")).map((row) => row.join("")).filter(Boolean);
    expect(await sets("8, 3")).toEqual(["125", "134"]);
    expect(await sets("15, 3")).toEqual(["159", "168", "249", "258", "267", "348", "357", "456"]);
    expect(await sets("10, 2, 6")).toEqual(["46"]);
    expect(await sets('9, 2, "1358"')).toEqual(["18"]);
    expect(await sets("9, 2, {2,4,5,7}")).toEqual(["27", "45"]);
    expect(await sets("31, 2, 16")).toEqual(["1516"]);
    expect(await sets("2, 2")).toEqual(["#N/A"]);
    for (const bad of ['"x", 2', "8, 17", "8.5, 2", '8, 2, "x"'])
      expect(await sets(bad)).toEqual(["#VALUE!"]);
    expect(excel.errorMessage("M1")).toMatch(/digits are “x”/);
  });

  test("MINES.ODDS gives each cell's chance, and names what is wrong", async () => {
    const { excel, evaluate } = await openWithFunctions({ profile });
    excel.paste("A1", [
      ["", 1, "#", "#"],
      [0, 1, "F", "#"],
    ]);
    expect(await evaluate("MINES.ODDS(A1:D2, 2)", "M1:P2")).toEqual([
      [0, 0, 0.5, 0.5],
      [0, 0, 0.5, 0.5],
    ]);
    const fault = async (mines: string) => (
      await evaluate(`MINES.ODDS(A1:D2, ${mines})`),
      excel.errorMessage("M1")
    );
    expect(await fault("5")).toMatch(/from 0 to 4/);
    expect(await fault("4")).toMatch(/No minefield fits/);
    excel.type("B1", 3);
    expect(await fault("2")).toMatch(/Row 1 Column 2 is more than/);
    excel.type("B1", "mine");
    expect(await fault("3")).toMatch(/Row 1 Column 2 holds “mine”/);
  });
});

test("COUNT reaches its highest limit on a nearly empty 6×6", async () => {
  const { evaluate } = await openWithFunctions({ profile: "desktop" });
  expect(await evaluate(`SUDOKU.COUNT("1${".".repeat(35)}", 1000000)`)).toEqual([[1_000_000]]);
});
