// The sheet never shows one game while another is played.
import fc from "fast-check";
import { apply, tilesOf } from "../../../../src/puzzles/minesweeper/engine";
import { onBothProfiles } from "../../../support/office";
import { TABLE, openRigged, openWithPlayer } from "./player";

const SIGNS = { covered: "#", flag: "⚑", mine: "●", hit: "●", "wrong-flag": "✗" };
const drawn = (state) =>
  tilesOf(state)
    .map((tile) => SIGNS[tile] ?? String(tile || "."))
    .join("");

onBothProfiles((profile) => {
  describe.each([
    ["heard", {}, false],
    ["unheard", { droppedEvents: ["changed"] }, false],
    ["of stored state too", { undoStoredState: true }, false],
    ["and then a reload", {}, true],
  ] as const)("Undo, %s", (_, switches, reloads) => {
    const open = async (opener: typeof openWithPlayer = openRigged) => {
      const { excel, game } = await opener({ profile, excelApi: "1.20" });
      Object.assign(excel.switches, switches);
      const undo = async (times = 1) => {
        for (let time = 0; time < times; time++) excel.undo();
        await excel.settled();
        if (reloads) await excel.reloadAddIn();
      };
      return { excel, game, undo };
    };

    test("takes moves back, a losing one too, and that is help", async () => {
      const { game, undo } = await open();
      await game.click("C4", "E4", "B4");
      await undo(2);
      await game.click("G4");
      expect([game.state(), game.opened().slice(20), game.saved().assisted]).toEqual([
        "Playing",
        ["C4", "G4"],
        true,
      ]);
      game.expectPictureOfStoredGame();
    });

    test("of the first move makes the first move safe again", async () => {
      const { game, undo } = await open(openWithPlayer);
      await game.newGame();
      await game.click("F6");
      const [mine] = game.mines();
      await undo();
      expect(game.note()).toContain("the first is always safe");
      await game.click(mine);
      expect(game.opened()).toContain(mine);
      expect(game.saved().assisted).toBe(false);
    });

    test.each(["classic", "beginner"])("of a new %s game goes on with the game in view", async (board) => {
      const { game, undo } = await open();
      await game.click("C4");
      const mines = game.mines();
      await game.choose({ board });
      await game.newGame();
      await undo();
      await game.click("E4");
      expect([game.mines(), game.opened().slice(20)]).toEqual([mines, ["C4", "E4"]]);
      game.expectPictureOfStoredGame();
    });
  });

  test("the pane's board follows Undo and Redo, which write nothing", async () => {
    const { excel, game } = await openRigged({ profile, excelApi: "1.20" });
    await game.click("C4");
    const writes = () => excel.batches.filter((batch) => batch.writes).length;
    const before = writes();
    for (const [step, isOpen] of [
      [excel.undo, false],
      [excel.redo, true],
    ] as const) {
      step();
      await excel.settled();
      expect([game.onBoard().state.cover[21] === "o", drawn(game.onBoard().state)]).toEqual([
        isOpen,
        game.view().join(""),
      ]);
    }
    expect([writes(), game.onBoard().state.assisted]).toEqual([before, false]);
  });

  test("a picture that no game has had is replaced by the true board, and the click is not played", async () => {
    const { excel, game } = await openRigged({ profile });
    await game.click("C4");
    excel.clear("A1:K3");
    await excel.reloadAddIn();
    await game.click("B4");
    expect([game.state(), game.outcome().code]).toEqual(["Playing", "redrawn"]);
    expect(game.note()).toContain("the true board has been drawn");
    game.expectPictureOfStoredGame();
  });

  test("under any moves, Undo, reloads and faults, a move is played only on the position in view", async () => {
    const kinds = [
      "click",
      "click",
      "click",
      "board",
      "face",
      "new",
      "switch",
      "hint",
      "undo",
      "undo",
      "redo",
      "reload",
      "fail",
      "refuse",
      "deafen",
    ];
    const step = fc.tuple(fc.constantFrom(...kinds), fc.nat(99));
    let checked = 0;
    const property = fc.asyncProperty(
      fc.boolean(),
      fc.array(step, { minLength: 30, maxLength: 40 }),
      async (undoStoredState, steps) => {
        const { excel, game } = await openRigged({ profile, excelApi: "1.20" });
        excel.paste("N3", TABLE);
        // Protecting a sheet empties the Undo list, so the game's sheet is never undone itself.
        excel.protect("Sheet1");
        excel.switches.undoStoredState = undoStoredState;
        let last = "B2";
        const madeEarlier = new Set<string>();
        const keyOf = ({ id }, { kind, cell, at }) => [id, kind, cell, Math.round(at)].join();

        /** After the click, the game is the view with that one move made, or else nothing was played and that is said. */
        const click = async (cell: number) => {
          if (game.name(cell) === last) return;
          const seen = game.view().join("");
          const [isFlagging, status] = [excel.text("J1").startsWith("◉"), game.state()];
          excel.load("excel/actions/activity").latestOutcome.set(undefined);
          await game.click((last = game.name(cell)));
          const after = game.onBoard();
          const newMoves =
            after?.game.moves.filter((move) => "cell" in move && !madeEarlier.has(keyOf(after, move))) ?? [];
          if (game.outcome()?.code === "redrawn")
            expect(drawn(after.state)).toBe(
              game
                .view()
                .join("")
                .replace(/●/g, (sign) => (game.state() === "Playing" ? "#" : sign)),
            );
          if (newMoves.length === 0) return;
          checked++;
          expect(newMoves).toMatchObject([{ cell }]);
          const before = after.game.moves
            .slice(0, after.game.moves.indexOf(newMoves[0]))
            .reduce(apply, after.game.start);
          expect(drawn(before)).toBe(status === "Playing" ? seen.replace(/●/g, "#") : seen);
          if (seen[cell] === "#") expect(newMoves[0].kind).toBe(isFlagging ? "flag" : "open");
          if (status === "Ready" && game.saved().source === "random" && !after.game.start.minefield)
            expect(after.state.hit).toEqual([]);
        };

        for (const [kind, cell] of steps) {
          const { game: shown, failedWrite } = game.known() ?? {};
          for (const some of [shown, failedWrite?.after, ...(shown?.earlier ?? [])])
            for (const move of some?.moves ?? []) madeEarlier.add(keyOf(some, move));
          // Mostly a safe cell, so that games get somewhere.
          const isMine = game.onBoard()?.state.minefield?.[cell] === "*";
          const target = isMine && cell % 3 ? (cell + 10) % 100 : cell;
          if (kind === "click") await click(target);
          if (kind === "board")
            excel.load("puzzles/minesweeper/actions/boardPlay").playOnBoard({ kind: "open", cell: target });
          if (kind === "face") await game.click((last = last === "D1" ? "A5" : "D1"));
          if (kind === "new") await game.newGame().then(() => (last = "A2"));
          if (kind === "switch") await excel.press("toggleFlagMode");
          if (kind === "hint") await excel.press("minesweeperHint");
          if (kind === "undo") excel.undo();
          if (kind === "redo") excel.redo();
          if (kind === "reload") await excel.reloadAddIn();
          if (kind === "fail") excel.failBatch("write", { at: cell / 100 });
          if (kind === "refuse") for (let nth = 1; nth <= 5; nth++) excel.failBatch(nth, { at: cell / 100 });
          if (kind === "deafen") excel.switches.droppedEvents = cell % 2 ? ["changed"] : [];
          await excel.settled();
        }
        expect(excel.values("Minesweeper!N3:O4")).toEqual(TABLE);
      },
    );
    await fc.assert(property, { numRuns: Number(process.env.FC_RUNS ?? 5), endOnFailure: true });
    expect(checked).toBeGreaterThan(0);
  }, 1_800_000);
});
