// The test kit: real office.js on the playground's host. docs/internals/testing.md introduces it.
import type { Delivery } from "../../../playground/host/protocol/events";
import type { Switches } from "../../../playground/host/switches";
import type { FunctionsMetadata, HostOptions, Profile } from "../../../playground/host/types";
import type { PuzzleModule } from "../../../src/puzzles/module";
import { threads } from "../spawnWorker";
import { interference } from "./interference";
import type * as Outside from "./outside";
import { addInTimers } from "./timers";

export type { Profile, Switches };
export type ExcelKit = Awaited<ReturnType<typeof openExcel>>;

export interface Options extends Omit<HostOptions, "state"> {
  /** Starts the add-in's entry as the workbook opens. */
  addIn?: boolean;
  /** More puzzles to register. It must `load` them, since each start of the add-in has its own modules. */
  morePuzzles?: (load: (file: string) => any) => PuzzleModule[];
}

const outside: typeof Outside = (globalThis as any).outsideSandbox;
const PATIENCE_MS = 60_000;
const { now } = Date;

let closeOpenExcel: (() => Promise<void>) | undefined;
afterEach(() => closeOpenExcel?.());

/** Gives the add-in a device that has nothing stored. */
export function newDevice() {
  const items = new Map<string, string>();
  const value = { getItem: (key: string) => items.get(key) ?? null, setItem: items.set.bind(items) };
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
}

export function onBothProfiles(body: (profile: Profile) => void) {
  for (const profile of ["desktop", "web"] as const) describe(`on ${profile}`, () => body(profile));
}

/** A copy made of the sandbox's own arrays and objects, which `toStrictEqual` insists on. */
function own(value: any): any {
  if (typeof value?.then === "function") return Promise.resolve(value).then(own);
  return typeof value === "object" ? JSON.parse(JSON.stringify(value)) : value;
}

