// Which selection and click events belong to one act of the player's.
import { onBothProfiles } from "../../../support/office";
import { openRigged, sleep } from "./player";

onBothProfiles((profile) => {
  const openFlagging = async (switches = {}, choices?: object) => {
    const opened = await openRigged({ profile, switches }, choices);
    await opened.game.click("J1");
    return opened;
  };

  test("a long press is one move", async () => {
    const { excel, game } = await openFlagging();
    let click;
    const deliver = excel.holdEvents();
    excel.click("B4");
    deliver((events) => ((click = events.slice(1)), events.slice(0, 1)));
    await excel.settled();
    await sleep(2100);
    excel.holdEvents()(() => click);
    await excel.settled();
    expect(game.flags()).toEqual(["B4"]);
    await game.clickAgain("B4");
    expect(game.flags()).toEqual([]);
  });

  test("a selection that had no click does not swallow a later one", async () => {
    const { excel, game } = await openFlagging();
    excel.select("B6");
    ["D6", "B6"].forEach(excel.click);
    await excel.settled();
    await game.clickAgain("B6");
    expect(game.flags()).toEqual(["B6", "D6"]);
  });

  test("selecting more of the first row than one control does nothing", async () => {
    const { excel, game } = await openFlagging();
    for (const address of ["H1:M1", "H1:K1"]) {
      excel.select(address);
      await excel.settled();
      expect(game.saved().flagging).toBe(true);
    }
    excel.select("H1:I1");
    await excel.settled();
    expect(game.saved().flagging).toBe(false);
  });

  test.each([
    ["click", true],
    ["click", false],
    ["selection", true],
  ])("a click inside several selected cells is one move (%s, click first: %s)", async (controls, isFirst) => {
    const { excel, game } = await openFlagging({ clickBeforeSelection: isFirst }, { controls });
    excel.select("C4:C5");
    await game.click("C4");
    expect(game.flags()).toEqual(["C4"]);
    await game.clickAgain("C4");
    expect(game.flags()).toEqual([]);
  });

  test("after reopening, an event that names the selected cell is no move, and a click on it is one", async () => {
    const { excel, game } = await openFlagging();
    await game.click("B4");
    await excel.reopen();
    excel.switches.spuriousSelections = ["write"];
    await excel.press("minesweeperHint");
    await excel.settled();
    expect(game.flags()).toEqual(["B4"]);
    await game.click("B4");
    expect(game.flags()).toEqual([]);
  });

  test("after reopening, an arrow key is a move", async () => {
    const { excel, game } = await openFlagging();
    await game.click("B4");
    await excel.reopen();
    excel.arrow("right");
    await excel.settled();
    expect(game.flags()).toEqual(["B4", "C4"]);
  });

  test("New game from another sheet does not play the cell that was selected before", async () => {
    const { excel, game } = await openFlagging();
    await game.click("B4");
    excel.activateSheet("Sheet1");
    await excel.reopen();
    excel.switches.spuriousSelections = ["activation", "write"];
    await game.newGame();
    expect(game.state()).toBe("Ready");
    excel.arrow("right");
    await excel.settled();
    expect(game.opened()).toContain("B2");
  });

  test.each([[["activation"]], [[]]] as const)(
    "coming to the game from another sheet is no move, and a click at once is one (spurious: %j)",
    async (spuriousSelections) => {
      const { excel, game } = await openFlagging();
      await game.click("B4");
      excel.activateSheet("Sheet1");
      await excel.reopen();
      Object.assign(excel.switches, { spuriousSelections });
      excel.activateSheet("Minesweeper");
      await game.click("D4");
      expect(game.flags()).toEqual(["B4", "D4"]);
    },
  );
});
