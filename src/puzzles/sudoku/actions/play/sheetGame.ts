// One sheet's sudoku: what it adds to any game that is typed. Its sheet may be a person's own, its puzzle may still
// be being entered, and its moves are journaled on the device until Excel has them.
import { observable } from "../../../../common/observable";
import { freshSeed } from "../../../../common/seed";
import { startWithWorkbook } from "../../../../excel/addin";
import type { Area } from "../../../../excel/address";
import type { Operation } from "../../../../excel/operations";
import type { CellValue } from "../../../../excel/queries";
import { isUnreadable } from "../../../../excel/stored";
import { openGame } from "../../../../game/record";
import type { Untimed } from "../../../../game/rules";
import type { Drawing, KnownSheet, Save } from "../../../../game/sheet/adapter";
import { indexIn } from "../../../../game/sheet/picture";
import { MOST_TYPED_AT_ONCE, TypedGame } from "../../../../game/sheet/typedGame";
import type { Cells, SheetView } from "../../../../game/sheet/view";
import { sudokuHabits } from "../../device/habits";
import { type Entry, NO_ENTRY, readEntry, writeEntry } from "../../engine/entries";
import { puzzleDigest } from "../../engine/play/formats";
import { type Game, type GameState, type Move, replay } from "../../engine/play/game";
import { type SudokuRecord, logOf, sudokuRules } from "../../engine/play/gameRules";
import { SudokuRunner } from "../../engine/play/runner";
import type { SudokuSheet } from "../sheet";
import { type SudokuState, isDraft, storedSudoku } from "../state";
import { announceFinish } from "./finish";
import { type StoredGame, journalEntryFor, keepInJournal, revisionOf, storedGame } from "./records";
import { sudokuView, type GridReading } from "./view";

export class SheetGame extends TypedGame<SudokuRecord, SudokuRunner> {
  readonly digest: string;
  /** What stands in the way on the sheet. */
  readonly obstacles = observable<Omit<GridReading, "entries">>({ foreign: [], changedGivens: [] });
  /** While its puzzle is being entered there is nothing to play, and so no board. */
  readonly isDraft = observable(false);
  /** For V4, at the next write. */
  announcement?: string;
  /** The cells that show a date. */
  private dates: readonly number[] = [];
  /** Takes off the highlights of the last hint or check. It holds only straight after a look. */
  private unhighlight: readonly Operation[] = [];
  private wasTyped = false;
  /** A copy has lost its setup, and Undo can leave another puzzle's. */
  private lacksSetup = false;
  /** What is damaged or newer is never saved over. */
  private maySave = { setup: true, game: true };
  private hasWritten = false;

  /** Throws where the record's moves do not suit the puzzle. */
  constructor(
    readonly sheetId: string,
    public state: SudokuState,
    record: StoredGame | undefined,
  ) {
    const { puzzle, level, eliminated } = state;
    const digest = puzzleDigest(puzzle);
    const saved = record?.count ?? 0;
    const journaled = journalEntryFor(`${sheetId} ${digest}`, record);
    const stored: Game = record?.game ?? { start: { ruledOut: eliminated }, moves: [] };
    const unsaved = journaled && journaled.count > saved ? journaled.unsaved : undefined;
    const { start, moves } = unsaved?.game ?? stored;
    const count = journaled && unsaved ? journaled.count : saved;
    const latest = journaled?.count === count ? journaled : undefined;
    const game = openGame(sudokuRules, {
      id: record?.id ?? journaled?.id ?? String(freshSeed()),
      setup: { puzzle, level, start },
      ...{ moves, count, time: latest?.time, switches: { hint: latest?.hint } },
      daily: record?.daily,
      known: record?.known ?? latest?.known,
    });
    const runner = new SudokuRunner(game, {
      store: { save: () => this.journal() },
      onEnd: (ended) => void (this.isDraft.get() || (this.announcement = announceFinish(ended))),
    });
    super(runner, saved, (unsaved?.seen ?? replay(puzzle, stored).position.entries).map(writeEntry));
    this.sent = unsaved?.sent.map((entry) => ({ cell: entry.cell, value: writeEntry(entry) })) ?? [];
    this.digest = digest;
  }

  protected get view(): SheetView<GameState, Move> {
    return sudokuView(this.state, this.followsTyping && sudokuHabits.get().tidies);
  }

  /** Not on a person's own sheet, nor on one whose puzzle is still being typed in. */
  override get followsTyping(): boolean {
    return this.state.laidOut && !isDraft(this.state);
  }

  recordOf(game: SudokuRecord = this.runner.game): StoredGame {
    const { id, daily, known, count } = game;
    return { id, puzzle: this.digest, daily, known, count, game: logOf(game) };
  }

  /** Takes in all that a look at the sheet tells, besides what is typed. */
  see(
    { state, frame, dates, unhighlight, loaded, played }: SudokuSheet,
    { foreign, changedGivens }: GridReading,
  ): void {
    this.state = state;
    this.isDraft.set(isDraft(state));
    this.obstacles.set({ foreign, changedGivens });
    this.dates = dates.map(({ area }) => indexIn(frame.grid, area));
    this.unhighlight = unhighlight;
    this.lacksSetup = state.laidOut && state !== loaded.value;
    this.maySave = { setup: !isUnreadable(loaded), game: !isUnreadable(played) };
  }

