import { analyze } from "../../../../src/puzzles/minesweeper/engine";
import { onBothProfiles } from "../../../support/office";
import { openRigged, openWithPlayer } from "./player";

const [GREEN, YELLOW, ORANGE, RED] = ["#6FDC8C", "#FFF3A3", "#FFC15E", "#EE9A9A"];
const ADDRESS = /\b[A-Z]+\d+\b/g;
// After the corner opens, either cell of the last column may be the mine.
const COIN_TOSS = ["...*", "...."];

onBothProfiles((profile) => {
  test("a hint reasons, and marks the safe cell, the numbers and the mines until the next move", async () => {
    const { excel, game } = await openWithPlayer({ profile });
    await game.rig(["......", "......", ".*.*..", "......", "*....*"]);
    await excel.press("minesweeperHint");
    const [safe] = game.note().match(ADDRESS)!;
    expect(game.outcome().code).toBe("hint-safe");
    expect(game.note()).toMatch(new RegExp(`^${safe} is safe \\(green\\)\\. .*’s \\d.*, so .*safe`));
    expect(game.safe()).toContain(safe);
    expect(excel.formatOf(safe)).toMatchObject({ fill: GREEN, numberFormat: ";;;" });
    const filled = (fill: string) =>
      [...game.opened(), ...game.mines(), ...game.safe()].filter(
        (cell) => excel.formatOf(cell).fill === fill,
      );
    expect(filled(YELLOW).length).toBeGreaterThan(0);
    for (const cell of filled(YELLOW)) expect(game.outcome().message).toContain(cell);
    expect(game.mines()).toEqual(expect.arrayContaining(filled(RED)));
    expect(excel.paneVisible()).toBe(false);

    await game.click(safe);
    game.expectPictureOfStoredGame();
    expect(game.outcome()).toBeUndefined();
    await game.win();
    expect(game.outcome().message).toContain("sets no best time");
    expect(game.statistics()).toMatchObject([{ wins: 1, latest: [] }]);
  });

  test("the coach does not trust a flag, and after a reload its marks come off at the next opening", async () => {
    const { excel, game } = await openRigged({ profile });
    await excel.press("minesweeperHint");
    const [safe] = game.note().match(ADDRESS)!;
    await game.click("J1", safe);
    expect(game.note()).toMatch(new RegExp(`^${safe} is safe.*Take your flag off it first`));
    await excel.reloadAddIn();
    await game.click("H1", "K5");
    game.expectPictureOfStoredGame();
    expect(excel.formatOf(safe).fill).not.toBe(GREEN);
  });

  test("a hint before the first click costs no best time", async () => {
    const { excel, game } = await openWithPlayer({ profile });
    await game.newGame();
    await excel.press("minesweeperHint");
    expect(game.outcome().message).toContain("the first is always safe");
    expect(game.saved().assisted).toBe(false);
  });

  test("with no safe cell the hint gives a guess and its risk, and the review excuses it", async () => {
    const { excel, game } = await openWithPlayer({ profile });
    await game.rig(COIN_TOSS);
    await excel.press("minesweeperHint");
    expect(game.note()).toMatch(
      /^No cell is certainly safe. The best guess is E[23] \(orange\); its risk is 50%./,
    );
    expect(excel.formatOf(game.note().match(ADDRESS)![0]).fill).toBe(ORANGE);
    await game.click("E2");
    expect(game.note()).toContain(
      "E2 was a mine. There was no safe move. Your guess was a fair one: its risk was 50%.",
    );
  });

  test("after a loss the review shows the safe move, and the move can be taken back", async () => {
    const { excel, game } = await openRigged({ profile });
    await game.click("B9");
    expect(game.outcome().message).toMatch(/^B9 was a mine. There was a safe move/);
    const safe = game.note().match(ADDRESS)![1];
    expect(game.safe()).toContain(safe);
    expect(excel.formatOf(safe).fill).toBe(GREEN);

    await game.accept("Take the move back");
    expect(game.saved()).toMatchObject({ hit: [], assisted: true });
    expect([game.state(), excel.text("B9"), excel.formatOf(safe).fill]).toEqual(["Playing", "", GREEN]);
    await game.click(safe);
    game.expectPictureOfStoredGame();
  });

  test("a long argument comes a few steps at a time, after a loss too, with its mines marked", async () => {
    const { excel, game } = await openWithPlayer({ profile });
    await game.rig(["......", "......", "*.**.*", "*.*..."].concat("..*..*"));
    await game.click("D4");
    await excel.press("minesweeperHint");
    const steps = game.outcome().message.split("\n").slice(1);
    expect(steps.length).toBeGreaterThan(0);
    let read = game.note();
    for (let page = 1; page < steps.length && game.note().endsWith("the next step."); page++) {
      await excel.press("minesweeperHint");
      read += game.note();
    }
    for (const step of steps) expect(read).toContain(step);
  });

  test("the overlay shows the odds after every move, and comes off", async () => {
    const { excel, game } = await openRigged({ profile });
    const { showOdds } = excel.load("puzzles/minesweeper/actions/coaching");
    const expectOdds = () => {
      const opened = new Set(game.opened());
      const isOpen = (row, column) => opened.has("BCDEFGHIJK"[column] + (row + 2));
      const isNear = (row, column) =>
        [-1, 0, 1].some((r) => [-1, 0, 1].some((c) => isOpen(row + r, column + c)));
      const texts = excel.texts("B2:K11");
      const view = texts.map((row, r) => row.map((text, c) => (isOpen(r, c) ? text || "0" : "#")).join(""));
      const expected = analyze(view, 15).map((row, r) =>
        row.map((risk, c) => (isOpen(r, c) ? texts[r][c] : isNear(r, c) ? `${Math.round(risk * 100)}%` : "")),
      );
      expect(texts).toEqual(expected);
    };
    await showOdds(true);
    expectOdds();
    expect(game.note()).toMatch(/exact chance.*The 70 cells far from any number each have 14%/);
    await excel.press("minesweeperHint");
    const [safe] = game.note().match(ADDRESS)!;
    const marked = excel
      .formats("B2:K11")
      .flat()
      .filter(({ fill }) => fill === excel.formatOf(safe).fill);
    expect([excel.text(safe), marked.length]).toEqual(["✓", 1]);
    expect(await excel.roundTrips(() => excel.click("C4"))).toBe(1);
    expectOdds();
    await excel.reloadAddIn();
    await game.click("E4");
    expectOdds();
    await excel.load("puzzles/minesweeper/actions/coaching").showOdds(false);
    game.expectPictureOfStoredGame();
    expect(game.saved().assisted).toBe(true);
  });
});

test("an estimate is never shown as exact, nor a small risk as none", async () => {
  const { excel, game } = await openRigged({});
  const { en } = excel.load("common/words/en");
  const { layoutOfGame } = excel.load("puzzles/minesweeper/actions/sheet/faces");
  const { noteOn } = excel.load("puzzles/minesweeper/actions/report");
  const risks = Array(100).fill(0.001).fill(0.999, 50);
  const estimated = { ...game.onBoard(), advice: { odds: { risks, exact: false, far: [] } } };
  const odds = layoutOfGame(en, estimated)
    .cells.map(({ value, style }) => ({ value, format: style.format }))
    .filter(({ format }) => format.includes("%"));
  expect(odds).toHaveLength(100 - game.opened().length);
  expect(new Set(odds.map(({ value, format }) => format.slice(0, 3) + value))).toEqual(
    new Set(['"~"0.01', '"~"0.99']),
  );
  expect(noteOn(en, estimated)).toContain("estimates");
  const hint = { kind: "guess", cell: 99, risk: 0.2, exact: false };
  expect(noteOn(en, { ...estimated, advice: { hint } })).toMatch(/too large to count.*an estimated 20%/);
});
