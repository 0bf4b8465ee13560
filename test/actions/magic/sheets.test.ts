import { type ExcelKit, onBothProfiles } from "../../support/office";
import { dataLines, testWithShared } from "../../support/shared";
import { expectNormalMagic, lineSums, openMagic } from "./support";

/** The squares on the active sheet, found as a reader finds them: each under its number. */
function numberedSquares(excel: ExcelKit, order: number) {
  const cells = excel.values(`A1:AZ${Number(/\d+$/.exec(excel.sheet().used!)![0]) + order}`);
  return cells.flatMap((line, row) =>
    line.flatMap((label, column) =>
      /^No\. \d+$/.test(String(label))
        ? [cells.slice(row + 1, row + 1 + order).map((numbers) => numbers.slice(column, column + order))]
        : [],
    ),
  ) as any[][][];
}

/** Counts a puzzle's answers by trying every unused number, with no help from the engines. */
function countAnswers(puzzle: any[][]): number {
  const order = puzzle.length;
  const sum = (order * (order * order + 1)) / 2;
  const indexes = [...puzzle.keys()];
  const cells = puzzle.flat();
  const lines = [
    ...indexes.map((row) => indexes.map((column) => row * order + column)),
    ...indexes.map((column) => indexes.map((row) => row * order + column)),
    indexes.map((index) => index * (order + 1)),
    indexes.map((index) => (index + 1) * (order - 1)),
  ];
  const count = (): number => {
    const blanks = lines.map((line) => line.filter((cell) => cells[cell] === ""));
    const isOff = (line, at) =>
      blanks[at].length === 0 && line.reduce((all, cell) => all + cells[cell], 0) !== sum;
    if (lines.some(isOff)) return 0;
    const [cell] = blanks.filter(({ length }) => length > 0).sort((a, b) => a.length - b.length)[0] ?? [];
    if (cell === undefined) return 1;
    let answers = 0;
    for (let number = 1; number <= cells.length; number++) {
      if (cells.includes(number)) continue;
      cells[cell] = number;
      answers += count();
      cells[cell] = "";
    }
    return answers;
  };
  return count();
}

