// One sheet's game, where what is typed into the cells is a move. It tells what a person has typed from what the
// game has written, although a write may fail at any point.
import { type Area, cellCount, intersection } from "../../excel/address";
import type { CellValue } from "../../excel/queries";
import { contentOf } from "../../print/layout/layout";
import { type AnyGame, type MoveOf, withKnownAnswer } from "../record";
import { type Untimed, hasEnded } from "../rules";
import type { GameRunner } from "../runner";
import type { Drawing, KnownSheet, Save } from "./adapter";
import { type Face, faceOf, indexIn, frameOfLayout } from "./picture";
import type { Cells, SheetView } from "./view";

/** More numbers than this at once were not typed one by one. */
export const MOST_TYPED_AT_ONCE = 3;

export interface CellChange {
  readonly cell: number;
  readonly value: CellValue;
}

/** The values that `view` has in its cells. */
export const valuesOf = <State>(view: Pick<SheetView<State, never>, "draw">, state: State): CellValue[] =>
  view.draw(state).cells.map(({ value }) => contentOf(value));

export abstract class TypedGame<Game extends AnyGame, Runner extends GameRunner<Game> = GameRunner<Game>> {
  /** What was sent to cells without Excel saying that it arrived. */
  protected sent: readonly CellChange[] = [];
  /** The cells that the game must not write, such as formulas. It follows what they show. */
  protected fixed: readonly number[] = [];
  /** The cells whose font may no longer suit what they hold. */
  protected readonly unstyled = new Set<number>();
  /** The game's `count` after the last move that was not typed into the sheet. */
  private lastPlayed = 0;
  /** What the last of Excel's events told of: an edit of one cell, or of several. */
  private lastEdit?: "typed" | "pasted";
  private isFirstLook = true;
  private isTakingEdits = false;
  private knownFrame?: Area;

  constructor(
    readonly runner: Runner,
    /** The game's `count`, as the sheet has it. */
    protected saved: number,
    /** The cells as they were last read or written. */
    protected seen: readonly CellValue[],
  ) {
    runner.subscribe((move) => {
      if (move && !this.isTakingEdits) this.lastPlayed = runner.game.count;
    });
  }

  protected abstract get view(): SheetView<Game["state"], MoveOf<Game>>;

  /** How a write saves `game`. */
  protected abstract saveOf(game: Game, known: KnownSheet<Game, unknown>): Save;

  get frame(): Area {
    return (this.knownFrame ??= frameOfLayout(this.view.draw(this.runner.game.state)));
  }

  get hasUnsavedMoves(): boolean {
    return this.lastPlayed > this.saved;
  }

  /** Whether typing alone makes us write on the sheet. */
  get followsTyping(): boolean {
    return true;
  }

  /** Whether a co-author has played a stored game further. It is then opened in place of this one. */
  isOvertakenBy({ count }: { readonly count: number }): boolean {
    return count > this.runner.game.count && !this.hasUnsavedMoves;
  }

  /** Plays whatever has been typed since the last look, and gives whether anything has. `edited` is what events told of. */
  takeEdits(found: Cells, fixed: readonly number[], edited: readonly Area[]): boolean | "conflict" {
    const drawn = valuesOf(this.view, this.runner.game.state);
    const arrived = this.sent.filter(({ cell, value }) => found[cell] === value);
    const shown = this.seen.map((seen, cell) =>
      fixed.includes(cell) ? drawn[cell] : (arrived.find((sent) => sent.cell === cell)?.value ?? seen),
    );
    this.fixed = fixed;
    const moves = this.view.edits(shown, found);
    if (moves === "conflict") return moves;
    this.seen = this.seen.map((seen, cell) => found[cell] ?? seen);
    this.sent = this.sent.filter((sent) => !arrived.includes(sent));

    const changed = [...found.keys()].filter(
      (cell) => found[cell] !== undefined && found[cell] !== shown[cell],
    );
    const areas = edited.flatMap((area) => intersection(area, this.frame) ?? []);
    const typed = areas.flatMap((area) => (cellCount(area) === 1 ? indexIn(this.frame, area) : []));
    if (areas.length > 0) this.lastEdit = typed.length === areas.length ? "typed" : "pasted";
    const untold = changed.filter((cell) => typeof found[cell] === "number" && !typed.includes(cell));
    for (const cell of changed) this.unstyled.add(cell);
    this.isTakingEdits = true;
    if (this.wereNotPlayed(untold, moves)) this.runner.update(withKnownAnswer);
    for (const move of moves) this.runner.play(move);
    this.isTakingEdits = this.isFirstLook = false;
    if (this.lastEdit === "pasted") this.lastEdit = undefined;
    return moves.length > 0;
  }