/** Opens a workbook with one empty sheet. It closes when the test ends or another is opened. */
export async function openExcel({ addIn = false, morePuzzles = () => [], ...options }: Options = {}) {
  await closeOpenExcel?.();
  const { interfere, controls } = interference();
  const hostFaults: Error[] = [];
  let functions: [string, FunctionsMetadata] | undefined;
  let headless!: ReturnType<typeof outside.openHeadless>;
  let hands!: ReturnType<typeof outside.person> & ReturnType<typeof outside.inspector>;
  let runtime: { stop(): void; anyDueSoon(): boolean } | undefined;
  let modules: Record<string, () => any>;
  let started = false;
  let starting: Promise<void> | undefined;

  function openWorkbook(file?: string) {
    headless = outside.openHeadless(
      { ...options, switches: headless?.host.switches ?? options.switches },
      file,
    );
    hands = { ...outside.person(headless), ...outside.inspector(headless) };
    headless.host.batches.interfere = interfere;
    headless.host.batches.faults.listen((fault) => hostFaults.push(fault));
    if (functions) headless.host.registerFunctions(...functions);
  }

  function load<Module = any>(file: string): Module {
    if (!modules[file])
      throw new Error(`src/${file} does not exist, or support/office/addIn.js leaves it out.`);
    // esbuild would wrap the same exports in a new object each time.
    const loaded = modules[file]();
    modules[file] = () => loaded;
    return loaded;
  }

  const puzzles = (): PuzzleModule[] => [...load("puzzles").PUZZLES, ...morePuzzles(load)];

  function loadEntries() {
    started = true;
    load("commands").registerCommands(puzzles());
    load("functions").registerFunctions(puzzles());
  }

  function stopRuntime() {
    headless.host.disconnect();
    runtime?.stop();
    for (const thread of threads) thread.terminate();
    started = false;
  }

  async function startRuntime(withEntries: boolean) {
    const timers = addInTimers((milliseconds) => headless.host.timerDelay(milliseconds));
    modules = (globalThis as any).newAddInModules(require, timers.globals);
    const client = outside.startClient((window) => headless.host.connect(window), { JSON, Error, Promise });
    runtime = { anyDueSoon: timers.anyDueSoon, stop: () => (client.stop(), timers.stop()) };
    outside.shareGlobals(client.window, globalThis);
    load("excel/actions/language").speakIn(load("excel/actions/officeLanguage").words);
    load("excel/actions/reservations").reserveSheets(puzzles());
    // As in a page, the add-in's script runs before Office is ready.
    if (withEntries) loadEntries();
    await client.ready;
    await until(() => headless.host.runtime?.takesCommands && headless.host.runtime.takesFunctions);
    await settled();
  }

  async function until(condition: () => unknown) {
    const deadline = now() + PATIENCE_MS;
    while (!condition()) {
      if (now() > deadline) throw new Error(`Waited a minute in vain for ${condition}`);
      await outside.pause(1);
    }
  }

  async function settled() {
    const { host } = headless;
    const isBusy = () =>
      host.busy ||
      host.functions.waiting > 0 ||
      runtime?.anyDueSoon() ||
      [...threads].some((thread) => thread.isBusy());
    let quietTurns = 0;
    await until(() => (quietTurns = isBusy() ? 0 : quietTurns + 1) > 2);
  }

  async function startAddIn() {
    if (!started) loadEntries();
    await settled();
  }

  async function run(action: string, withEvent: boolean) {
    // Shared, so that presses keep their order while the add-in starts.
    if (!started) starting = startAddIn();
    await starting;
    await headless.host.runCommand(action, { withEvent });
  }

  closeOpenExcel = async () => {
    closeOpenExcel = undefined;
    stopRuntime();
    await headless.close();
    // The add-in catches errors, so a gap in the host could otherwise pass for a refusal by Excel.
    if (hostFaults.length > 0) throw hostFaults[0];
  };
  openWorkbook();
  await startRuntime(addIn);

  const delegates = Object.keys(hands).map((name) => [name, (...rest) => own(hands[name](...rest))]);
  return {
    ...(Object.fromEntries(delegates) as typeof hands),
    ...controls,
    get switches(): Switches {
      return headless.host.switches;
    },
    /** The open dialog, if any: its `url`, what it has `received`, and `messageParent` and `close` to play its page. */
    dialog: () => headless.host.windows.dialog,
    /** The host's own faults and gaps. Any that are left here fail the test. */
    hostFaults,

    /** A module of src/, such as `puzzles/sudoku/actions/solve`, as this runtime has it. */
    load,
    /** Loads the add-in as Excel does with the pane closed, if it is not yet running. */
    startAddIn,
    /** Presses a ribbon or menu button. Resolves on `event.completed()`. */
    press: (action: string) => run(action, true),
    /** Presses a shortcut's keys. Resolves once all has settled, since Excel gets no word of the end. */
    shortcut: (action: string) => run(action, false).then(settled),
    registerFunctions(namespace: string, metadata: FunctionsMetadata) {
      functions = [namespace, metadata];
      headless.host.registerFunctions(namespace, metadata);
    },
    /** The add-in loses its memory, timers and handlers. If its entry was running, that starts again. */
    async reloadAddIn() {
      const wasStarted = started;
      stopRuntime();
      await startRuntime(wasStarted);
    },
    /** Saves, closes and opens the workbook, pane closed. The entry starts only if the add-in asked for that. */
    async reopen() {
      stopRuntime();
      const file = headless.save();
      await headless.close();
      openWorkbook(file);
      await startRuntime(headless.host.loadsOnOpen);
    },

    /** Waits for events, batches, formulas, worker jobs and the add-in's timers of up to 100 ms. */
    settled,
    until,
    /** How many round trips `work` and all that follows from it take. */
    async roundTrips(work: () => unknown) {
      await settled();
      const before = controls.batches.length;
      await work();
      await settled();
      return controls.batches.length - before;
    },
    /** Holds events back. The function that it gives delivers them at once, as `rearrange` leaves them. */
    holdEvents() {
      const { host } = headless;
      const held: Delivery[] = (host.heldEvents = []);
      return (rearrange = (events: Delivery[]) => events) => {
        host.heldEvents = undefined;
        host.deliver(rearrange(held));
      };
    },
  };
}
