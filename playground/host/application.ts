import type { FUniver } from "@univerjs/core/facade";
import { areaAt, corner } from "./model/area";
import { Workbook } from "./model/workbook";
import { displayLikeExcel } from "./model/display";
import { pasteText, typeLikeExcel } from "./model/entries";
import { keepRulesOutOfCells } from "./model/ruleFormulas";
import { Batches } from "./protocol/batches";
import { prepareClient, throttleTimers } from "./protocol/client";
import type { Delivery, WorkbookEvent } from "./protocol/events";
import { Functions } from "./protocol/functions";
import { Runtime } from "./protocol/runtime";
import { watch } from "./protocol/watch";
import { Windows } from "./protocol/windows";
import { Category } from "./protocol/wire";
import { Signal, pause } from "./signal";
import { type Switches, defaultSwitches } from "./switches";
import type {
  AddInWindow,
  Dialog,
  Focus,
  FunctionsMetadata,
  Host,
  HostOptions,
  SavedState,
  Chart,
  Shape,
} from "./types";

const VISIBILITY_CHANGED = 65_539;

/** The application: one workbook, and at most one runtime of the add-in. */
export class Application implements Host {
  readonly switches: Switches;
  readonly workbook: Workbook;
  readonly batches: Batches;
  readonly functions: Functions;
  readonly windows: Windows;
  readonly runtimeChanged = new Signal();
  runtime?: Runtime;
  paneVisible = false;
  focus: Focus = "grid";
  /** While this is set, events collect here instead of being delivered. */
  heldEvents?: Delivery[];
  private readonly outbox: Delivery[] = [];
  private readonly paneChanged = new Signal<boolean>();
  private readonly focusMoved = new Signal<Focus>();
  private readonly cleanUps: (() => void)[];
  private commandQueue: Promise<unknown> = Promise.resolve();
  private chores = 0;

  constructor(
    univerAPI: FUniver,
    readonly options: HostOptions,
  ) {
    const { profile = "desktop", state } = options;
    this.switches = { ...defaultSwitches(profile, options.excelApi), ...options.switches };
    this.workbook = new Workbook(univerAPI, profile, this.switches, state);
    this.batches = new Batches(this.workbook, () => this.functions.allAnswered());
    this.functions = new Functions(this);
    this.windows = new Windows(options, this.switches, (work) => void this.during(pause().then(work)));
    this.batches.written.listen(() => this.repeatSelection("write"));
    this.cleanUps = [
      watch(this.workbook, (event) => this.raise(event)),
      displayLikeExcel(this.workbook),
      typeLikeExcel(this.workbook),
      keepRulesOutOfCells(this.workbook.injector),
    ];
  }

  connect(addInWindow: AddInWindow = {}): object {
    this.disconnect();
    this.runtime = new Runtime(this);
    throttleTimers(addInWindow, (milliseconds) => this.timerDelay(milliseconds));
    return this.runtime.external(() => prepareClient(addInWindow));
  }

  /** How long a timer that the add-in sets now will take. */
  timerDelay(milliseconds: number): number {
    return this.paneVisible ? milliseconds : Math.max(milliseconds, this.switches.hiddenTimerMs);
  }

  disconnect(): void {
    this.runtime?.end();
    this.runtime = undefined;
    this.outbox.length = 0;
  }

  runCommand(name: string, { withEvent = true } = {}): Promise<void> {
    const press = async (): Promise<void> => {
      await this.runtimeChanged.until(() => this.runtime?.takesCommands);
      // The client starts the action on a timer.
      void this.during(pause().then(() => pause()));
      return withEvent ? this.runtime!.pressButton(name) : this.runtime!.pressShortcut(name);
    };
    if (!withEvent) return press();
    const pressed = this.commandQueue.then(press);
    this.commandQueue = pressed.catch(() => undefined);
    return pressed;
  }

  registerFunctions(namespace: string, metadata: FunctionsMetadata): void {
    this.functions.register(namespace, metadata);
  }

  cellClicked(row: number, column: number): void {
    this.focus = "grid";
    const sheet = this.workbook.activeSheet;
    const areas = [corner(sheet.withMerges(areaAt(row, column)))];
    this.raise({ kind: "click", sheet, areas, details: { offsetX: 5, offsetY: 5 } });
  }

