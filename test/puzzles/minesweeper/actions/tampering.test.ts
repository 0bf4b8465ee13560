import { onBothProfiles } from "../../../support/office";
import { TABLE, openRigged } from "./player";

onBothProfiles((profile) => {
  describe.each([[[]], [["changed"]]] as const)("with these events missing: %j", (dropped) => {
    const open = async (switches = {}) => {
      const opened = await openRigged({ profile, excelApi: "1.20" });
      Object.assign(opened.excel.switches, { droppedEvents: dropped, ...switches });
      return opened;
    };

    test.each([
      ["insert", "1:1"],
      ["insert", "A:A"],
      ["insert", "6:6"],
      ["remove", "11:11"],
      ["remove", "C:D"],
    ])("after %s %s nothing is written, and the game can go on elsewhere", async (command, address) => {
      const { excel, game } = await open();
      excel.type("C12", "notes");
      excel[command](address);
      await excel.until(() => !excel.formula("A1").includes("B2:K11"));
      await excel.settled();
      const contents = () => [excel.formulas("A1:N14"), excel.numberFormats("A1:N14"), excel.properties()];
      const before = contents();
      await game.click("C11");
      expect(game.outcome().code).toBe("board-moved");
      expect(contents()).toEqual(before);
      await game.accept("Continue on a new sheet");
      await game.click("C4");
      expect([excel.activeSheet(), game.opened().length]).toEqual(["Minesweeper 2", 21]);
      game.expectPictureOfStoredGame();
    });

    test("a row inserted below the board changes nothing", async () => {
      const { excel, game } = await open();
      excel.insert("12:12");
      await game.click("C4");
      expect(game.opened()).toContain("C4");
    });

    test("typing over a tile does not change the game, and the message repeats what was typed", async () => {
      const { excel, game } = await open();
      excel.type("C4", "●");
      excel.clear("A1");
      excel.type("B4", "safe?");
      await game.click("C4", "J1", "B4");
      expect(game.outcome().message).toMatch(/B4 belongs to the game, so “safe\?” was moved to B13.$/);
      game.expectPictureOfStoredGame();
      await game.click("B4", "A5", "B4", "H1", "D4");
      expect(game.state()).toBe("Game over");
    });

    test("a table pasted over the board stays until the person agrees", async () => {
      const { excel, game } = await open();
      excel.paste("C7", TABLE);
      await game.click("C7");
      expect(game.outcome().message).toBe("There is other data in C7:D8, so nothing was written.");
      expect(excel.values("C7:D8")).toEqual(TABLE);
      await game.accept("Replace");
      expect(game.opened()).toContain("C7");
      game.expectPictureOfStoredGame();
    });

    test.each([
      ["beginner", false],
      ["beginner", true],
      ["intermediate", false],
    ])(
      "Undo of a new %s board brings the last game back (stored game undone: %s)",
      async (board, undoStoredState) => {
        const { excel, game } = await open({ undoStoredState });
        await game.choose({ board });
        await game.newGame();
        excel.undo();
        await excel.settled();
        await game.click("E5");
        expect([game.saved().width, game.opened().slice(20)]).toEqual([10, ["E5"]]);
        game.expectPictureOfStoredGame();
      },
    );
  });

  test.each([false, true])(
    "Undo gets past the mending of a slip (stored game undone: %s)",
    async (undone) => {
      const { excel } = await openRigged({ profile, excelApi: "1.20" });
      excel.switches.undoStoredState = undone;
      excel.type("N3", "earlier work");
      excel.type("C3", "oops");
      for (let step = 0; step < 3; step++) {
        await excel.settled();
        excel.undo();
      }
      expect([excel.value("C3"), excel.value("N3")]).toEqual([2, ""]);
    },
  );

  test("a slip is put back at once, and the game can leave a pasted table for a new sheet", async () => {
    const { excel, game } = await openRigged({ profile });
    excel.type("C3", "1/2");
    await excel.settled();
    game.expectPictureOfStoredGame();
    excel.paste("C7", TABLE);
    await excel.settled();
    await game.accept("Use a new sheet");
    expect([excel.activeSheet(), game.opened().length]).toEqual(["Minesweeper 2", 20]);
    expect(excel.values("Minesweeper!C7:D8")).toEqual(TABLE);
  });
});
