// A fourth puzzle gives its rules and its view, and nothing else is edited for it.
import { newDevice, onBothProfiles, openExcel } from "../../support/office";
import { morePuzzles } from "../../support/toyPuzzle";

beforeEach(newDevice);

onBothProfiles((profile) => {
  async function start() {
    const excel = await openExcel({ profile, addIn: true, morePuzzles });
    await excel.press("newToy");
    await excel.settled();
    const toy = () => excel.load("../test/support/toyPuzzle").toyGame;
    return { excel, toy };
  }

  test("a listed puzzle's game is saved, resumed and put in its history", async () => {
    const { excel, toy } = await start();
    expect(await excel.roundTrips(() => excel.type("C2", 1))).toBe(1);
    expect(await excel.roundTrips(() => toy().runner().play({ cell: 2, number: 2 }))).toBe(1);
    expect(excel.values("B2:E2")).toEqual([["Count", 1, 2, ""]]);

    expect(excel.formats("C2:E2")[0].map(({ bold }) => bold)).toEqual([true, true, false]);

    await excel.reopen();
    expect(toy().runner().game.moves).toMatchObject([{ cell: 1 }, { cell: 2 }]);
    excel.type("E2", 3);
    await excel.settled();
    expect(toy().history.get().results).toMatchObject([
      { kind: "to 3", won: true, seconds: expect.any(Number) },
    ]);
  });

  test("its board's move outlasts a failed write, and is kept off a person's cells", async () => {
    const { excel, toy } = await start();
    excel.failBatch("write", { at: 0.5 });
    toy().runner().play({ cell: 1, number: 1 });
    await excel.settled();
    expect(excel.value("C2")).toBe(1);

    excel.switches.droppedEvents = ["changed"];
    excel.insert("2:2");
    excel.type("D2", "mine");
    toy().runner().play({ cell: 2, number: 2 });
    await excel.settled();
    expect(excel.values("B2:D3")).toEqual([
      ["", "", "mine"],
      ["Count", 1, ""],
    ]);
  });
});
