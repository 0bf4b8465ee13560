import { makePack, worked } from "../print/classes";
import { onBothProfiles, openExcel } from "../support/office";

const fileOf = (name: string, bytes: Uint8Array) => Object.assign(new Blob([bytes as any]), { name });

onBothProfiles((profile) => {
  test("a selected list names those who have not handed in, on a mark sheet with a chart", async () => {
    const { files } = await makePack("=1+1\n007\nCy");
    const excel = await openExcel({ profile });
    const { takeSelectedList, markClass } = excel.load("excel/actions/classWork");
    excel.paste("B2", [["Name"], ["'=1+1"], ["'007"], ["Cy"]]);
    excel.select("B:B");
    expect((await takeSelectedList()).message).toBe("The list has 3 pupils.");

    const stranger = fileOf("cat.png", new Uint8Array(9));
    expect((await markClass([stranger])).message).toMatch(/^None of these files.*“cat.png” was not marked/);
    expect(excel.sheetNames()).toEqual(["Sheet1"]);

    const outcome = await markClass([
      fileOf("a", await worked(files[0].bytes)),
      fileOf("b", files[1].bytes),
      stranger,
    ]);
    expect(outcome).toMatchObject({
      tone: "warning",
      message: expect.stringContaining("Not handed in: Cy."),
    });
    expect(excel.activeSheet()).toBe("Marks");
    expect(excel.values("A4:F7")).toEqual([
      ["Pupil", "Day 1", "Day 2", "Right", "Wrong", "Unfinished"],
      ["=1+1", "Right", "Right", 4, 0, 0],
      ["007", "Unfinished", "Unfinished", 0, 0, 4],
      ["Cy", "Not handed in", "", "", "", ""],
    ]);
    expect(excel.charts()).toMatchObject([
      { title: "Puzzles by day", data: { startRow: 8, endRow: 11, startColumn: 0, endColumn: 2 } },
    ]);
    expect(excel.values("A9:C12")).toEqual([
      ["Puzzles", "Day 1", "Day 2"],
      ["Right", 2, 2],
      ["Wrong", 0, 0],
      ["Unfinished", 2, 2],
    ]);
  });
});

test("on desktop the page that makes a pack is opened without the names", async () => {
  const excel = await openExcel({ profile: "desktop", language: "ja-JP" });
  const { takeSelectedList, savePack, packPreferences } = excel.load("excel/actions/classWork");
  const save = () =>
    savePack(excel.load("puzzles/lists/printables").PRINTABLES, {
      ...packPreferences.current.get(),
      kind: { puzzle: "magic", size: 3, variant: "" },
    });
  expect((await save()).message).toContain("名簿に名前がありません");
  excel.paste("A1", [["Zelda", "Zebras"]]);
  excel.select("A1:B1");
  await takeSelectedList();
  expect(await save()).toMatchObject({ code: "in-browser", offers: [{ label: "名簿をコピー" }] });
  expect(excel.browserWindows()).toEqual([expect.not.stringMatching(/Ze/)]);
});
