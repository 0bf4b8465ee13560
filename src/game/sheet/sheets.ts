// The sheets of one puzzle that this runtime has met, each with the runner of its game.
import { observable } from "../../common/observable";
import type { KnownSheet, SheetReading } from "./adapter";
import { currentSheetId, isWindowHidden } from "./workbook";
import type { AnyGame } from "../record";
import type { GameRunner } from "../runner";

/** Whether nothing but the clock tells two games apart. */
export const isSameGame = <Game extends AnyGame>(one: Game, other: Game): boolean =>
  (Object.keys(one) as (keyof Game)[]).every((key) => key === "time" || one[key] === other[key]);

export class KnownSheets<Game extends AnyGame, Details> {
  /** The active sheet, if it has a game. It is what the pane's board shows. */
  readonly active = observable<KnownSheet<Game, Details> | undefined>(undefined);
  /** Set to a sheet as it was before, whenever its game is changed by anything but the sheet: a board, or a hint. */
  readonly playedElsewhere = observable<KnownSheet<Game, Details> | undefined>(undefined);
  /** Sheets whose events are dropped at once. */
  readonly withoutGame = new Set<string>();
  private readonly sheets = new Map<string, KnownSheet<Game, Details>>();
  private readonly unsubscribe = new Map<string, () => void>();
  private readonly staleSince = new Map<string, number>();
  private ticks = 0;
  private isChangeFromSheet = false;

  /** `onChange` hears of each sheet that has been read, written or played on. */
  constructor(private readonly onChange?: (known: KnownSheet<Game, Details>) => void) {
    currentSheetId.subscribe(() => this.publish());
    isWindowHidden.subscribe(() => this.publish());
  }

  get(sheetId: string | undefined): KnownSheet<Game, Details> | undefined {
    return this.sheets.get(sheetId ?? "");
  }

  /** The one that was last read or written comes last. */
  all(): KnownSheet<Game, Details>[] {
    return [...this.sheets.values()];
  }

  /** Takes `reading` for all that is known of its sheet. */
  set(reading: SheetReading<Game, Details>): KnownSheet<Game, Details> {
    const { sheet, runner } = reading;
    const old = this.get(sheet.id);
    if (old?.runner !== runner) {
      this.release(sheet.id);
      this.unsubscribe.set(
        sheet.id,
        runner.subscribe(() => this.changed(sheet.id, runner)),
      );
    }
    const known = {
      ...reading,
      game: runner.game,
      failedWrite: undefined,
      unconfirmed: old?.unconfirmed ?? [],
    };
    this.sheets.delete(sheet.id);
    this.sheets.set(sheet.id, known);
    this.withoutGame.delete(sheet.id);
    this.onChange?.(known);
    this.publish();
    return known;
  }

  change(sheetId: string, change: Partial<KnownSheet<Game, Details>>): void {
    const known = this.get(sheetId);
    if (known) this.sheets.set(sheetId, { ...known, ...change });
  }

  forget(sheetId: string): void {
    this.release(sheetId);
    this.sheets.delete(sheetId);
    this.publish();
  }

  /** The sheet is to be read again before anything is written. */
  markStale(sheetId: string): void {
    this.staleSince.set(sheetId, ++this.ticks);
    this.change(sheetId, { isStale: true });
  }

  /** Call it before a round trip. What it gives tells whether something was heard of that the answer may not show. */
  watch(): (sheetId: string) => boolean {
    const { ticks } = this;
    return (sheetId) => (this.staleSince.get(sheetId) ?? 0) > ticks;
  }

  /** Changes that `work` makes to a runner come from its sheet, and so need not be written there. */
  fromSheet<Result>(work: () => Result): Result {
    const outer = this.isChangeFromSheet;
    this.isChangeFromSheet = true;
    try {
      return work();
    } finally {
      this.isChangeFromSheet = outer;
    }
  }

  private changed(sheetId: string, { game }: GameRunner<Game>): void {
    const known = this.get(sheetId);
    if (!known || isSameGame(game, known.game)) return;
    this.change(sheetId, { game });
    if (this.isChangeFromSheet) return this.publish();
    const status = known.status === "in-sync" || known.status === "moved" ? known.status : "behind";
    this.change(sheetId, { status, hasUnsavedMoves: true });
    this.onChange?.({ ...known, game, hasUnsavedMoves: true });
    this.publish();
    this.playedElsewhere.set(known);
  }

  private release(sheetId: string): void {
    this.unsubscribe.get(sheetId)?.();
    this.unsubscribe.delete(sheetId);
    this.get(sheetId)?.runner.setVisible(false);
  }

  /** A clock runs only while its game is in sight. That is not written to the sheet: it would cost Undo steps. */
  private publish(): void {
    for (const [id, { runner }] of this.sheets)
      runner.setVisible(id === currentSheetId.get() && !isWindowHidden.get());
    this.active.set(this.get(currentSheetId.get()));
  }
}