  override takeEdits(found: Cells, fixed: readonly number[], edited: readonly Area[]): boolean | "conflict" {
    const result = super.takeEdits(found, fixed, edited);
    this.wasTyped = result === true;
    return result;
  }

  /** Any other number may be marks, or a date. */
  override takeTyped(cell: number, value: CellValue, edited: readonly Area[]): boolean {
    const isDigit = value === "" || readEntry(value, this.frame.rows)?.digit === value;
    return isDigit && value !== 0 && !this.dates.includes(cell) && super.takeTyped(cell, value, edited);
  }

  override draw(known: KnownSheet<SudokuRecord, unknown>, game: SudokuRecord): Drawing<this> | undefined {
    const { state, unhighlight } = this;
    const untidy = state.laidOut ? this.untidyMarks(known, game) : [];
    const drawing = super.draw(known, game, untidy);
    if (!drawing?.save) return undefined;
    const { entries } = game.state.position;
    const changed = [...entries.keys()].filter(
      (cell) => drawing.picture[cell]?.value !== known.found[cell].value,
    );
    const teachesMarks =
      !state.laidOut && !state.readsMarks && changed.some((cell) => entries[cell].marks.length > 0);
    const setup = teachesMarks ? { ...state, readsMarks: true } : state;
    const savesSetup = this.maySave.setup && (teachesMarks || this.lacksSetup);
    const hasMoved = this.wasTyped || changed.length > 0;
    const undated = this.dates.filter(
      (cell) => changed.includes(cell) || (untidy.includes(cell) && !this.fixed.includes(cell)),
    );
    const { revision, operations, backups } = drawing.save;
    return {
      ...drawing,
      // Fonts and number formats are the person's on their own sheet. A date's format has to go, with its value.
      picture: drawing.picture.map(
        (face, cell) =>
          face && {
            value: face.value,
            format: undated.includes(cell) ? "General" : undefined,
            look: state.laidOut ? face.look : undefined,
          },
      ),
      before: hasMoved && unhighlight,
      leavesStale: !hasMoved && unhighlight.length > 0,
      save: savesSetup
        ? {
            revision,
            operations: [storedSudoku.save(setup), operations],
            backups: [storedSudoku.backup, ...backups],
          }
        : drawing.save,
      onSend: () => (drawing.onSend?.(), this.journal()),
      onDone: () => {
        drawing.onDone();
        // A copy, or a sheet from an earlier release, may be in a workbook that does not start the add-in.
        if (state.laidOut && !this.hasWritten) startWithWorkbook();
        this.hasWritten = true;
        this.state = setup;
        this.dates = this.dates.filter((cell) => !undated.includes(cell));
        this.unhighlight = [];
        this.wasTyped = this.lacksSetup = false;
        this.journal();
        return this;
      },
    };
  }

  protected saveOf(game: SudokuRecord, { savedRevision }: KnownSheet<SudokuRecord, unknown>): Save {
    if (!this.maySave.game) return { revision: savedRevision, operations: [], backups: [] };
    const value = this.recordOf(game);
    return {
      revision: revisionOf({ status: "ok", value }),
      operations: storedGame.save(value),
      backups: [storedGame.backup],
    };
  }

  protected override givens(): number[] {
    return this.state.puzzle.givens.flatMap((digit, cell) => (digit === 0 ? [] : cell));
  }

  protected override wereNotPlayed(cells: readonly number[], moves: readonly Untimed<Move>[]): boolean {
    return !isDraft(this.state) && super.wereNotPlayed(cells, moves);
  }

  /** Typed marks that will not show as they are: a number cannot wrap, and a date is no list at all. */
  private untidyMarks({ found }: KnownSheet<SudokuRecord, unknown>, { state }: SudokuRecord): number[] {
    return [...this.unstyled].filter((cell) => {
      const entry = state.position.entries[cell];
      // Much text at once in the first column may be the rows of a pasted puzzle, which must stay as they came.
      const mayBePasted = cell % state.shape.size === 0 && this.unstyled.size > MOST_TYPED_AT_ONCE;
      const isMisspelt = entry.marks.length > 0 && found[cell].value !== writeEntry(entry) && !mayBePasted;
      return isMisspelt || this.dates.includes(cell);
    });
  }

  /** Keeps on the device what a reload would otherwise lose. */
  private journal(): void {
    const { game, time } = this.runner;
    const { id, count, known, switches } = game;
    const entryOf = (value: CellValue): Entry => readEntry(value, game.state.shape.size) ?? NO_ENTRY;
    const sent = this.sent.map(({ cell, value }) => ({ ...entryOf(value), cell }));
    const isBehind = count > this.saved || sent.length > 0;
    const unsaved = isBehind ? { game: logOf(game), seen: this.seen.map(entryOf), sent } : undefined;
    keepInJournal({
      place: `${this.sheetId} ${this.digest}`,
      id,
      count,
      time,
      hint: switches.hint,
      known,
      unsaved,
    });
  }
}
