// One sheet's game. The board plays on it at once; the cells and the stored record follow.
import { sudokuHabits } from "../../device/habits";
import type { Entry } from "../../engine/entries";
import { puzzleDigest } from "../../engine/play/formats";
import { type Game, replay } from "../../engine/play/game";
import { logOf, sudokuRules } from "../../engine/play/gameRules";
import { openGame } from "../../../../game/record";
import { isSameEntry } from "../../engine/play/position";
import { SudokuRunner } from "../../engine/play/runner";
import { observable } from "../../../../common/observable";
import { freshSeed } from "../../../../common/seed";
import type { SudokuState } from "../state";
import type { GridReading } from "./gridReading";
import { type CellEntry, type GameRecord, keepNote, noteOn } from "./records";

/** More cells than this in one look were pasted, or typed while the add-in was not running. */
export const MOST_TYPED_AT_ONCE = 3;

export class SheetGame {
  readonly runner: SudokuRunner;
  readonly digest: string;
  readonly id: string;
  readonly daily?: string;
  /** What stands in the way on the sheet. */
  readonly obstacles = observable<Omit<GridReading, "entries">>({ foreign: [], changedGivens: [] });
  /** While its puzzle is being entered there is nothing to play, and so no board. */
  readonly isDraft = observable(false);
  /** The cells whose font may no longer suit what they hold. */
  readonly unstyled = new Set<number>();
  /** For V4, at the next write. */
  announcement?: string;
  /** How many moves have been made, and after how many the last one came that was not typed into the sheet. */
  count: number;
  lastPlayed = 0;
  private saved: number;
  /** The cells as they were last read or written. */
  private seen: readonly Entry[];
  /** What was sent to cells without Excel saying that it arrived. */
  private sent: readonly CellEntry[];
  private isAbsorbing = false;

  /** Throws where the record's moves do not suit the puzzle. */
  constructor(
    readonly sheetId: string,
    public state: SudokuState,
    record: GameRecord | undefined,
  ) {
    const { puzzle, eliminated } = state;
    this.digest = puzzleDigest(puzzle);
    const note = noteOn(this.place, record);
    const storedGame: Game = record?.game ?? { start: { ruledOut: eliminated }, moves: [] };
    this.saved = record?.count ?? 0;
    const unsaved = note && note.count > this.saved ? note.unsaved : undefined;
    this.id = record?.id ?? note?.id ?? String(freshSeed());
    this.daily = record?.daily;
    this.count = unsaved ? note!.count : this.saved;
    if (unsaved) this.lastPlayed = this.count;
    this.seen = unsaved?.seen ?? replay(puzzle, storedGame).position.entries;
    this.sent = unsaved?.sent ?? [];
    const time = note?.count === this.count ? note.time : 0;
    const { start, moves } = unsaved?.game ?? storedGame;
    const setup = { puzzle, level: state.level, start };
    this.runner = new SudokuRunner(
      openGame(sudokuRules, { id: this.id, setup, moves, time, daily: this.daily }),
    );
    this.runner.subscribe((move) => {
      if (!move) return;
      this.count++;
      if (!this.isAbsorbing) this.lastPlayed = this.count;
      this.remember();
    });
  }

  private get place(): string {
    return `${this.sheetId} ${this.digest}`;
  }

  get record(): GameRecord {
    return {
      id: this.id,
      puzzle: this.digest,
      daily: this.daily,
      count: this.count,
      game: logOf(this.runner.game),
    };
  }

  /** Whether moves have been made that the sheet lacks; with `played`, other than by typing into it. */
  isAhead(which: "any" | "played"): boolean {
    return (which === "any" ? this.count : this.lastPlayed) > this.saved;
  }

  /** Makes a move of whatever has been typed since the last look, and gives those cells. */
  absorb({ entries, foreign, changedGivens }: GridReading): number[] {
    this.obstacles.set({ foreign, changedGivens });
    // Rows have moved, or another puzzle is there: nothing in the grid can be trusted to be an entry.
    if (changedGivens.length > 0) return [];
    const shown = this.runner.view.state.position.entries;
    const isOurs = (entry: Entry, cell: number): boolean =>
      foreign.includes(cell)
        ? // The game cannot write over a formula, so it follows what that shows.
          isSameEntry(entry, shown[cell])
        : isSameEntry(entry, this.seen[cell]) ||
          this.sent.some((sent) => sent.cell === cell && isSameEntry(entry, sent));
    const typed = entries.flatMap((entry, cell) =>
      entry && !isOurs(entry, cell) ? [{ ...entry, cell }] : [],
    );
    this.seen = entries.map((entry, cell) => entry ?? this.seen[cell]);
    this.sent = this.sent.filter((sent) => !isSameEntry(sent, this.seen[sent.cell]));
    for (const { cell } of typed) this.unstyled.add(cell);
    this.isAbsorbing = true;
    this.runner.play({
      kind: "write",
      cells: typed,
      tidies: this.state.laidOut && sudokuHabits.get().tidies,
    });
    this.isAbsorbing = false;
    return typed.map(({ cell }) => cell);
  }

  /** The entries that the cells lack. */
  differences(): CellEntry[] {
    const { foreign } = this.obstacles.get();
    return this.runner.view.state.position.entries.flatMap((entry, cell) =>
      isSameEntry(entry, this.seen[cell]) || foreign.includes(cell) ? [] : [{ ...entry, cell }],
    );
  }

  /** Call it before `entries` and the record are sent. Call what it gives once Excel has them. */
  sending(entries: readonly CellEntry[]): () => void {
    const { count, announcement } = this;
    for (const { cell } of entries) this.unstyled.add(cell);
    const styled = [...this.unstyled];
    this.sent = [...this.sent, ...entries];
    this.remember();
    return () => {
      this.seen = this.seen.map((entry, cell) => entries.find((sent) => sent.cell === cell) ?? entry);
      // Excel takes batches in order, so what was sent before has arrived or never will.
      this.sent = [];
      this.saved = count;
      for (const cell of styled) this.unstyled.delete(cell);
      if (this.announcement === announcement) this.announcement = undefined;
      this.remember();
    };
  }

  /** Keeps on the device what a reload would otherwise lose. */
  remember(): void {
    const { place, id, count, seen, sent, runner } = this;
    const unsaved =
      this.isAhead("played") || sent.length > 0 ? { game: logOf(runner.game), seen, sent } : undefined;
    keepNote({ place, id, count: unsaved ? count : this.saved, time: runner.time, unsaved });
  }
}
