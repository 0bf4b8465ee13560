// The one way in which a game and its sheet are kept alike, whatever happens to the sheet and however Excel fails.
//
// Invariants:
//  1. A press that was aimed at the cells is played only where they show the game: "in-sync" or "rewound".
//     Otherwise the true board is drawn in its place.
//  2. The batch that writes a move confirms what was known: unless the save and the cells that it overwrites were as
//     expected, all is put back and the sheet is read again.
//  3. A move is applied once. The press of a failed write stands only if the cells show that they were as expected.
//  4. Moves from a board are never dropped: the game gives way to no save until a write has saved them.
//  5. Nothing of a person's is overwritten, and on a board that has "moved" nothing is written at all.
//  6. Reading never writes, so a game that follows Excel's Undo does not bury it.
import { queue } from "../../excel/actions/queue";
import type { ActionContext, SheetRef } from "../../excel/actionContext";
import type { CellContent } from "../../excel/exchange";
import type { Sheet } from "../../excel/queries";
import { Refusal } from "../../excel/refusal";
import { type Query, isFault } from "../../excel/roundTrip";
import { Turns } from "../../excel/turns";
import { requireUnprotected, write } from "../../excel/write";
import type { KnownSheet, SheetAdapter } from "./adapter";
import { KnownSheets, isSameGame } from "./sheets";
import { syncWords } from "./words";
import { firstLook } from "./workbook";
import { type WriteResult, writeDrawing } from "./write";
import type { AnyGame } from "../record";
import type { GameRunner } from "../runner";
import { inBackground } from "../../excel/actions/background";

export interface UpdateRequest<Game extends AnyGame, Details> {
  /**
   * A press on the sheet, which stands once Excel has confirmed it. It is called again, on another game, where the
   * sheet turns out to have changed. Without it the game is drawn as it is.
   */
  change?(game: Game, known: KnownSheet<Game, Details>): Game | Promise<Game>;
  /** Whether the player chose it by looking at the cells. */
  readonly isAimed?: boolean;
  /** Whether the caller has only just read the sheet, so that another look would tell nothing. */
  readonly isJustRead?: boolean;
  /** Checked in the batch of the write. Where it is false, `PreconditionFailed` is thrown. */
  readonly precondition?: Query<boolean>;
  /** Cells of the frame on whose being as expected the change depends. */
  readonly watched?: readonly number[];
  /** For the sheet to show, until the next move. */
  readonly remark?: string;
}

export interface Played<Game> {
  readonly before: Game;
  readonly after: Game;
  /** Whether the cells showed something other than the game, so that an aimed change was not made. */
  readonly isRedrawn: boolean;
}

/** Nothing was played. */
export class PreconditionFailed extends Error {}

const MOST_ATTEMPTS = 4;

export class SheetSync<Game extends AnyGame, Details, Loaded extends { readonly sheet: Sheet }> {
  /** Excel does not wait for one handler before it calls the next, so work on a game waits its turn here. */
  readonly queue = queue();
  /** The sheets with a read or a write under way. */
  readonly busy = new Set<string>();
  private readonly lastTurn = new Map<string, number>();

  constructor(
    readonly adapter: SheetAdapter<Game, Details, Loaded>,
    readonly sheets = new KnownSheets<Game, Details>(),
  ) {}

  /** Runs `job` in the queue, with the lock that a `sheetAction` has on its sheet. Never call it from within either. */
  exclusively<Result>(context: ActionContext, sheetId: string, job: () => Promise<Result>): Promise<Result> {
    return this.queue.inTurn(async () => {
      const lock = new Turns();
      try {
        const isUntouched = await lock.take(sheetId, this.lastTurn.get(sheetId) ?? 0, context.task.signal);
        if (!isUntouched) this.sheets.markStale(sheetId);
        this.busy.add(sheetId);
        return await job();
      } finally {
        this.busy.delete(sheetId);
        lock.end();
        this.lastTurn.set(sheetId, lock.now());
      }
    });
  }

