import { answersFrom } from "../engine/worksheetReference";
import { type ExcelKit, onBothProfiles } from "../../../support/office";
import { dataLines, testWithShared } from "../../../support/shared";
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

  test.each(["range", "fractions"])(
    "worksheets with %s print whole pages, and the key is apart",
    async (numbers) => {
      const { excel, magic } = await openMagic({ profile });
      const { presetOf } = excel.load("puzzles/magic/sheet/worksheetSettings");
      await magic.worksheetPreferences.change({ ...presetOf(numbers), pages: 2, level: "medium" });
      expect((await magic.makeMagicWorksheets("sheet")).code).toBe("worksheets");
      expect([excel.activeSheet(), ...excel.sheetNames().slice(2)]).toEqual([
        "Magic worksheets",
        "Magic answers",
      ]);

      const { printArea, horizontalPageBreaks } = excel.pageLayout();
      expect(["A1", ...horizontalPageBreaks].map((start) => excel.value(start))).toEqual([
        "Magic squares",
        "Magic squares",
      ]);
      const texts = excel.texts(printArea);
      const twelfths = (text: string) => {
        const [top, bottom = 1] = text.split("/").map(Number);
        return (12 * top) / bottom;
      };
      // Each square is read as it shows, from under its sum, and solved from the list under it.
      const sums = texts.flatMap((cells, row) =>
        cells.flatMap((text, column) => {
          if (!text.startsWith("Sum: ")) return [];
          const puzzle = [1, 2, 3].map((down) =>
            texts[row + down].slice(column, column + 3).map((cell) => (cell ? twelfths(cell) : null)),
          );
          const answers = answersFrom(puzzle, texts[row + 4][column].slice(5).split(", ").map(twelfths));
          expect(answers.map(lineSums)).toEqual([[twelfths(text.slice(5))]]);
          return [text];
        }),
      );
      expect([sums.length, new Set(sums.slice(0, 6)).size]).toEqual([12, 6]);
      const widths = texts[0].map((_, column) => excel.size(`${String.fromCharCode(65 + column)}1`).width);
      expect(widths.reduce((sum, width) => sum + width)).toBeLessThanOrEqual(460);
    },
  );

  test("a range that is too narrow for worksheets is explained, and no sheet is added", async () => {
    const { excel, magic } = await openMagic({ profile });
    await magic.worksheetPreferences.change({ to: 10 });
    expect((await magic.makeMagicWorksheets("sheet")).message).toMatch(/has 10 numbers, and 14 are needed/);
    expect(excel.sheetNames()).toEqual(["Sheet1"]);
  });

  test("sheets are named and worded in Japanese", async () => {
    const { excel, magic } = await openMagic({ profile, language: "ja-JP" });
    await magic.listMagicSquares({ order: 3 });
    expect(excel.value("B1")).toBe("3 次の魔方陣（全 8 個）");
    await magic.makeMagicWorksheets("sheet");
    expect(excel.value("A1")).toBe("魔方陣");
    expect(excel.sheetNames().slice(1)).toEqual(["3次魔方陣の一覧", "魔方陣プリント", "魔方陣の答え"]);
  });
});
