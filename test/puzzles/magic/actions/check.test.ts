import { onBothProfiles } from "../../../support/office";
import { openRigged } from "../../minesweeper/actions/player";
import { LO_SHU_OCTAVE, choose, openMagic, withoutLoading } from "./support";
import { OFFICE_FILES } from "../../../../src/officeFiles";

onBothProfiles((profile) => {
  async function withSquare(rows: any[][], options = {}) {
    const opened = await openMagic({ profile, ...options });
    opened.excel.paste("B2", rows);
    const check = (address = "B2:D4") => (opened.excel.select(address), opened.magic.checkMagicSquare());
    return { ...opened, check };
  }

  test("the ribbon names the sum, the numbers and the kinds, and changes nothing", async () => {
    const { excel, magic, activity } = await openMagic({ profile });
    await magic.insertNamedSquare("khajuraho");
    const before = excel.snapshot();
    excel.closePane();
    excel.select("A1:D4");
    await excel.press("checkMagicSquare");
    await excel.settled();
    expect(activity.latestOutcome.get().message).toBe(
      "A1:D4: A magic square of order 4, with the sum 34. It uses 1 to 16, once each. It is pandiagonal and most-perfect. Its Dudeney type is 1.",
    );
    expect(excel.paneVisible()).toBe(true);
    expect(excel.snapshot()).toEqual(before);
  });

  test("lines that are off are named, with how much", async () => {
    const { excel, check } = await withSquare(LO_SHU_OCTAVE);
    excel.type("D2", 4);
    expect((await check()).message.split("\n").slice(1)).toEqual([
      "Row B2:D2 makes 13, 2 too low.",
      "Column D2:D4 makes 13, 2 too low.",
      "Diagonal D2 to B4 makes 13, 2 too low.",
    ]);
    excel.paste("B2", [LO_SHU_OCTAVE[1], LO_SHU_OCTAVE[0], LO_SHU_OCTAVE[2]]);
    expect((await check()).message).toMatch(/semi-magic.*\nDiagonal B2 to D4 makes 6, 9 too low\./);
  });

  test("decimals, formulas, text numbers and full-width digits all count", async () => {
    const { excel, check } = await withSquare([
      [0.8, "'０．１", "=0.2*3"],
      ["=0.1+0.2", "' 0.5\u00a0", 0.7],
      [0.4, 0.9, 0.2],
    ]);
    await excel.settled();
    expect((await check()).message).toContain("with the sum 1.5. Its numbers are not 1 to 9");
  });

  test("cells that are not numbers are named and selected, and can be checked again once mended", async () => {
    const { excel, check } = await withSquare(LO_SHU_OCTAVE);
    excel.paste("C3", [["five", true]]);
    const refused = await check();
    expect(refused.message).toBe(
      "C3 holds “five”, where a number is expected. The cells that are not numbers are C3 and D3.",
    );
    expect(excel.selection()).toBe("C3:D3");
    excel.paste("C3", [[5, "?"]]);
    const blank = await choose(refused, "Check B2:D4 again");
    expect(blank.message).toContain("D3 is blank");
    expect(excel.selection()).toBe("B2:D4");
    excel.type("D3", 7);
    expect((await choose(blank, "Check B2:D4 again")).code).toBe("magic");
  });

  test("one cell stands for its square, without our sums, and whole columns for their cells in use", async () => {
    const { excel, check, set, insertAt } = await withSquare(LO_SHU_OCTAVE);
    for (const address of ["C3", "B:D", "A1:XFD1048576"]) {
      expect((await check(address)).message).toMatch(/^B2:D4: A magic square/);
    }
    await set({ liveSums: true });
    await insertAt("H2");
    expect((await check("H2")).message).toMatch(/^H2:K5: A magic square/);
    expect((await check("A20")).code).toBe("one-cell");
    excel.protect();
    expect((await check()).code).toBe("magic");
  });

  test("a range that is not square, or too large, is refused before any value is loaded", async () => {
    const { excel, check } = await withSquare(LO_SHU_OCTAVE);
    excel.fill("F1:Z40", "their work");
    expect((await withoutLoading(excel, () => check("B2:Z9"))).message).toContain("B2:Z9: This is 8 by 25");
    expect((await withoutLoading(excel, () => check("A1:ALM1001"))).code).toBe("too-large");
    expect((await check("A50:C52")).message).toContain("A50:C52: Every cell is blank");
  });

  test("equal sums of repeated numbers are not magic, and of no kind, to Check and to the function", async () => {
    const { excel, check } = await withSquare(Array(3).fill([5, 5, 5]), { addIn: true });
    expect(await check()).toMatchObject({
      code: "not-magic",
      message:
        "B2:D4: Every row, column and diagonal adds up to 15, but some numbers are repeated. In a magic square they are all different.",
    });
    expect((await check("B2:C3")).message).toContain("adds up to 10, but some numbers are repeated");
    excel.registerFunctions("PUZZLE", OFFICE_FILES["functions.json"]);
    excel.type("F1", "=PUZZLE.MAGIC.CHECK(B2:D4)");
    await excel.settled();
    expect(excel.values("F1:G1")).toEqual([[false, ""]]);
    excel.paste("B2", [
      [1, 2],
      [2, 1],
    ]);
    expect((await check("B2:C3")).message).toMatch(/^B2:C3: Not magic\. .*some are repeated/);
  });

  test("one cell stands for an inserted square on a protected sheet too", async () => {
    const { excel, check, insertAt } = await withSquare(LO_SHU_OCTAVE);
    await insertAt("H2:J4");
    excel.protect();
    expect((await check("I3")).message).toMatch(/^H2:J4: A magic square/);
    expect((await check("C3")).code).toBe("one-cell");
  });

  test.each(["checkMagicSquare", "completeMagicSquare"])("%s leaves a game alone", async (command) => {
    const { excel, game } = await openRigged({ profile });
    excel.select("B3:C4");
    await excel.settled();
    const before = excel.snapshot();
    await excel.press(command);
    await excel.settled();
    expect(game.outcome().code).toBe("reserved-sheet");
    expect(excel.selection()).toBe("B3:C4");
    expect(excel.snapshot()).toEqual(before);
  });

  test("it answers in Japanese", async () => {
    const { excel, check } = await withSquare(LO_SHU_OCTAVE, { language: "ja-JP" });
    excel.type("C2", 2);
    expect((await check()).message).toContain("行 B2:D2 は 16（1 超過）");
  });
});