  /** Plays a number, or its erasing, on the word of Excel's event. Gives false where the sheet has to be read. */
  takeTyped(cell: number, value: CellValue, edited: readonly Area[]): boolean {
    if (typeof value !== "number" && value !== "") return false;
    if (!this.followsTyping || this.fixed.includes(cell) || this.seen[cell] === value) return false;
    const found = this.seen.map((seen, at) =>
      at === cell ? value : this.fixed.includes(at) ? undefined : seen,
    );
    const moves = this.view.edits(this.seen, found);
    // The event may be wrong, as for a formula, and a finish cannot be taken back.
    return (
      moves !== "conflict" && !this.wouldEnd(moves) && this.takeEdits(found, this.fixed, edited) === true
    );
  }

  /** The write that the sheet needs, if any. With it go `extras`, which are not worth a write of their own. */
  draw(
    known: KnownSheet<Game, unknown>,
    game: Game,
    extras: readonly number[] = [],
  ): Drawing<this> | undefined {
    const { cells } = this.view.draw(game.state);
    const differing = [...cells.keys()].filter((cell) => contentOf(cells[cell].value) !== this.seen[cell]);
    const isWritable = (cell: number): boolean => !this.fixed.includes(cell);
    const save = this.saveOf(game, known);
    // Excel's Undo can take back the save.
    const isUnsaved = game.count > this.saved || (game.count > 0 && save.revision !== known.savedRevision);
    if (!this.hasUnsavedMoves && !(this.followsTyping && isUnsaved) && !differing.some(isWritable))
      return undefined;

    const written = [...new Set([...differing, ...extras])].filter(isWritable);
    const changes = written.map((cell) => ({ cell, value: contentOf(cells[cell].value) }));
    const styled = [...this.unstyled, ...written];
    const picture: Face[] = known.found.map(({ value }) => ({ value }));
    for (const cell of styled) picture[cell] = { ...picture[cell], look: cells[cell].style };
    for (const cell of written) picture[cell] = faceOf(cells[cell]);
    return {
      picture,
      watched: this.givens(),
      save,
      onSend: () => {
        for (const cell of styled) this.unstyled.add(cell);
        this.sent = [...this.sent, ...changes];
      },
      onDone: () => {
        for (const cell of styled) this.unstyled.delete(cell);
        this.seen = this.seen.map((seen, cell) => (written.includes(cell) ? picture[cell].value : seen));
        // Excel takes batches in order, so what was sent before has arrived or never will.
        this.sent = [];
        this.saved = game.count;
        return this;
      },
    };
  }

  /** The cells that are filled from the start. While they are in place, the board has not moved. */
  protected givens(): number[] {
    const { rules, game } = this.runner;
    return valuesOf(this.view, rules.start(game.setup)).flatMap((value, cell) => (value === "" ? [] : cell));
  }

  /** Whether the clock did not see the numbers in `cells` being found. A slow Excel hands over many that it did see. */
  protected wereNotPlayed(cells: readonly number[], moves: readonly Untimed<MoveOf<Game>>[]): boolean {
    if (cells.length === 0 || this.lastEdit === "typed") return false;
    // The finish came while the add-in was not running.
    if (this.isFirstLook && this.wouldEnd(moves)) return true;
    if (cells.length <= MOST_TYPED_AT_ONCE) return false;
    // Excel's Undo brings back numbers that the game has had.
    const { rules, game } = this.runner;
    let state = rules.start(game.setup);
    for (const move of game.moves) {
      const earlier = valuesOf(this.view, state);
      if (cells.every((cell) => earlier[cell] === this.seen[cell])) return false;
      state = rules.apply(state, move);
    }
    return true;
  }

  private wouldEnd(moves: readonly Untimed<MoveOf<Game>>[]): boolean {
    const { rules, game, time } = this.runner;
    const after = moves.reduce((state, move) => rules.apply(state, { ...move, at: time }), game.state);
    return hasEnded(rules.status(after));
  }
}
