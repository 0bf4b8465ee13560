// What one write puts on a sudoku's sheet: the entries that it lacks, their fonts, and the game.
import { startWithWorkbook } from "../../../../excel/addin";
import type { Operation } from "../../../../excel/operations";
import type { Drawing, KnownSheet } from "../../../../game/sheet/adapter";
import type { Face } from "../../../../game/sheet/picture";
import type { CellChange } from "../../../../game/sheet/view";
import { type Entry, writeEntry } from "../../engine/entries";
import type { SudokuRecord } from "../../engine/play/gameRules";
import { entryFont } from "../gridCells";
import { storedSudoku } from "../state";
import { revisionOf, storedGame } from "./records";
import { MOST_TYPED_AT_ONCE, type SheetGame } from "./sheetGame";

/** What a look at the sheet tells besides its game. */
export interface SudokuDetails {
  readonly sheetGame: SheetGame;
  /** Whether that look found something typed. */
  readonly wasTyped: boolean;
  /** The cells of the grid that show a date. */
  readonly dates: readonly number[];
  /** Takes off the highlights of the last hint or check. It holds only straight after that look. */
  readonly unhighlight: readonly Operation[];
  /** A copy has lost its setup, and Undo can leave another puzzle's. */
  readonly lacksSetup: boolean;
  /** What is damaged or newer is never saved over. */
  readonly maySave: { readonly setup: boolean; readonly game: boolean };
}

export type KnownSudoku = KnownSheet<SudokuRecord, SudokuDetails>;

const written = new WeakSet<SheetGame>();

export function draw(known: KnownSudoku, game: SudokuRecord): Drawing<SudokuDetails> | undefined {
  const { details } = known;
  const { sheetGame, maySave } = details;
  const { state, cells, unstyled } = sheetGame;
  const record = sheetGame.recordOf(game);
  const revision = maySave.game ? revisionOf({ status: "ok", value: record }) : known.savedRevision;
  const differences = cells.changesFor(game.state, sheetGame.obstacles.get().foreign);
  // Excel's Undo can take back the record.
  const isUnsaved = game.count > sheetGame.saved || (game.count > 0 && revision !== known.savedRevision);
  const isDue = sheetGame.lastPlayed > sheetGame.saved || (sheetGame.followsTyping && isUnsaved);
  if (!isDue && differences.length === 0) return undefined;

  const untidy = state.laidOut ? untidyMarks(known, game) : [];
  const changes = [
    ...differences,
    ...untidy.filter(({ cell }) => !differences.some((other) => other.cell === cell)),
  ];
  const styled = [...new Set([...unstyled, ...changes.map(({ cell }) => cell)])];
  const picture: Face[] = known.found.map(({ value }) => ({ value }));
  for (const { cell, value } of changes)
    picture[cell] = {
      value: writeEntry(value),
      format: details.dates.includes(cell) ? "General" : undefined,
    };
  for (const cell of state.laidOut ? styled : [])
    picture[cell] = { ...picture[cell], look: entryFont(state, game.state.position.entries[cell], cell) };

  const teachesMarks =
    !state.laidOut && !state.readsMarks && changes.some(({ value }) => value.marks.length > 0);
  const setup = teachesMarks ? { ...state, readsMarks: true } : state;
  const savesSetup = maySave.setup && (teachesMarks || details.lacksSetup);
  const hasMoved = details.wasTyped || differences.length > 0;
  return {
    picture,
    // With them in place, the grid has not moved.
    watched: state.puzzle.givens.flatMap((digit, cell) => (digit === 0 ? [] : [cell])),
    before: hasMoved && details.unhighlight,
    leavesStale: !hasMoved && details.unhighlight.length > 0,
    save: {
      revision,
      operations: [savesSetup && storedSudoku.save(setup), maySave.game && storedGame.save(record)],
      backups: [...(savesSetup ? [storedSudoku.backup] : []), ...(maySave.game ? [storedGame.backup] : [])],
    },
    onSend() {
      for (const cell of styled) unstyled.add(cell);
      cells.sending(changes);
      sheetGame.keepOnDevice();
    },
    onDone() {
      for (const cell of styled) unstyled.delete(cell);
      cells.arrived(changes);
      // A copy, or a sheet from an earlier release, may be in a workbook that does not start the add-in.
      if (state.laidOut && !written.has(sheetGame)) startWithWorkbook();
      written.add(sheetGame);
      Object.assign(sheetGame, { state: setup, saved: game.count });
      sheetGame.keepOnDevice();
      const dates = details.dates.filter((cell) => !changes.some((change) => change.cell === cell));
      return { ...details, dates, wasTyped: false, unhighlight: [], lacksSetup: false };
    },
  };
}

/** Typed marks that will not show as they are: a number cannot wrap, and a date is no list at all. */
function untidyMarks({ found, details }: KnownSudoku, { state }: SudokuRecord): CellChange<Entry>[] {
  const { unstyled, obstacles } = details.sheetGame;
  return [...unstyled].flatMap((cell) => {
    const entry = state.position.entries[cell];
    // Much text at once in the first column may be the rows of a pasted puzzle, which must stay as they came.
    const mayBePasted = cell % state.shape.size === 0 && unstyled.size > MOST_TYPED_AT_ONCE;
    const isMisspelt = entry.marks.length > 0 && found[cell].value !== writeEntry(entry) && !mayBePasted;
    const isUntidy = isMisspelt || details.dates.includes(cell);
    return isUntidy && !obstacles.get().foreign.includes(cell) ? [{ cell, value: entry }] : [];
  });
}
