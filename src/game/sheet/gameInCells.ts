// All that a new puzzle needs to be played by typing into a sheet of its own: saving, resuming, a clock and a history.
import * as v from "valibot";
import { freshSeed } from "../../common/seed";
import type { ActionContext } from "../../excel/actionContext";
import { startWithWorkbook } from "../../excel/addin";
import type { Area } from "../../excel/address";
import { type CellContent, entriesIn, putEntries } from "../../excel/exchange";
import type { Operations } from "../../excel/operations";
import { type CellValue, type Sheet, hasProperty } from "../../excel/queries";
import { type Loaded, stored, unreadable } from "../../excel/stored";
import { addSheet } from "../../excel/write";
import { type HistoryStore, historyStore } from "../history";
import { type GameRecord, type SavedGame, openGame, toSaved } from "../record";
import type { GameRules, Timed } from "../rules";
import { GameRunner } from "../runner";
import { savedGameFields } from "../savedGames";
import type { Revision } from "./adapter";
import { catchingUp } from "./catchUp";
import { follow } from "./follow";
import { SheetSync } from "./sync";
import { type SheetView, TypedCells } from "./view";
import { syncWords } from "./words";
import { turnTo } from "./workbook";

interface Puzzle<Setup, State, Move extends Timed> {
  /** Names what is stored: `cellPuzzles.<id>.game` on the sheet, and `cellPuzzles.<id>.history` on the device. */
  readonly id: string;
  readonly rules: GameRules<Setup, State, Move>;
  readonly view: SheetView<State, Move, CellValue>;
  readonly setupSchema: v.GenericSchema<unknown, Setup>;
  readonly moveSchema: v.GenericSchema<unknown, Move>;
  areaOf(setup: Setup): Area;
  /** Times are compared within a kind. */
  kindOf(setup: Setup): string;
}

interface GameInCells<Setup, State, Move extends Timed> {
  /** Adds a sheet with a new game. `look` draws all of it that stays the same. */
  start(context: ActionContext, sheetName: string, setup: Setup, look?: Operations): Promise<void>;
  /** For the puzzle's `start`. */
  resume(): Promise<unknown>;
  /** The active sheet's, for a board to play on. */
  runner(): GameRunner<GameRecord<Setup, State, Move>> | undefined;
  readonly history: HistoryStore<GameRecord<Setup, State, Move>, string>;
}

export function gameInCells<Setup, State, Move extends Timed>(
  puzzle: Puzzle<Setup, State, Move>,
): GameInCells<Setup, State, Move> {
  type Saved = SavedGame<Setup, Move>;
  type Game = GameRecord<Setup, State, Move>;
  type Details = { runner: GameRunner<Game>; cells: TypedCells<State, Move, CellValue> };
  type Look = { sheet: Sheet; saved: Loaded<Saved>; found: readonly CellContent[] };

  const { id, rules, view, areaOf } = puzzle;
  const key = `cellPuzzles.${id}.game`;
  const store = stored<Saved>({
    home: "sheet",
    key,
    schema: v.object(savedGameFields(puzzle.setupSchema, puzzle.moveSchema)) as unknown as v.GenericSchema<
      unknown,
      Saved
    >,
  });
  const history = historyStore<Game, string>({
    key: `cellPuzzles.${id}.history`,
    kind: v.string(),
    rules,
    resultOf: ({ id, setup, time }) => ({ id, kind: puzzle.kindOf(setup), seconds: time / 1000 }),
  });
  const revisionOf = (game?: Saved): Revision => game && `${game.id} ${game.count} ${game.switched}`;

  function open(saved: Saved): Details {
    const game = openGame(rules, saved);
    return {
      runner: new GameRunner<Game>(rules, game, { onEnd: history.record }),
      cells: new TypedCells(view, view.draw(game.state)),
    };
  }

  const sync: SheetSync<Game, Details, Look> = new SheetSync({
    mayHoldGame: (sheet) => hasProperty(sheet, key),
    async load(context, ref) {
      const { sheet, saved } = await context.read(ref, { saved: store.query });
      const area = saved.value && areaOf(saved.value.setup);
      return {
        sheet,
        saved,
        found: area ? (await context.read(sheet, { found: entriesIn(area) })).found : [],
      };
    },
    interpret({ words }, { sheet, saved, found }, known) {
      const problem = unreadable(words, saved, syncWords(words).storedGame);
      if (problem) throw problem;
      if (!saved.value) return undefined;
      const details = known?.game.id === saved.value.id ? known.details : open(saved.value);
      const { runner, cells } = details;
      if (!known?.hasUnsavedMoves) runner.takeIn(saved.value);
      const moves = cells.take(
        runner.game.state,
        found.map(({ value }) => value),
      );
      if (moves !== "conflict") moves.forEach((move) => runner.play(move));
      const savedRevision = revisionOf(saved.value);
      const status = moves === "conflict" ? "moved" : "in-sync";
      const hasUnsavedMoves = revisionOf(runner.game) !== savedRevision;
      return {
        sheet,
        runner,
        status,
        hasUnsavedMoves,
        savedRevision,
        found,
        shown: found,
        isStale: false,
        details,
      };
    },
    frameOf: ({ setup }) => areaOf(setup),
    draw(_, { details, found, savedRevision }, game) {
      const changes = details.cells.changesFor(game.state);
      const revision = revisionOf(game);
      if (revision === savedRevision && changes.length === 0) return undefined;
      return {
        picture: found.map(({ value }, cell) => changes.find((change) => change.cell === cell) ?? { value }),
        // The view alone knows which cells show that the board is in place, so all of them have to be as they were.
        watched: [...found.keys()],
        save: { revision, operations: store.save(toSaved(game)), backups: [store.backup] },
        onSend: () => details.cells.sending(changes),
        onDone: () => (details.cells.arrived(changes), details),
      };
    },
    savedRevision(sheet) {
      const collect = store.query(sheet);
      return () => revisionOf(collect().value);
    },
    typing: {},
  });
  const catchUp = catchingUp(sync);
  const following = follow(sync, { edited: catchUp });

  return {
    async start(context, sheetName, setup, look) {
      const game = openGame(rules, { id: String(freshSeed()), setup });
      const entries = view.draw(game.state).map((value) => ({ value }));
      await following.listen(context);
      const sheet = await addSheet(context, sheetName, [
        look,
        putEntries(areaOf(setup), entries),
        store.save(toSaved(game)),
      ]);
      startWithWorkbook();
      turnTo(sheet.id);
      await catchUp(sheet.id);
    },
    resume: following.resume,
    runner: () => sync.sheets.active.get()?.details.runner,
    history,
  };
}
