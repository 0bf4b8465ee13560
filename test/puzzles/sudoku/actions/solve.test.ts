import { onBothProfiles } from "../../../support/office";
import { fixtureLines } from "../../../support/shared";
import {
  PUZZLE,
  SEVERAL,
  SOLUTION,
  UNSOLVABLE,
  addressOf,
  lineOf,
  rowsOf,
  solves,
} from "../../../support/sudoku";
import { offer, openSudoku } from "./open";

const BLANK = ".".repeat(81);

onBothProfiles((profile) => {
  test("Solve writes the answer as numbers, the timing and the verdict, in three round trips and one write", async () => {
    const { excel } = await openSudoku({ profile, excelApi: "1.20" }, PUZZLE);
    await excel.startAddIn();
    await excel.settled();
    const before = excel.batches.length;
    await excel.press("solveSudoku");
    await excel.settled();
    expect(excel.values("B13:J21")).toEqual(rowsOf(SOLUTION));
    expect(excel.values("V3:X3")).toEqual([["Solving took", expect.any(Number), "seconds."]]);
    expect(excel.value("V4")).toMatch(/exactly one solution/);
    // After the answer, a desktop pane that had to open gives the keyboard back.
    const later = excel.batches.slice(before + 3).map(({ members }) => members);
    expect(later).toEqual(profile === "desktop" ? [["focus"]] : []);
    // Column V is off the screen.
    expect(excel.paneVisible()).toBe(true);
    expect(excel.load("excel/actions/activity").latestOutcome.get().message).toMatch(
      /one solution.*took [\d.]+ seconds/,
    );

    excel.undo();
    expect(excel.sheet().used).toBe("B3:J11");
  });

  test("solving again replaces our own output, in three round trips", async () => {
    const { excel, sudoku } = await openSudoku({ profile }, PUZZLE);
    excel.type("D3", "x?");
    await sudoku.solveSudoku();
    excel.paste("B3", rowsOf(SEVERAL));
    expect(await excel.roundTrips(sudoku.solveSudoku)).toBe(3);
    expect(solves(lineOf(excel.values("B13:J21")), SEVERAL)).toBe(true);
    expect(excel.value("V4")).toMatch(/several solutions/);
  });

  test("in Japanese the timing is the original macro's, whose output it replaces", async () => {
    const { excel, sudoku } = await openSudoku({ profile, language: "ja-JP" }, PUZZLE);
    excel.paste("V3", [["作成時間は", 12.5, "秒です。"]]);
    excel.paste("B13", rowsOf([...SOLUTION].reverse().join("")));
    expect(await sudoku.solveSudoku()).toMatchObject({ code: "unique" });
    const [[label, seconds, unit]] = excel.values("V3:X3");
    expect([label, unit]).toEqual(["作成時間は", "秒です。"]);
    expect(seconds).toBeLessThan(12.5);
    expect(excel.value("V4")).toBe("解けました。解はただ 1 つです。");
  });

  test.each([
    ["no solution", UNSOLVABLE, /no solution/],
    ["givens that clash", `535${PUZZLE.slice(3)}`, /clash: B3, D3\. The 5 in B3 stands again in its row/],
  ])("a puzzle with %s clears the old answer", async (_, puzzle, verdict) => {
    const { excel, sudoku } = await openSudoku({ profile }, PUZZLE);
    await sudoku.solveSudoku();
    excel.paste("B3", rowsOf(puzzle));
    await sudoku.solveSudoku();
    expect(lineOf(excel.values("B13:J21"))).toBe(BLANK);
    expect(excel.value("V4")).toMatch(verdict);
  });

  test.each([
    ["abc", "abc"],
    [12, "12"],
    [1.5, "1.5"],
    [true, "TRUE"],
    ["'=1+1", "=1+1"],
    ["=NA()", "#N/A"],
  ])("a cell holding %p is named, quoted and selected", async (entry, quoted) => {
    const { excel, sudoku } = await openSudoku({ profile }, PUZZLE);
    excel.type("E7", entry);
    await excel.settled();
    const { message } = await sudoku.solveSudoku();
    expect(message).toMatch(`Found “${quoted}” in E7, where a digit from 1 to 9 or a blank is expected.`);
    expect(excel.value("V4")).toBe(message);
    expect(excel.selection()).toBe("E7");
  });

  test("a whole puzzle in B3 alone is solved and left as it is", async () => {
    const { excel, sudoku } = await openSudoku({ profile });
    excel.type("B3", PUZZLE);
    await sudoku.solveSudoku();
    expect(lineOf(excel.values("B13:J21"))).toBe(SOLUTION);
    expect(excel.values("B3:C3")).toEqual([[PUZZLE, ""]]);
  });

  test("81 digits that Excel has made into a number are refused, with the cause", async () => {
    const { excel, sudoku } = await openSudoku({ profile });
    excel.type("B3", PUZZLE.replaceAll(".", "0"));
    expect(await sudoku.solveSudoku()).toMatchObject({
      code: "digits-lost",
      message: expect.stringMatching(/B3.*apostrophe/),
    });
    expect(excel.selection()).toBe("B3");
  });

  test("an empty grid is explained", async () => {
    const { excel } = await openSudoku({ profile });
    await excel.press("solveSudoku");
    await excel.settled();
    expect(excel.value("V4")).toMatch(/no puzzle in B3:J11/);
    expect(excel.paneVisible()).toBe(true);
  });

  test("cells formatted as text or dates show the answer as digits, and other formats stay", async () => {
    const { excel, sudoku } = await openSudoku({ profile }, PUZZLE);
    excel.format("B13", { numberFormat: "@" });
    excel.format("C13", { numberFormat: "m/d/yyyy" });
    excel.format("D13", { numberFormat: "00" });
    await sudoku.solveSudoku();
    expect(excel.values("B13:D13")).toEqual([[5, 3, 4]]);
    expect(excel.texts("B13:D13")).toEqual([["5", "3", "04"]]);
  });

  describe.each([
    ["a value", "B13:J21", (excel: any) => excel.type("E15", "total")],
    ["a number that no solver writes", "B13:J21", (excel: any) => excel.type("E15", 10)],
    ["a formula that shows a digit", "B13:J21", (excel: any) => excel.type("E15", "=2+3")],
    ["a formula that shows nothing", "B13:J21", (excel: any) => excel.type("E15", '=""')],
    ["a spill from outside", "B13:J21", (excel: any) => excel.type("A13", "=SEQUENCE(2,3)")],
    ["merged cells", "B13:J21", (excel: any) => excel.merge("C14:D15")],
    ["a merge that starts outside", "B13:J21", (excel: any) => excel.merge("A12:B13")],
    ["a note in the timing's place", "V3:X3", (excel: any) => excel.type("W3", 42)],
    ["a note in the verdict's place", "V4", (excel: any) => excel.type("V4", "call Ann")],
  ])("with %s in the way", (_, range, obstruct) => {
    test("nothing is written, the range is named, and a new sheet is on offer", async () => {
      const { excel, sudoku } = await openSudoku({ profile }, PUZZLE);
      obstruct(excel);
      await excel.settled();
      const before = excel.snapshot();
      const outcome = await sudoku.solveSudoku();
      expect(outcome).toMatchObject({ code: "occupied", message: expect.stringContaining(range) });
      expect(excel.snapshot()).toEqual(before);

      await offer(outcome, "Use a new sheet");
      expect(excel.snapshot().sheets.Sheet1).toEqual(before.sheets.Sheet1);
      expect(lineOf(excel.values("Sudoku!B3:J11"))).toBe(PUZZLE);
      expect(lineOf(excel.values("Sudoku!B13:J21"))).toBe(SOLUTION);
    });
  });

  test("Replace writes on the sheet that was named, even from another, and only over what was named", async () => {
    const { excel, sudoku } = await openSudoku({ profile }, PUZZLE);
    excel.type("E15", "total");
    excel.merge("B20:C21");
    const outcome = await sudoku.solveSudoku();
    excel.type("V4", "added since");
    excel.addSheet("Other");
    const second = await offer(outcome, "Replace");
    expect(second).toMatchObject({ code: "occupied", message: expect.stringContaining("V4") });
    await offer(second, "Replace");
    expect(lineOf(excel.values("Sheet1!B13:J21"))).toBe(SOLUTION);
    expect(excel.sheet("Other").used).toBeUndefined();
  });

  test("the paste box fills B3:J11, and asks before it replaces a typed puzzle", async () => {
    const { excel, sudoku } = await openSudoku({ profile }, SEVERAL);
    const outcome = await sudoku.pasteSudoku(PUZZLE.replace(/.{9}/g, "$&\r\n"));
    expect(outcome.code).toBe("occupied");
    await offer(outcome, "Replace");
    expect(excel.values("B3:J11")).toEqual(rowsOf(PUZZLE));
    expect(await sudoku.pasteSudoku(SEVERAL)).toMatchObject({ code: "pasted" });
  });

  test("the paste box refuses text over 1 MB before any round trip", async () => {
    const { excel, sudoku } = await openSudoku({ profile });
    expect(await sudoku.pasteSudoku("1".repeat(1_100_000))).toMatchObject({ code: "too-large" });
    expect(excel.batches.filter((batch) => batch.members.includes("getRange"))).toEqual([]);
  });
});

