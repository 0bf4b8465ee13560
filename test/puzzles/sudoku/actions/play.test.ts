import { rate, parse, solve, format } from "../../../../src/puzzles/sudoku/engine";
import { onBothProfiles } from "../../../support/office";
import {
  HARD,
  PUZZLE,
  SEVERAL,
  SOLUTION,
  UNSOLVABLE,
  addressOf,
  lineOf,
  rowsOf,
} from "../../../support/sudoku";
import { offer, openSudoku } from "./open";

const KEY = "cellPuzzles.sudoku";
const marks = (excel: any) => excel.conditionalFormats().filter(({ formula }: any) => formula.includes(KEY));

onBothProfiles((profile) => {
  /** A sheet of ours that holds `puzzle`. */
  async function playing(puzzle: string, language?: string) {
    const { excel, sudoku } = await openSudoku({ profile, language });
    await sudoku.newSudokuSheet();
    await sudoku.pasteSudoku(puzzle);
    return { excel, sudoku };
  }

  test("a new sudoku sheet has square cells, box borders, the timing on screen and a puzzle of the chosen level", async () => {
    const { excel, sudoku } = await openSudoku({ profile });
    excel.addSheet("sudoku");
    await sudoku.sudokuPreferences.change({ level: "hard", symmetry: "mirror" });
    await excel.press("newSudokuSheet");
    expect(excel.activeSheet()).toBe("Sudoku 2");

    const rows = excel.values("B3:J11");
    expect(rate(parse(rows)).level).toBe("hard");
    expect(rows.map((row) => row.map(Boolean).reverse())).toEqual(rows.map((row) => row.map(Boolean)));
    expect(await excel.roundTrips(sudoku.solveSudoku)).toBe(3);
    for (const cell of ["B3", "J21"]) expect(excel.size(cell).width).toBe(excel.size(cell).height);
    for (const row of [4, 14]) {
      const sides = excel.formats(`B${row}:K${row}`)[0].map(({ borders }) => borders);
      const weights = sides.slice(1).map(({ left }, index) => (left ?? sides[index].right).weight);
      expect(weights).toEqual(Array(3).fill(["Thin", "Thin", "Medium"]).flat());
    }
    const widthUpToX = [..."ABCDEFGHIJKLMNOPQRSTUVWX"].reduce(
      (sum, column) => sum + excel.size(`${column}1`).width,
      0,
    );
    expect(widthUpToX).toBeLessThan(500);
    expect(
      excel
        .formats("B3:J11")
        .flat()
        .map(({ bold }) => bold),
    ).toEqual(rows.flat().map(Boolean));

    expect(lineOf(excel.values("B13:J21"))).toBe(format(solve(parse(rows)).solution!));
  });

  test("a new puzzle on this sheet clears the last one's results, and asks before it ends a game", async () => {
    const { excel, sudoku } = await playing(PUZZLE);
    await sudoku.solveSudoku();
    excel.type("D3", 4);
    const outcome = await sudoku.newSudokuHere();
    expect(outcome.code).toBe("occupied");
    await offer(outcome, "Replace");
    expect(rate(parse(excel.values("B3:J11"))).level).toBe("easy");
    expect(excel.values("B13:J21").concat(excel.values("V3:X3")).flat().join("")).toBe("");
  });

  test("clashes light up as the person types, in a row, a column or a box", async () => {
    const { excel } = await playing(PUZZLE);
    const lit = async () =>
      (await excel.looks("B3:J11"))
        .flat()
        .flatMap(({ fill }, cell) => (fill === "#FFD2D2" ? addressOf(cell) : []));
    expect(await lit()).toEqual([]);
    for (const [cell, digit, clashing] of [
      ["D3", 7, ["D3", "F3"]],
      ["B11", 4, ["B7", "B11"]],
      ["D3", 6, ["D3", "B4"]],
    ] as const) {
      excel.type(cell, digit);
      expect(await lit()).toEqual(clashing);
      excel.clear(cell);
    }
  });

  test("Check marks wrong entries without giving the answer, and a mark goes when its entry is mended", async () => {
    const { excel, sudoku } = await playing(PUZZLE);
    excel.paste("D3", [[1, 6]]);
    await excel.press("checkSudoku");
    expect(excel.value("V4")).toBe("The entry in D3 is wrong.");
    expect((await excel.looks("D3:E3"))[0].map((look) => look.strikethrough)).toEqual([true, false]);
    excel.type("D3", 4);
    expect((await excel.look("D3")).strikethrough).toBe(false);
    expect(await sudoku.checkSudoku()).toMatchObject({ code: "no-mistakes" });
    excel.paste("B3", rowsOf(SOLUTION));
    expect(await sudoku.checkSudoku()).toMatchObject({ code: "solved" });
  });

  test("a hint first points out a wrong entry, a changed given or a puzzle without one solution", async () => {
    const { excel, sudoku } = await playing(PUZZLE);
    excel.type("D3", 1);
    expect(await sudoku.sudokuHint()).toMatchObject({ code: "wrong-entries" });
    expect((await sudoku.solveSudoku()).message).toMatch(/With your entries/);
    excel.paste("B3", [[2, 3, ""]]);
    expect((await sudoku.sudokuHint()).message).toMatch(/Put back B3 = 5/);

    excel.addSheet();
    excel.paste("B3", rowsOf(UNSOLVABLE));
    expect((await sudoku.sudokuHint()).message).toMatch(/no solution.*D3/);
    excel.paste("B3", rowsOf(SEVERAL));
    expect(await sudoku.sudokuHint()).toMatchObject({ code: "multiple" });
  });

  test.each(["en-US", "ja-JP"])(
    "in %s, a hint tells more in three steps, and Apply writes its digit",
    async (language) => {
      const { excel, sudoku } = await playing(PUZZLE, language);
      const told = [await sudoku.sudokuHint()];
      told.push(await told[0].offers[0].run(), await sudoku.sudokuHint());
      expect(told.map(({ code }) => code)).toEqual(["hint-where", "hint-technique", "hint-reason"]);
      expect(new Set(told.map(({ message }) => message)).size).toBe(3);
      expect(excel.value("V4")).toBe(told[2].message);
      expect(/[ぁ-ん]/.test(told[2].message)).toBe(language === "ja-JP");
      const target = (await excel.looks("B3:J11")).flat().findIndex(({ fill }) => fill === "#B5EBB5");
      expect(told[2].message).toContain(addressOf(target));

      await told[2].offers[0].run();
      expect(lineOf(excel.values("B3:J11"))).toBe(
        PUZZLE.slice(0, target) + SOLUTION[target] + PUZZLE.slice(target + 1),
      );
      expect(marks(excel)).toEqual([]);
      expect(await told[2].offers[0].run()).toMatchObject({ code: "stale-hint" });
    },
  );

  test("marks come off and leave a person's formatting as it was", async () => {
    const { excel, sudoku } = await openSudoku(
      { profile, switches: { positionalFormatIds: profile === "web" } },
      PUZZLE,
    );
    excel.format("B3:E7", { fill: { color: "#00FFFF" }, font: { italic: true } });
    excel.highlight("A1:K12", "=A1=7", { font: { color: "#FF00FF" } });
    const before = excel.snapshot().sheets.Sheet1;
    for (let press = 0; press < 3; press++) await sudoku.sudokuHint();
    expect(marks(excel).length).toBeGreaterThan(1);
    await excel.reloadAddIn();
    await excel.load("puzzles/sudoku/actions/check").clearSudokuMarks();
    expect({ ...excel.snapshot().sheets.Sheet1, properties: {} }).toEqual(before);
  });

  test("hints remember their eliminations, through a reload too", async () => {
    const { excel } = await playing(HARD);
    const untilElimination = async () => {
      for (;;) {
        const outcome = await excel.load("puzzles/sudoku/actions/hint").sudokuHint();
        expect(outcome.code).toMatch(/^hint-/);
        if (outcome.code !== "hint-reason") continue;
        if (outcome.offers.at(-1).label === "Next hint") return outcome.message;
        await outcome.offers[0].run();
      }
    };
    const reasons = [await untilElimination(), await untilElimination()];
    await excel.load("puzzles/sudoku/actions/hint").sudokuHint();
    await excel.reloadAddIn();
    reasons.push(await untilElimination());
    expect(new Set(reasons).size).toBe(3);
  });

  test("Apply leaves a formula that shows as blank alone", async () => {
    const { excel, sudoku } = await openSudoku({ profile }, `.${SOLUTION.slice(1)}`);
    excel.type("B3", '=""');
    await excel.settled();
    await sudoku.sudokuHint();
    await sudoku.sudokuHint();
    expect((await offer(await sudoku.sudokuHint(), "Apply")).message).toMatch(/B3 holds a formula.*5/);
    expect(excel.formula("B3")).toBe('=""');
  });

  test("a hint offers to spread a puzzle that was pasted into B3", async () => {
    const { excel, sudoku } = await openSudoku({ profile });
    excel.type("B3", PUZZLE);
    const outcome = await sudoku.sudokuHint();
    excel.addSheet();
    await offer(outcome, "Spread");
    expect(excel.values("Sheet1!B3:J11")).toEqual(rowsOf(PUZZLE));
  });

  test("Explain all writes every step under a copy of the puzzle", async () => {
    const { excel, sudoku } = await playing(PUZZLE);
    excel.type("D3", 4);
    await sudoku.explainSudoku();
    expect(excel.activeSheet()).toBe("Sudoku steps");
    expect(lineOf(excel.values("B3:J11"))).toBe(PUZZLE);
    const reasons = excel.values("L14:L99").flat().filter(Boolean);
    const blanks = [...PUZZLE].flatMap((mark, cell) => (mark === "." ? addressOf(cell) : []));
    expect(reasons).toHaveLength(blanks.length);
    for (const blank of blanks) expect(reasons.join()).toContain(blank);
  });

  test("a typed puzzle stays the person's after Check, and its digits may be changed", async () => {
    const { excel, sudoku } = await openSudoku({ profile }, PUZZLE);
    excel.type("D3", 4);
    await sudoku.checkSudoku();
    expect(await sudoku.newSudokuHere()).toMatchObject({ code: "occupied" });
    excel.type("D3", 2);
    expect((await sudoku.checkSudoku()).message).toMatch("likeliest first: D3,");
  });

  test("Check leaves the look of the grid alone after Undo has brought back an earlier puzzle", async () => {
    const { excel, sudoku } = await playing(PUZZLE);
    excel.type("D3", 4);
    await offer(await sudoku.newSudokuHere(), "Replace");
    excel.undo();
    const before = excel.formats("B3:J11");
    expect(await sudoku.checkSudoku()).toMatchObject({ code: "no-mistakes" });
    expect(excel.formats("B3:J11")).toEqual(before);
  });

  test("on our sheet, Check does not look for merged cells, which can clear Undo", async () => {
    const { excel, sudoku } = await playing(PUZZLE);
    Object.assign(excel.switches, { writesClearUndo: false, mergedAreasClearUndo: true });
    excel.type("D3", 4);
    await sudoku.checkSudoku();
    excel.undo();
    excel.undo();
    expect(excel.value("D3")).toBe("");
  });

  test("actions that overlap take off only their own marks", async () => {
    const { excel, sudoku } = await openSudoku({ profile, switches: { positionalFormatIds: true } }, PUZZLE);
    excel.highlight("B3:J11", "=B3=7", { font: { color: "#FF00FF" } });
    const before = excel.conditionalFormats();
    await sudoku.sudokuHint();
    excel.switches.latency = 20;
    await Promise.all([sudoku.sudokuHint(), sudoku.checkSudoku(), sudoku.clearSudokuMarks()]);
    expect(excel.conditionalFormats()).toEqual(before);
  });

  test("a conditional format that Excel cannot load does not stop Solve", async () => {
    const { excel, sudoku } = await openSudoku({ profile, excelApi: "1.20" }, PUZZLE);
    excel.failBatch(1);
    expect(await sudoku.solveSudoku()).toMatchObject({ code: "unique" });
    const loadsRules = ({ members }: any) => /conditionalFormats|customOrNullObject/.test(members.join());
    expect(excel.batches.filter(loadsRules)).toMatchObject([{ error: "GeneralException" }]);
  });

  test("on any sheet, a pasted puzzle clears the last one's answer", async () => {
    const { excel, sudoku } = await openSudoku({ profile, excelApi: "1.20" }, PUZZLE);
    await sudoku.solveSudoku();
    await offer(await sudoku.pasteSudoku(HARD), "Replace");
    expect(excel.values("B13:J21").flat().join("")).toBe("");
    expect(excel.value("V4")).not.toMatch("Solved");
  });

  test("Explain all works from a protected sheet", async () => {
    const { excel, sudoku } = await openSudoku({ profile }, PUZZLE);
    excel.protect();
    expect(await sudoku.explainSudoku()).toMatchObject({ code: "explained" });
  });

  test("state stored as version 1 opens", async () => {
    const { excel, sudoku } = await openSudoku({ profile }, UNSOLVABLE);
    excel.setProperty(
      KEY,
      `{"version":1,"givens":"${PUZZLE}","inferred":false,"eliminated":[{"cell":2,"digit":2}],"laidOut":false}`,
    );
    excel.setSetting(
      `${KEY}.settings`,
      '{"version":1,"level":"expert","symmetry":"none","ratesColumn":true,"bookPuzzles":7,"perPage":2}',
    );
    expect((await sudoku.checkSudoku()).message).toBe("The entry in D3 is wrong.");
    await sudoku.sudokuPreferences.load();
    expect(sudoku.sudokuPreferences.current.get()).toMatchObject({
      size: 9,
      level: "expert",
      symmetry: "none",
      ratesColumn: true,
      bookPuzzles: 7,
      perPage: 2,
    });
  });
});