  cellReentered(sheetId: string, row: number, column: number): void {
    const sheet = this.workbook.sheets.find(({ id }) => id === sheetId);
    const details = { changeType: "RangeEdited", source: "Local", triggerSource: "Unknown" };
    if (sheet) this.raise({ kind: "changed", sheet, areas: [areaAt(row, column)], details });
  }

  setEditing(editing: boolean): void {
    this.batches.setEditing(editing);
  }

  pasteText(text: string): void {
    pasteText(this.workbook, text);
  }

  errorMessage(sheetId: string, row: number, column: number): string | undefined {
    return this.functions.messageAt({ sheetId, row, column });
  }

  get loadsOnOpen(): boolean {
    return this.workbook.extras.loadsOnOpen;
  }

  setPaneVisible(visible: boolean): void {
    if (visible === this.paneVisible) return;
    this.paneVisible = visible;
    if (!visible) this.focus = "grid";
    this.paneChanged.send(visible);
    const { runtime } = this;
    const message = { visibility: visible ? "Visible" : "Hidden" };
    void this.during(pause().then(() => runtime?.send(Category.events, VISIBILITY_CHANGED, "", message)));
  }

  onPaneVisibility(listener: (visible: boolean) => void): () => void {
    return this.paneChanged.listen(listener);
  }

  moveFocus(focus: Focus): void {
    this.focus = focus;
    this.focusMoved.send(focus);
  }

  onFocus(listener: (focus: Focus) => void): () => void {
    return this.focusMoved.listen(listener);
  }

  onDialog(listener: (dialog: Dialog | undefined) => void): () => void {
    return this.windows.dialogChanged.listen(listener);
  }

  onBrowserWindow(listener: (url: string) => void): () => void {
    return this.windows.browserOpened.listen(listener);
  }

  charts(sheetId: string): readonly Chart[] {
    return this.workbook.find(sheetId)?.extras.charts ?? [];
  }

  shapes(sheetId: string): readonly Shape[] {
    return this.workbook.find(sheetId)?.extras.shapes ?? [];
  }

  save(): SavedState {
    const { extras } = this.workbook;
    const sheets = Object.entries(extras.sheets).filter(([id]) => this.workbook.find(id));
    return { ...extras, sheets: Object.fromEntries(sheets) };
  }

  onStateChange(listener: () => void): () => void {
    return this.workbook.extrasChanged.listen(listener);
  }

  dispose(): void {
    this.disconnect();
    for (const cleanUp of this.cleanUps) cleanUp();
    this.functions.dispose();
    this.workbook.history.dispose();
    this.workbook.calculation.dispose();
  }

  /** Whether anything is on its way to or from the add-in, or being calculated. */
  get busy(): boolean {
    return this.chores + this.batches.active > 0 || this.workbook.calculation.stale;
  }

  /** Counts as busy until `work` is done. */
  during<Result>(work: Promise<Result>): Promise<Result> {
    this.chores++;
    return work.finally(() => this.chores--);
  }

  /** Sends events without waiting for any handler, as Excel does. */
  deliver(deliveries: Delivery[]): void {
    if (deliveries.length === 0) return;
    if (this.heldEvents) return void this.heldEvents.push(...deliveries);
    const selection = this.outbox.map(({ kind }) => kind).lastIndexOf("selection");
    const overtakes = this.switches.clickBeforeSelection && deliveries[0].kind === "click" && selection >= 0;
    this.outbox.splice(overtakes ? selection : this.outbox.length, 0, ...deliveries);
    const flush = (): void => {
      for (const { type, target, message } of this.outbox.splice(0))
        this.runtime?.send(Category.events, type, target, message);
    };
    void this.during(pause().then(flush));
  }

  private raise(event: WorkbookEvent): void {
    if (event.kind === "changed" || event.kind === "deleted") this.functions.tidySoon();
    this.deliver(this.runtime?.events.deliveries(event) ?? []);
    if (event.kind === "activated") this.repeatSelection("activation");
  }

  private repeatSelection(cause: Switches["spuriousSelections"][number]): void {
    if (!this.switches.spuriousSelections.includes(cause)) return;
    const sheet = this.workbook.activeSheet;
    this.raise({ kind: "selection", sheet, areas: sheet.selection });
  }
}