  /** What is known of the sheet. It is read only where that is nothing, or stale. */
  async current(context: ActionContext, sheetId: string): Promise<KnownSheet<Game, Details> | undefined> {
    const known = this.sheets.get(sheetId);
    return known && !known.isStale ? known : this.read(context, { id: sheetId });
  }

  /** A sheet that may be anyone's. One with no game costs a single small read, the first time that it is met. */
  async mayHoldGame(
    context: ActionContext,
    ref: SheetRef,
  ): Promise<{ sheet: Sheet; corner?: readonly CellContent[] }> {
    const { sheet, corner } = await firstLook(context, ref);
    if (this.sheets.get(sheet.id) || this.adapter.mayHoldGame(sheet, corner)) return { sheet, corner };
    this.sheets.withoutGame.add(sheet.id);
    return { sheet };
  }

  async read(
    context: ActionContext,
    ref: SheetRef,
    corner?: readonly CellContent[],
  ): Promise<KnownSheet<Game, Details> | undefined> {
    const hasChanged = this.sheets.watch();
    const loaded = await this.adapter.load(context, ref, corner);
    const known = this.accept(context, loaded, hasChanged(loaded.sheet.id));
    // A copy is no game until its first move.
    if (known?.savedRevision === undefined || !this.adapter.annotate) return known;
    this.commit(known.runner, known.game, await this.adapter.annotate(context, known.game));
    return this.sheets.get(known.sheet.id);
  }

  /** Takes in a look at the sheet. One that a command took is stale, since the command goes on to write. */
  accept(context: ActionContext, loaded: Loaded, isStale = true): KnownSheet<Game, Details> | undefined {
    const { sheets, adapter } = this;
    const { id, isProtected } = loaded.sheet;
    let reading;
    try {
      reading = sheets.fromSheet(() => adapter.interpret(context, loaded, sheets.get(id)));
    } finally {
      if (!reading) sheets.forget(id);
    }
    // Typing can make a game of what was none.
    if (!reading) return void (adapter.isTyped || sheets.withoutGame.add(id));
    return sheets.set({
      ...reading,
      isStale: isStale || reading.isStale || isProtected || reading.status === "moved",
    });
  }

  /** Makes the change, if there is one, and has the sheet show and save the game. It is usually one round trip. */
  async update(
    context: ActionContext,
    sheetId: string,
    request: UpdateRequest<Game, Details> = {},
  ): Promise<Played<Game>> {
    context.commit();
    // An offer that repeats the action has to find this game again.
    context.origin.sheetId ??= sheetId;
    const text = syncWords(context.words);
    let failed: Played<Game> | undefined;
    for (let attempt = 1; ; attempt++) {
      let trying: Played<Game> | undefined;
      try {
        const isTrusted = attempt === 1 && request.isJustRead;
        const known = isTrusted ? this.sheets.get(sheetId) : await this.current(context, sheetId);
        if (!known || known.status === "moved")
          throw (
            this.adapter.refusal?.(context.words, known) ??
            new Refusal("changed-meanwhile", text.boardChanged)
          );
        // A failed write that has left the game ahead has made its change, which only has to be drawn.
        const kept = known.status === "behind" ? failed : undefined;
        const decided = await this.decide(context, known, kept ? {} : request);
        trying = kept ?? decided;
        const result = await this.write(context, known, { ...decided, isRedrawn: trying.isRedrawn }, request);
        if (result === "done") return trying;
        if (result === "precondition-failed") throw new PreconditionFailed();
        if (attempt === MOST_ATTEMPTS) throw new Refusal("changed-meanwhile", text.keepsChanging);
      } catch (error) {
        if (!isFault(error, "timeout", "excel-error", "protected")) throw error;
        if (request.precondition) throw new PreconditionFailed();
        if (error.code !== "protected") failed = trying ?? failed;
        if (attempt < MOST_ATTEMPTS) continue;
        if (failed && failed.after !== failed.before) context.notes.add(text.moveKept);
        throw error;
      }
    }
  }

