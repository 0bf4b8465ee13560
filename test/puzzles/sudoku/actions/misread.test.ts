import { parse, solve } from "../../../../src/puzzles/sudoku/engine";
import { onBothProfiles } from "../../../support/office";
import { dataLines, testWithShared } from "../../../support/shared";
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
import { offer, openSudoku, playing } from "./open";

const BLANK = ".".repeat(81);
const RULE = "+-------+-------+-------+";
const ruled = (line: string) => [
  RULE,
  ...line.match(/.{9}/g)!.flatMap((row, index) => {
    const drawn = `| ${row
      .match(/.../g)!
      .map((box) => [...box].join(" "))
      .join(" | ")} |`;
    return index % 3 === 2 ? [drawn, RULE] : [drawn];
  }),
];
const down = (lines: string[]) => lines.map((line) => [line]);
const highlighted = async (excel: any, fill: string) =>
  (await excel.looks("B3:J11"))
    .flat()
    .flatMap((look: any, cell: number) => (look.fill === fill ? addressOf(cell) : []));

onBothProfiles((profile) => {
  test.each([
    ["B4", "B4:J12"],
    ["C3", "C3:K11"],
    ["M20", "M20:U28"],
  ])("a table at %s is found, and moved on request", async (corner, area) => {
    const { excel, sudoku } = await openSudoku({ profile });
    excel.paste(corner, rowsOf(PUZZLE));
    expect((await sudoku.checkSudoku()).code).toBe("misplaced");
    const outcome = await sudoku.solveSudoku();
    expect(outcome.message).toBe(`The puzzle seems to be in ${area}, but it is read from B3:J11.`);
    await offer(outcome, "Move it to B3:J11");
    expect(excel.values("B3:J11")).toEqual(rowsOf(PUZZLE));
    expect(excel.values("A1:U30").flat().filter(Boolean)).toHaveLength(30);
    expect((await sudoku.solveSudoku()).code).toBe("unique");
  });

  test("a table with a slip in it is still found, and numbers beside a puzzle are no table", async () => {
    const { excel, sudoku } = await openSudoku({ profile });
    excel.paste("B4", rowsOf(UNSOLVABLE));
    expect((await sudoku.solveSudoku()).code).toBe("misplaced");
    excel.addSheet();
    excel.paste("B3", rowsOf(PUZZLE));
    for (const corner of ["A3", "K3"]) excel.paste(corner, down([..."123456789"]));
    for (const corner of ["B2", "B12"]) excel.paste(corner, [[..."123456789"]]);
    expect((await sudoku.solveSudoku()).code).toBe("unique");
  });

  test("a move is refused once the table has changed, and asks before it takes a title or a formula", async () => {
    const { excel, sudoku } = await openSudoku({ profile });
    excel.paste("B4", rowsOf(PUZZLE));
    const stale = await sudoku.solveSudoku();
    excel.type("D12", "mine");
    expect((await offer(stale, "Move")).code).toBe("stale-offer");
    excel.clear("D12");
    excel.type("B3", "Monday");
    expect((await offer(await sudoku.solveSudoku(), "Move")).code).toBe("occupied");
    excel.clear("B3");
    excel.type("B4", "=2+3");
    await excel.settled();
    expect((await offer(await sudoku.solveSudoku(), "Move")).code).toBe("occupied");
  });

  test.each([
    ["..343..2....4..3", "B3:E6 holds a 4×4", "B8:E11", "1234341223414123"],
    [
      "...3.1.5.62.1...6...2..3.142....5.4.",
      "B3:G8 holds a 6×6",
      "B10:G15",
      "426351351624143562562413614235235146",
    ],
  ])("%s at B3 is named and solved, twice, and a 9×9 can follow it", async (line, name, area, solution) => {
    const { excel, sudoku } = await openSudoku({ profile }, line);
    for (let run = 0; run < 2; run++) {
      expect(await sudoku.solveSudoku()).toMatchObject({
        code: "unique",
        message: expect.stringContaining(name),
      });
      expect(lineOf(excel.values(area))).toBe(solution);
    }
    expect((await sudoku.sudokuHint()).code).toBe("hint-where");
    excel.clear(area);
    excel.paste("B3", rowsOf(PUZZLE));
    await sudoku.solveSudoku();
    expect(lineOf(excel.values("B13:J21"))).toBe(SOLUTION);
  });

  test("a slip in a solved 4×4, or in a 12×12, is named at that size, and the answer goes", async () => {
    const { excel, sudoku } = await openSudoku({ profile }, "..343..2....4..3");
    await sudoku.solveSudoku();
    excel.type("B3", 7);
    expect((await sudoku.solveSudoku()).message).toMatch("“7” in B3, where a digit from 1 to 4");
    expect(excel.values("B8:E11").flat().join("")).toBe("");

    excel.addSheet();
    const row = (index: number) =>
      Array.from({ length: 12 }, (_, column) => ((4 * index + Math.floor(index / 3) + column) % 12) + 1);
    excel.paste(
      "B3",
      Array.from({ length: 12 }, (_, index) => row(index)),
    );
    excel.type("L5", "oops");
    expect((await sudoku.solveSudoku()).message).toMatch("“oops” in L5, where a number from 1 to 12");
  });

  test("a ruled grid pasted into B3 is read whole and spread, and a note under it stays", async () => {
    const { excel, sudoku } = await openSudoku({ profile });
    excel.paste("B3", down(ruled(PUZZLE)));
    excel.type("B23", "my note");
    await excel.settled();
    const outcome = await sudoku.solveSudoku();
    expect(outcome).toMatchObject({ code: "not-spread", message: expect.stringContaining("B3:B15") });
    await offer(outcome, "Spread it over B3:J11");
    expect(excel.values("B3:J11")).toEqual(rowsOf(PUZZLE));
    expect(excel.values("B12:B23").flat().join("")).toBe("my note");
  });

  test.each([
    ["a line", [HARD]],
    ["nine lines", HARD.match(/.{9}/g)!],
    ["a ruled grid", ruled(HARD)],
  ])("%s pasted into B3 of our own solved sheet is spread, and the old answer goes", async (_, lines) => {
    const { excel, sudoku } = await playing({ profile }, PUZZLE);
    await sudoku.solveSudoku();
    excel.paste("B3", down(lines));
    await excel.settled();
    const outcome = await sudoku.solveSudoku();
    expect(excel.values("C13:J21").flat().join("")).toBe("");
    expect((await offer(outcome, "Spread")).code).toBe("pasted");
    expect(excel.values("B3:J11")).toEqual(rowsOf(HARD));
    expect(excel.values("B12:J21").flat().join("")).toBe("");
  });

  test.each(["solveSudoku", "checkSudoku"])(
    "with no solution, %s names and marks the suspects in V4",
    async (action) => {
      const { excel, sudoku } = await openSudoku({ profile }, PUZZLE.replace("8..79", "8..39"));
      const { code, message } = await sudoku[action]();
      expect([code, excel.value("V4")]).toEqual(["none", message]);
      expect(message).toMatch(/no solution\..*I11/);
      expect((await highlighted(excel, "#FFD9A0")).sort()).toEqual(message.match(/[B-J]\d+/g).sort());
    },
  );

  test.each(["solveSudoku", "checkSudoku"])(
    "with several, %s says that a given may be missing and marks the doubt",
    async (action) => {
      const open = [...SOLUTION]
        .map((digit, cell) => ([32, 35, 41, 44].includes(cell) ? "." : digit))
        .join("");
      const { excel, sudoku } = await openSudoku({ profile }, open);
      expect((await sudoku[action]()).message).toMatch(
        "A given may be missing. 4 cells are in doubt: G6, J6, G7, J7.",
      );
      expect(await highlighted(excel, "#FFF4C2")).toEqual(["G6", "J6", "G7", "J7"]);
    },
  );

  test("an answer that is one of several is labelled so, until it is the only one", async () => {
    const { excel, sudoku } = await openSudoku({ profile }, SEVERAL);
    await sudoku.solveSudoku();
    expect(excel.value("K13")).toBe("One of several solutions");
    excel.paste("B3", rowsOf(PUZZLE));
    await sudoku.solveSudoku();
    expect(excel.value("K13")).toBe("");

    await sudoku.newEmptySudoku();
    excel.paste("B3", rowsOf(SEVERAL));
    await sudoku.solveSudoku();
    expect(excel.value("B12")).toBe("One of several solutions");
  });

  test.each([
    ["a word", (excel: any) => excel.type("D3", "oops")],
    ["a date", (excel: any) => excel.type("D3", "2/3")],
    ["an empty grid", (excel: any) => excel.clear("B3:J11")],
    ["lost digits", (excel: any) => excel.type("B3", PUZZLE.replaceAll(".", "0"))],
    ["no solution", (excel: any) => excel.type("D3", 1)],
  ])("after %s, neither Solve nor Check leaves the old answer", async (_, spoil) => {
    for (const action of ["solveSudoku", "checkSudoku"]) {
      const { excel, sudoku } = await openSudoku({ profile }, PUZZLE);
      await sudoku.solveSudoku();
      spoil(excel);
      const { message } = await sudoku[action]();
      expect([lineOf(excel.values("B13:J21")), excel.value("V4")]).toEqual([BLANK, message]);
    }
  });

  test("a digit under a left-over date format is that digit, and a date is none", async () => {
    const { excel, sudoku } = await openSudoku({ profile }, PUZZLE);
    excel.format("B3", { numberFormat: "d-mmm" });
    expect((await sudoku.solveSudoku()).code).toBe("unique");
    excel.type("B3", "1/5");
    expect((await sudoku.solveSudoku()).message).toMatch(/“5-Jan” in B3.*as a date/);
  });

  test("a given that is mended after a Check is not called wrong, even beside a wrong entry", async () => {
    const typos = [...PUZZLE].flatMap((mark, cell) =>
      [..."123456789"]
        .filter((digit) => mark !== "." && digit !== mark)
        .map((digit) => ({ cell, line: PUZZLE.slice(0, cell) + digit + PUZZLE.slice(cell + 1) })),
    );
    const typo = typos.find(
      ({ line }) => solve(Uint8Array.from(line, (mark) => Number(mark) || 0)).status === "unique",
    )!;
    const { excel, sudoku } = await openSudoku({ profile }, typo.line);
    expect((await sudoku.checkSudoku()).code).toBe("no-mistakes");
    excel.paste("B3", rowsOf(UNSOLVABLE));
    expect((await sudoku.checkSudoku()).message).toBe("The entry in D3 is wrong.");
  });

  test.each(["typed", "pasted"])(
    "a deleted given of a %s puzzle is named, and can be put back or kept",
    async (source) => {
      const { excel, sudoku } =
        source === "typed" ? await openSudoku({ profile }, PUZZLE) : await playing({ profile }, PUZZLE);
      await sudoku.checkSudoku();
      excel.clear("B3");
      const outcome = await sudoku.checkSudoku();
      expect(outcome.message).toMatch("Put back B3 = 5");
      await offer(outcome, "Put the givens back");
      expect(excel.value("B3")).toBe(5);
      excel.clear("B3");
      await offer(await sudoku.checkSudoku(), "Keep");
      expect((await sudoku.checkSudoku()).code).toBe("no-mistakes");
    },
  );

  test("entries in the answer's place are named, and can be moved up", async () => {
    const { excel, sudoku } = await playing({ profile }, PUZZLE);
    excel.paste("D13", [[1, 6]]);
    const outcome = await sudoku.checkSudoku();
    expect(outcome).toMatchObject({ code: "stray-entries", message: expect.stringContaining("D13, E13") });
    await offer(outcome, "Move them");
    expect([excel.values("D3:E3"), excel.values("D13:E13")]).toEqual([[[1, 6]], [["", ""]]]);
    excel.clear("D3");
    await sudoku.solveSudoku();
    expect((await sudoku.checkSudoku()).code).toBe("no-mistakes");
    excel.type("D13", 9);
    expect((await sudoku.checkSudoku()).message).toMatch("There are entries in D13,");
  });

  test("on a blank sheet the pane gives the time and offers to draw the grid, but not among other data", async () => {
    const { excel, sudoku } = await openSudoku({ profile }, PUZZLE);
    const outcome = await sudoku.solveSudoku();
    expect(outcome.message).toMatch(/solving took [\d.]+ seconds/);
    await offer(outcome, "Draw the grid");
    expect([excel.value("B1"), excel.value("B12"), excel.size("M1").width]).toEqual([
      "Sudoku",
      "Solution",
      0,
    ]);
    expect(excel.formatOf("B13").borders.left.weight).toBe("Medium");
    expect(excel.value("V4")).toMatch("Solved");
    expect((await sudoku.solveSudoku()).code).toBe("unique");

    excel.addSheet();
    excel.paste("B3", rowsOf(PUZZLE));
    excel.type("M90", "mine");
    expect((await sudoku.solveSudoku()).offers).toBeUndefined();
  });

  test("an empty sheet takes a typed puzzle, whose digits become its givens", async () => {
    const { excel, sudoku } = await openSudoku({ profile });
    await sudoku.newEmptySudoku();
    expect([lineOf(excel.values("B3:J11")), excel.selection()]).toEqual([BLANK, "B3"]);
    excel.paste("B3", rowsOf(PUZZLE));
    await sudoku.checkSudoku();
    expect(
      excel
        .formats("B3:J11")
        .flat()
        .map(({ bold }) => bold),
    ).toEqual([...parse(PUZZLE)].map(Boolean));
  });
});

testWithShared("every sample paste into B3 gives its puzzle", async () => {
  const { excel, sudoku } = await openSudoku({});
  const samples = dataLines("sudoku/files-and-pastes.jsonl").map((line) => JSON.parse(line));
  for (const { kind, text, solutions } of samples.filter(({ failedIn }) => failedIn === "B3")) {
    excel.addSheet();
    excel.paste(
      "B3",
      text.split("\n").map((line: string) => line.split("\t")),
    );
    await excel.settled();
    let outcome = await sudoku.solveSudoku();
    while (outcome.code !== "unique" && outcome.offers) {
      outcome = await offer(outcome, /Spread|Move|Replace/);
      if (outcome.code === "pasted") outcome = await sudoku.solveSudoku();
    }
    const size = Math.sqrt(solutions[0].length);
    const answer = excel.values(`B${size + 4}:${"ABCDEFGHIJ"[size]}${2 * size + 3}`);
    expect([kind, lineOf(answer)]).toEqual([kind, solutions[0]]);
  }
});