describe.each(["en-US", "ja-JP"])("in %s", (language) => {
  test("typed and pasted input gives its puzzle, or a worded error that names its cells", async () => {
    const { excel, sudoku } = await openSudoku({ language });
    for (const { input, expect: puzzle, error, cells = [] } of fixtureLines("typed-and-pasted.jsonl").map(
      (line) => JSON.parse(line),
    )) {
      const isText = typeof input === "string";
      // A sheet cannot hold rows of the wrong size.
      if (!isText && error === "wrong-size") continue;
      excel.addSheet();
      if (!isText)
        excel.paste(
          "B3",
          input.map((row: any[]) =>
            row.map((cell) => (typeof cell === "string" && cell ? `'${cell}` : cell)),
          ),
        );
      const { code, message } = await (isText ? sudoku.pasteSudoku(input) : sudoku.solveSudoku());
      expect(message).toMatch(language === "ja-JP" ? /[ぁ-ん]/ : /^[A-Z]/);
      expect(message).not.toMatch(/undefined|NaN/);
      if (error) expect(code).toBe(error);
      else if (isText) expect(lineOf(excel.values("B3:J11"))).toBe(puzzle);
      else expect(solves(lineOf(excel.values("B13:J21")), puzzle)).toBe(true);
      if (!isText) for (const cell of cells) expect(message).toContain(addressOf(cell));
    }
  });
});
