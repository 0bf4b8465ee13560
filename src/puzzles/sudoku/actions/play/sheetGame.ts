// One sheet's sudoku. A board plays on its runner at once; the cells and the stored record follow.
import { observable } from "../../../../common/observable";
import { freshSeed } from "../../../../common/seed";
import { openGame } from "../../../../game/record";
import { type SheetView, TypedCells } from "../../../../game/sheet/view";
import { sudokuHabits } from "../../device/habits";
import type { Entry } from "../../engine/entries";
import { puzzleDigest } from "../../engine/play/formats";
import { type Game, type GameState, type Move, replay } from "../../engine/play/game";
import { type SudokuRecord, logOf, sudokuRules } from "../../engine/play/gameRules";
import { isSameEntry } from "../../engine/play/position";
import { SudokuRunner } from "../../engine/play/runner";
import { type SudokuState, isDraft } from "../state";
import { celebrate } from "./finish";
import type { GridReading } from "./gridReading";
import { type CellEntry, type StoredGame, keepNote, noteOn } from "./records";

/** More digits than this at once were not typed one by one. */
export const MOST_TYPED_AT_ONCE = 3;

export class SheetGame {
  readonly runner: SudokuRunner;
  readonly digest: string;
  readonly cells: TypedCells<GameState, Move, Entry>;
  /** What stands in the way on the sheet. */
  readonly obstacles = observable<Omit<GridReading, "entries">>({ foreign: [], changedGivens: [] });
  /** While its puzzle is being entered there is nothing to play, and so no board. */
  readonly isDraft = observable(false);
  /** The cells whose font may no longer suit what they hold. */
  readonly unstyled = new Set<number>();
  /** For V4, at the next write. */
  announcement?: string;
  /** The game's `count` as the sheet has it, and as it was after the last move that was not typed into the sheet. */
  saved: number;
  lastPlayed = 0;
  /** What Excel's events have told since the last look: the cells typed in, and whether several changed at once. */
  private readonly typedIn = new Set<number>();
  private lastEdit?: "typed" | "pasted";
  private isFirstLook = true;
  private isTakingEdits = false;

  /** Throws where the record's moves do not suit the puzzle. */
  constructor(
    readonly sheetId: string,
    public state: SudokuState,
    record: StoredGame | undefined,
  ) {
    const { puzzle, level, eliminated } = state;
    this.digest = puzzleDigest(puzzle);
    this.saved = record?.count ?? 0;
    const note = noteOn(this.place, record);
    const stored: Game = record?.game ?? { start: { ruledOut: eliminated }, moves: [] };
    const unsaved = note && note.count > this.saved ? note.unsaved : undefined;
    const { start, moves } = unsaved?.game ?? stored;
    const count = note && unsaved ? note.count : this.saved;
    const latest = note?.count === count ? note : undefined;
    const game = openGame(sudokuRules, {
      id: record?.id ?? note?.id ?? String(freshSeed()),
      setup: { puzzle, level, start },
      ...{ moves, count, time: latest?.time, switches: { hint: latest?.hint } },
      daily: record?.daily,
      known: record?.known ?? latest?.known,
    });
    this.cells = new TypedCells(
      this.view,
      unsaved?.seen ?? replay(puzzle, stored).position.entries,
      unsaved?.sent.map(({ cell, ...value }) => ({ cell, value })),
    );
    this.runner = new SudokuRunner(game, {
      store: { save: () => this.keepOnDevice() },
      onEnd: (ended) => void (this.isDraft.get() || (this.announcement = celebrate(ended))),
    });
    this.runner.subscribe((move) => {
      if (move && !this.isTakingEdits) this.lastPlayed = this.runner.game.count;
    });
  }

  /** A cell shows a digit or marks, and nothing else that a move may hold. */
  private readonly view: SheetView<GameState, Move, Entry> = {
    draw: ({ position }) => position.entries.map(({ digit, marks }) => ({ digit, marks })),
    isSame: (one, other) => isSameEntry(one, other),
    edits: (shown, found) => {
      // Rows have moved, or another puzzle is there: nothing in the grid can be trusted to be an entry.
      if (this.obstacles.get().changedGivens.length > 0) return "conflict";
      const cells = found.flatMap((entry, cell) =>
        entry && !isSameEntry(entry, shown[cell]) ? [{ ...entry, cell }] : [],
      );
      return cells.length > 0
        ? [{ kind: "write", cells, tidies: this.followsTyping && sudokuHabits.get().tidies }]
        : [];
    },
  };

  private get place(): string {
    return `${this.sheetId} ${this.digest}`;
  }

  get daily(): string | undefined {
    return this.runner.game.daily;
  }

  /** Typing alone never makes us write on a person's own sheet, or on one whose puzzle is still being typed in. */
  get followsTyping(): boolean {
    return this.state.laidOut && !isDraft(this.state);
  }

  recordOf(game: SudokuRecord = this.runner.game): StoredGame {
    const { id, daily, known, count } = game;
    return { id, puzzle: this.digest, daily, known, count, game: logOf(game) };
  }

  /** Excel has told of a person's edit of one cell or, without `cell`, of several. */
  hear(cell?: number): void {
    if (cell !== undefined) this.typedIn.add(cell);
    if (this.lastEdit !== "pasted") this.lastEdit = cell === undefined ? "pasted" : "typed";
  }

  /** Makes a move of whatever has been typed since the last look, and gives whether anything has. */
  takeEdits({ entries, foreign, changedGivens }: GridReading): boolean {
    this.obstacles.set({ foreign, changedGivens });
    const moves = this.cells.take(this.runner.game.state, entries, foreign);
    if (moves === "conflict") return false;
    this.isTakingEdits = true;
    for (const move of moves) {
      const cells = move.kind === "write" ? move.cells : [];
      for (const { cell } of cells) this.unstyled.add(cell);
      if (this.isUntimed(cells, entries)) this.runner.update((game) => ({ ...game, known: true }));
      this.runner.play(move);
    }
    this.isTakingEdits = this.isFirstLook = false;
    this.typedIn.clear();
    if (this.lastEdit === "pasted") this.lastEdit = undefined;
    return moves.length > 0;
  }

  /** Whether the clock did not see these digits being found. A slow Excel hands over many that it did see. */
  private isUntimed(edits: readonly CellEntry[], entries: GridReading["entries"]): boolean {
    const digits = edits.filter(({ cell, digit }) => digit !== 0 && !this.typedIn.has(cell));
    if (digits.length === 0 || this.lastEdit === "typed" || isDraft(this.state)) return false;
    // The finish came while the add-in was not running.
    if (this.isFirstLook && entries.every((entry) => entry?.digit)) return true;
    // Excel's Undo brings back digits that the game has had.
    for (let trail = this.runner.game.state.past; trail; trail = trail.rest) {
      const earlier = trail.position.entries;
      if (digits.every(({ cell, digit }) => earlier[cell].digit === digit)) return false;
    }
    return digits.length > MOST_TYPED_AT_ONCE;
  }

  /** Keeps on the device what a reload would otherwise lose. */
  keepOnDevice(): void {
    const { place, runner, cells } = this;
    const { id, count, known, switches } = runner.game;
    const sent = cells.sent.map(({ cell, value }) => ({ ...value, cell }));
    const unsaved =
      count > this.saved || sent.length > 0
        ? { game: logOf(runner.game), seen: cells.seen, sent }
        : undefined;
    keepNote({ place, id, count, time: runner.time, hint: switches.hint, known, unsaved });
  }
}