onBothProfiles((profile) => {
  test("List all puts the 8 squares of order 3 on a new sheet each time", async () => {
    const { excel, magic } = await openMagic({ profile });
    await magic.listMagicSquares({ order: 3 });
    const squares = numberedSquares(excel, 3);
    squares.forEach(expectNormalMagic);
    expect(new Set(squares.map(String)).size).toBe(8);
    expect(excel.value("B1")).toBe("All 8 magic squares of order 3");
    expect((await excel.look("B4")).fill).toBe("#E3EEFA");
    expect((await excel.look("E4")).fill).toBe("#FFFFFF");
    await magic.listMagicSquares({ order: 3, frenicle: true });
    expect(excel.value("B1")).toBe("The only magic square of order 3");
    expect(excel.sheetNames()).toEqual(["Sheet1", "Magic squares 3×3", "Magic squares 3×3 2"]);
  });

  testWithShared("order 4 has 7,040, and the 880 of Frénicle without rotations and reflections", async () => {
    const { excel, magic } = await openMagic({ profile });
    await magic.listMagicSquares({ order: 4 });
    const squares = numberedSquares(excel, 4);
    expect(new Set(squares.map(String)).size).toBe(7040);
    expect(new Set(squares.flatMap(lineSums))).toEqual(new Set([34]));
    await magic.listMagicSquares({ order: 4, frenicle: true });
    const known = dataLines("magic/order4-frenicle.txt").map((line) => String(line.match(/\d+/g)));
    expect(numberedSquares(excel, 4).map(String).sort()).toEqual(known.sort());
  });

  test("a list can be of one kind, or the first of order 5; an empty one adds no sheet", async () => {
    const { excel, magic } = await openMagic({ profile });
    await magic.listMagicSquares({ order: 4, kind: "pandiagonal", frenicle: true });
    expect(numberedSquares(excel, 4)).toHaveLength(48);
    const { message } = await magic.listMagicSquares({ order: 5, kind: "associative", limit: 11 });
    expect(message).toContain("The first 11 associative squares of order 5");
    const squares = numberedSquares(excel, 5);
    squares.forEach(expectNormalMagic);
    expect(squares.map((square) => square[0][1] + square[4][3])).toEqual(Array(11).fill(26));
    expect((await magic.listMagicSquares({ order: 4, kind: "bordered" })).code).toBe("impossible");
    excel.protectWorkbook();
    expect((await magic.listMagicSquares({ order: 3 })).code).toBe("structure-protected");
    expect(excel.sheetNames()).toHaveLength(3);
  });

  test("the count of order 5 shows progress, lets other work go on, and can be cancelled", async () => {
    const { excel, magic, activity, insertAt } = await openMagic({ profile });
    const counting = magic.countMagicSquares();
    await excel.until(() => activity.running.get()[0].fraction > 0);
    expect((await insertAt("A1")).code).toBe("inserted");
    activity.running.get()[0].cancel();
    expect((await counting).code).toBe("cancelled");
    await excel.settled();
    expect(excel.sheetNames()).toEqual(["Sheet1"]);
  });

  test("a finished count can be laid out by centre", async () => {
    const { excel, magic } = await openMagic({ profile });
    await magic.writeCountTable({ total: 3000, byCentre: [1000, 2000] });
    expect(excel.texts("B4:C7").join(" ")).toBe("Centre,Squares 1,1,000 2,2,000 Total,3,000");
  });

  test.each([
    [3, "hard", 2],
    [4, "medium", 1],
    [5, "easy", 1],
  ])(
    "worksheets of order %i, %s, print whole pages of puzzles with one answer",
    async (order, level, pages) => {
      const { excel, magic } = await openMagic({ profile });
      await magic.makeMagicWorksheets({ order, level, pages });
      const squares = numberedSquares(excel, order);
      expect(squares).toHaveLength(12 * pages);
      squares.slice(0, 6 * pages).forEach((puzzle, index) => {
        const answer = squares[6 * pages + index];
        expectNormalMagic(answer);
        expect(puzzle.flat()).toContain("");
        expect(puzzle.flat().map((given, cell) => given || answer.flat()[cell])).toEqual(answer.flat());
        expect(countAnswers(puzzle)).toBe(1);
      });
      expect(excel.value("A3")).toContain(`from 1 to ${order * order} once`);
      expect(excel.value("A3")).toContain(`add up to ${(order * (order * order + 1)) / 2}`);

      const { printArea, horizontalPageBreaks } = excel.pageLayout();
      const starts = ["A1", ...horizontalPageBreaks];
      const titles = starts.map((start) => String(excel.value(start)).split(" ")[0]);
      expect(titles).toEqual([...Array(pages).fill("Magic"), ...Array(pages).fill("Answers:")]);
      const [pageRows, columns] = [
        Number(starts[1].slice(1)) - 1,
        [..."ABCDEFGHIJKLM"].slice(0, 2 * order + 3),
      ];
      expect(printArea).toBe(`A1:${columns.at(-1)}${2 * pages * pageRows}`);
      const total = (sizes: number[]) => sizes.reduce((sum, size) => sum + size);
      expect(total(columns.map((column) => excel.size(`${column}1`).width))).toBeLessThanOrEqual(460);
      const heights = Array.from({ length: pageRows }, (_, row) => excel.size(`A${row + 1}`).height);
      expect(total(heights)).toBeLessThanOrEqual(700);
    },
  );

  test("sheets are named and worded in Japanese", async () => {
    const { excel, magic } = await openMagic({ profile, language: "ja-JP" });
    await magic.listMagicSquares({ order: 3 });
    expect(excel.value("B1")).toBe("3 次の魔方陣（全 8 個）");
    await magic.makeMagicWorksheets({ order: 3, level: "easy", pages: 1 });
    expect(excel.value("A1")).toBe("魔方陣（3×3・初級）");
    expect(excel.sheetNames().slice(1)).toEqual(["3次魔方陣の一覧", "魔方陣プリント"]);
  });
});
