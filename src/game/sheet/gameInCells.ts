// All that a new puzzle needs to be played by typing into a sheet of its own: saving, resuming, a clock and a history.
import * as v from "valibot";
import { freshSeed } from "../../common/seed";
import type { ActionContext } from "../../excel/actionContext";
import { startWithWorkbook } from "../../excel/addin";
import { type CellContent, entriesIn } from "../../excel/exchange";
import { type Sheet, hasProperty } from "../../excel/queries";
import { type Loaded, stored, unreadable } from "../../excel/stored";
import { addSheet } from "../../excel/write";
import { type HistoryStore, historyStore } from "../history";
import { type GameRecord, type SavedGame, openGame, toSaved } from "../record";
import type { GameRules, Timed } from "../rules";
import { GameRunner } from "../runner";
import { savedGameFields } from "../savedGames";
import type { Revision, Save } from "./adapter";
import type { SheetView } from "./view";
import { syncWords } from "./words";
import { noteActiveSheet } from "./workbook";
import { isFormula } from "../../excel/snapshot";
import { drawWhole, frameOfLayout, pictureOf } from "./picture";
import { TypedGame, valuesOf } from "./typedGame";
import { followTyping, typedSync } from "./typedSync";

interface Puzzle<Setup, State, Move extends Timed> {
  /** Names what is stored: `cellPuzzles.<id>.game` on the sheet, and `cellPuzzles.<id>.history` on the device. */
  readonly id: string;
  readonly rules: GameRules<Setup, State, Move>;
  readonly view: SheetView<State, Move>;
  readonly setupSchema: v.GenericSchema<unknown, Setup>;
  readonly moveSchema: v.GenericSchema<unknown, Move>;
  /** Times are compared within a kind. */
  kindOf(setup: Setup): string;
}

interface GameInCells<Setup, State, Move extends Timed> {
  /** Adds a sheet with a new game. */
  start(context: ActionContext, sheetName: string, setup: Setup): Promise<void>;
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
  type Look = { sheet: Sheet; saved: Loaded<Saved>; found: readonly CellContent[] };

  const { id, rules, view } = puzzle;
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

  class SheetGame extends TypedGame<Game> {
    protected readonly view = view;

    constructor(saved: Saved) {
      const game = openGame(rules, saved);
      super(
        new GameRunner<Game>(rules, game, { onEnd: history.record }),
        game.count,
        valuesOf(view, game.state),
      );
    }

    protected saveOf(game: Game): Save {
      return { revision: revisionOf(game), operations: store.save(toSaved(game)), backups: [store.backup] };
    }
  }

  const sync = typedSync<Game, SheetGame, Look>({
    mayHoldGame: (sheet) => hasProperty(sheet, key),
    async load(context, ref) {
      const { sheet, saved } = await context.read(ref, { saved: store.query });
      const frame = saved.value && frameOfLayout(view.draw(rules.start(saved.value.setup)));
      return {
        sheet,
        saved,
        found: frame ? (await context.read(sheet, { found: entriesIn(frame) })).found : [],
      };
    },
    read({ words }, { saved, found }, old) {
      const problem = unreadable(words, saved, syncWords(words).storedGame);
      if (problem) throw problem;
      if (!saved.value) return undefined;
      const isSame = old?.runner.game.id === saved.value.id && !old.isOvertakenBy(saved.value);
      const cells = found.map(({ value }) => (isFormula(value) ? undefined : value));
      const fixed = [...cells.keys()].filter((cell) => cells[cell] === undefined);
      return {
        game: isSame ? old : new SheetGame(saved.value),
        found,
        cells,
        fixed,
        savedRevision: revisionOf(saved.value),
      };
    },
    savedRevision(sheet) {
      const collect = store.query(sheet);
      return () => revisionOf(collect().value);
    },
  });
  const following = followTyping(sync);

  return {
    async start(context, sheetName, setup) {
      const game = openGame(rules, { id: String(freshSeed()), setup });
      const layout = view.draw(game.state);
      const frame = frameOfLayout(layout);
      await following.listen(context);
      const sheet = await addSheet(context, sheetName, [
        drawWhole(layout, frame, pictureOf(layout, frame)),
        store.save(toSaved(game)),
      ]);
      startWithWorkbook();
      noteActiveSheet(sheet.id);
      await following.catchUp(sheet.id);
    },
    resume: following.resume,
    runner: () => sync.sheets.active.get()?.details.runner,
    history,
  };
}