  /** Makes `after` the runner's game, with whatever a board has played since the game was `before`. */
  commit(runner: GameRunner<Game>, before: Game, after: Game): void {
    if (after === before) return;
    const withLaterMoves = (current: Game): Game => {
      if (current.id !== before.id) return current;
      if (after.id !== before.id) return after;
      const later = current.moves.slice(Math.max(0, current.moves.length - (current.count - before.count)));
      const game = this.adapter.replay?.(after, before, later) ?? after;
      const switches = current.switched === before.switched ? game.switches : current.switches;
      return { ...game, switches, time: Math.max(game.time, current.time) };
    };
    this.sheets.fromSheet(() => runner.update(withLaterMoves));
  }

  private async decide(
    context: ActionContext,
    known: KnownSheet<Game, Details>,
    { change, isAimed }: UpdateRequest<Game, Details>,
  ): Promise<Played<Game>> {
    const { runner, status } = known;
    const before = { ...runner.game, time: runner.time };
    const isUnseen = status === "unrecognized" || (status === "behind" && isAimed === true);
    const changed = change && !(isAimed && isUnseen) ? await change(before, known) : before;
    const after = (await this.adapter.annotate?.(context, changed)) ?? changed;
    return { before, after, isRedrawn: isUnseen && changed.id === before.id };
  }

  private async write(
    context: ActionContext,
    known: KnownSheet<Game, Details>,
    { before, after, isRedrawn }: Played<Game>,
    { precondition, watched = [], remark }: UpdateRequest<Game, Details>,
  ): Promise<WriteResult["kind"]> {
    const { adapter, sheets } = this;
    const { sheet, runner } = known;
    const drawing = adapter.draw(context, known, after, { isRedrawn, remark });
    if (!drawing) return "done";
    requireUnprotected(context.words, sheet);
    const { picture, save } = drawing;
    const hasChanged = sheets.watch();
    const unconfirmed = [...known.unconfirmed, save?.revision];
    let result;
    try {
      result = await writeDrawing(context, {
        sheet,
        frame: adapter.frameOf(known),
        drawing: { ...drawing, watched: [...drawing.watched, ...watched] },
        expected: known,
        savedRevision: adapter.savedRevision,
        precondition,
        readsFrame: adapter.isTyped === true,
        onLate: () => this.redraw(sheet.id),
      });
    } catch (error) {
      if (save && isFault(error, "timeout", "excel-error")) {
        const failedWrite = { revision: save.revision, before, after, keepsMove: !precondition };
        sheets.change(sheet.id, { failedWrite, unconfirmed });
      }
      sheets.markStale(sheet.id);
      throw error;
    }

    if (result.kind !== "done") {
      sheets.markStale(sheet.id);
      if (!save) return result.kind;
      sheets.change(sheet.id, { unconfirmed, shown: [] });
      await write(context, sheet, result.putBack);
      return result.kind;
    }
    if (!save) return "done";
    const hasUnsavedMoves = !isSameGame(runner.game, before);
    this.commit(runner, before, after);
    sheets.set({
      sheet,
      runner,
      status: "in-sync",
      hasUnsavedMoves,
      savedRevision: save.revision,
      found: known.found.map((entry, cell) => {
        const { value = entry.value, format = entry.format } = picture[cell] ?? {};
        return { value, format };
      }),
      shown: picture,
      isStale: Boolean(hasChanged(sheet.id) || result.hasOtherEdits || drawing.leavesStale),
      details: drawing.onDone(),
    });
    sheets.change(sheet.id, { hasUnreadEdits: result.hasOtherEdits });
    return "done";
  }

  /** A late write has drawn an old position. If this fails too, the next move mends it. */
  private redraw(sheetId: string): void {
    void inBackground((context) =>
      this.exclusively(context, sheetId, async () => {
        this.sheets.markStale(sheetId);
        return this.sheets.get(sheetId) && this.update(context, sheetId);
      }),
    );
  }
}
