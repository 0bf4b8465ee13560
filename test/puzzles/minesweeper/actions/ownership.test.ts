// A person's entries that look like the game's own.
import { onBothProfiles } from "../../../support/office";
import { openRigged } from "./player";

const DIGITS = [
  [3, 5, 2, 1],
  [1, 4, 7, 8],
  [2, 2, 6, 0],
];

onBothProfiles((profile) => {
  describe.each([[[]], [["changed"]]] as const)("with these events missing: %j", (droppedEvents) => {
    const open = async () => {
      const opened = await openRigged({ profile, excelApi: "1.20" });
      Object.assign(opened.excel.switches, { droppedEvents });
      return opened;
    };

    test.each(["clearing the sheet", "Undo", "Undo of New game"])(
      "digits pasted after %s stay until the person agrees",
      async (cause) => {
        const { excel, game } = await open();
        if (cause === "clearing the sheet") excel.clear("A1:X11");
        else {
          await (cause === "Undo" ? game.click("C4") : game.click("B4", "D1"));
          excel.undo();
        }
        await excel.settled();
        excel.paste("D7", DIGITS);
        await game.click("E4");
        expect([game.outcome().code, excel.values("D7:G9")]).toEqual(["occupied", DIGITS]);
        await game.accept("Replace");
        expect(excel.values("D7:G9")).not.toEqual(DIGITS);
        await game.accept("Put it back");
        expect(excel.values("D7:G9")).toEqual(DIGITS);
      },
    );

    test("text that starts with one of the game's signs is a person's", async () => {
      const { excel, game } = await open();
      const list = [
        ["○ 牛乳を買う", "★ 重要な会議"],
        ["▸ eggs", "○ Open"],
      ];
      excel.paste("D7", list);
      excel.type("H1", "○ 卵");
      await game.click("J1", "D7");
      expect(game.outcome().code).toBe("occupied");
      expect([excel.values("D7:E8"), excel.value("H1")]).toEqual([list, "○ 卵"]);
    });

    test("with the pane closed, what was typed over a tile is shown as it is taken out", async () => {
      const { excel, game } = await open();
      excel.type("C4", "=N1*1.08");
      if (droppedEvents.length > 0) excel.click("C4");
      await excel.settled();
      const remark = "C4 belongs to the game, so “=N1*1.08” was moved to B13.";
      expect([excel.paneVisible(), game.outcome().message]).toEqual([true, remark]);
      expect(game.note()).toContain(remark);
      await game.click("E4");
      expect(game.note()).toMatch(/^Open every cell that has no mine\./);
      expect(excel.value("B13")).toBe("=N1*1.08");
    });

    test.each(["★ Call the bank", "▸ Call the bank"])("“%s” in M1 stays", async (text) => {
      const { excel, game } = await open();
      excel.type("M1", text);
      await game.click("B4");
      expect([game.state(), excel.value("M1")]).toEqual(["Game over", text]);
    });
  });

  test("the last game's numbers are ours where New game is half written", async () => {
    const { excel, game } = await openRigged({ profile });
    await game.click("B4");
    excel.failBatch("write", { at: 0.1 });
    await game.click("D1", "J1", "C4");
    expect([game.opened(), game.flags()]).toEqual([[], ["C4"]]);
    game.expectPictureOfStoredGame();
  });

  test("the bar is ours in another language", async () => {
    const { excel, game } = await openRigged({ profile });
    excel.type("D1", "☺ プレイ中");
    excel.type("J1", "○ 旗");
    await game.click("C4");
    expect([game.state(), excel.value("J1"), game.outcome()]).toEqual(["Playing", "○ Flag", undefined]);
  });
});
