import type { Words } from "../common/words";
import type { Area } from "./address";
import { waitOutEdit } from "./editing";
import { type Results, type Sheet, allQueries, constant, selectedAreas, sheetFacts } from "./queries";
import { meantSelection } from "./pointing";
import { type Consent, Refusal, StartAgain } from "./refusal";
import { type FindSheet, type Query, isFault, roundTrip } from "./roundTrip";
import { type Task, abortable } from "./task";
import type { Turns } from "./turns";

/** The sheet that was active when the action first looked. It stays that sheet, wherever the person goes. */
export const ACTIVE = "active";
export type SheetRef = typeof ACTIVE | { readonly id: string };

/** Where an action began. An offer that repeats the action keeps it, so that it acts on the cells that were named. */
export interface Origin {
  sheetId?: string;
  selection?: Area[];
}

/** The person's answer to finding their data in the way. */
export type OccupiedChoice = { readonly replace: readonly Consent[] } | "new-sheet";

/** What the layer above tells the gateway, for it knows neither the language nor any puzzle. */
export interface Environment {
  readonly words: Words;
  /** Why nothing may be placed on this sheet, if a puzzle keeps the whole of it for itself. */
  reservation(sheet: Sheet): Refusal | undefined;
}

/** One action's view of the workbook. */
export class ActionContext {
  readonly words: Words;
  readonly reservation: Environment["reservation"];
  /** Remarks to add to the action's message, such as that stored preferences could not be read. */
  readonly notes = new Set<string>();
  /** The sheets that it has asked for by id. */
  readonly sheetIds = new Set<string>();
  /** How long each round trip took, in milliseconds. */
  readonly roundTripTimes: number[] = [];
  /** While it is set, every batch joins this step of Excel's Undo. */
  undoGroup?: Excel.RequestContext;
  private mayStartAgain = true;

  constructor(
    readonly task: Task,
    environment: Environment,
    readonly origin: Origin = {},
    readonly choice?: OccupiedChoice,
    /** With it, the context has each sheet that it reads to itself. */
    private readonly turns?: Turns,
  ) {
    this.words = environment.words;
    this.reservation = environment.reservation;
  }

  /** Answers all of `queries` in one round trip, with the facts of the sheet. */
  async read<Queries extends Record<string, Query<unknown>>>(
    ref: SheetRef,
    queries: Queries,
  ): Promise<Results<Queries> & { sheet: Sheet }> {
    const { sheet, results, isCurrent } = await this.look(ref, allQueries(queries));
    return (await isCurrent()) ? { ...results, sheet } : this.read(ref, queries);
  }

  private async look<Result>(
    ref: SheetRef,
    asked: Query<Result>,
  ): Promise<{ sheet: Sheet; results: Result; isCurrent(): Promise<boolean> }> {
    const query = allQueries({ sheet: sheetFacts, results: asked });
    const since = this.turns?.now() ?? 0;
    const { sheet, results } = await this.retryAfterEdit(() =>
      abortable(this.send(this.finder(ref), query), this.task.signal),
    );
    if (ref === ACTIVE) this.origin.sheetId = sheet.id;
    return {
      sheet,
      results,
      isCurrent: async () => this.turns?.take(sheet.id, since, this.task.signal) ?? true,
    };
  }

  /** As `read` on the active sheet, with its selection, which must be one area. No cell is loaded. */
  async readSelection<Queries extends Record<string, Query<unknown>>>(
    queries: Queries,
  ): Promise<Results<Queries> & { sheet: Sheet; selection: Area }> {
    const known = this.origin.selection;
    const query = allQueries({ areas: known ? constant(known) : selectedAreas, asked: allQueries(queries) });
    const { sheet, results, isCurrent } = await this.look(ACTIVE, query);
    const { asked } = results;
    const areas = known ?? meantSelection(this.words, sheet.id, results.areas);
    if (areas.length > 1) throw new Refusal("several-areas", this.words.excel.severalAreas);
    this.origin.selection = areas;
    return (await isCurrent()) ? { ...asked, sheet, selection: areas[0] } : this.readSelection(queries);
  }

  finder(ref: SheetRef): FindSheet {
    const id = ref === ACTIVE ? this.origin.sheetId : ref.id;
    if (id) this.sheetIds.add(id);
    return (sheets) => (id ? sheets.getItem(id) : sheets.getActiveWorksheet());
  }

  async send<Result>(find: FindSheet, query: Query<Result>, bytes = 0): Promise<Result> {
    const started = performance.now();
    try {
      return await roundTrip(this.words, find, query, bytes, this.undoGroup);
    } catch (error) {
      // A request that has failed or hangs is not used again.
      const wasGrouped = this.undoGroup !== undefined;
      this.undoGroup = undefined;
      if (wasGrouped && isFault(error, "excel-error") && error.excelCode === "UndoNotSupported")
        return await roundTrip(this.words, find, query, bytes);
      throw error;
    } finally {
      this.roundTripTimes.push(performance.now() - started);
    }
  }

  /** From here on, a cell edit only delays the action: starting again would repeat work that must happen once. */
  commit(): void {
    this.mayStartAgain = false;
  }

  /** For when the cells turn out to have changed since they were read. */
  startAgainOr(refusal: Refusal): never {
    throw this.mayStartAgain ? new StartAgain(refusal) : refusal;
  }

  /** As `retryAfterEdit`, for putting a person's entries back: it neither starts again nor heeds Cancel. */
  async retryUncancellable<Result>(attempt: () => Promise<Result>): Promise<Result> {
    const context = new ActionContext({ ...this.task, signal: new AbortController().signal }, this);
    context.commit();
    return context.retryAfterEdit(attempt);
  }

  /** Runs `attempt`. If a cell is being edited, it asks for Enter, waits, and then carries on or starts again. */
  async retryAfterEdit<Result>(attempt: () => Promise<Result>): Promise<Result> {
    for (;;) {
      if (this.task.signal.aborted) throw this.task.signal.reason;
      try {
        return await attempt();
      } catch (error) {
        if (!isFault(error, "editing")) throw error;
        await waitOutEdit(this.words, this.task, error);
      }
      if (this.mayStartAgain) throw new StartAgain();
    }
  }
}
