import { ApiObject, oneOf } from "../api/object";
import { workbookObject } from "../api/workbook";
import { lacking } from "../errors";
import type { Workbook } from "../model/workbook";
import { Signal, pause } from "../signal";
import type { Focus, HostOptions } from "../types";
import type { Batches } from "./batches";
import { hostInfo, officeContext } from "./context";
import { Events } from "./events";
import type { Roots } from "./interpreter";
import type { Windows } from "./windows";
import { type Callback, Category, Channel, type Handler, Method, Status, safe } from "./wire";

/** What a runtime needs of the application. */
export interface RuntimeOwner {
  readonly options: HostOptions;
  readonly workbook: Workbook;
  readonly batches: Batches;
  readonly windows: Windows;
  readonly functions: { accept(results: unknown[][]): void };
  readonly runtimeChanged: Signal;
  readonly paneVisible: boolean;
  setPaneVisible(visible: boolean): void;
  moveFocus(focus: Focus): void;
  during<Result>(work: Promise<Result>): Promise<Result>;
}

const DISPATCH = 1000;
const RUNTIME_STATE = oneOf("Inactive", "Background", "Visible");
const unknownAction = (name: string): Error => new Error(`The add-in has no action called ${name}.`);

/** One life of the add-in, from its loading until it is reloaded or the workbook is closed. */
export class Runtime {
  alive = true;
  takesCommands = false;
  takesFunctions = false;
  readonly events: Events;
  readonly roots: Roots;
  private readonly handlers = new Map<number, Handler>();
  private readonly completions = new Map<string, number>();
  private readonly progress = new Signal();
  private sent = 0;

  constructor(private readonly excel: RuntimeOwner) {
    this.events = new Events(excel.workbook.switches);
    this.roots = {
      workbook: workbookObject(excel.workbook, this.events, () => excel.moveFocus("grid")),
      services: this.services(),
      references: new Map(),
    };
  }

  /** The object that office.js expects at `window.external`. */
  external(onStart: () => void): object {
    const { excel } = this;
    const respond = (callback: Callback, work: Promise<unknown[]>): void =>
      void excel.during(work.then((result) => this.alive && callback(safe(result))));
    const status = (code: number): Promise<unknown[]> => pause().then(() => [code]);
    const ok = (): Promise<unknown[]> => status(Status.ok);
    return {
      GetHostInfo: () => hostInfo(excel.options),
      GetContext: () => officeContext(excel.options, excel.paneVisible),
      RegisterEvent: (channel: number, target: string, handler: Handler, callback: Callback) => {
        if (channel === Channel.fromDialog)
          return respond(callback, status(excel.windows.openDialog(target, handler)));
        onStart();
        this.handlers.set(channel, handler);
        respond(callback, ok());
      },
      UnregisterEvent: (channel: number, _target: string, callback: Callback) => {
        if (channel === Channel.fromDialog) excel.windows.closeDialog();
        this.handlers.delete(channel);
        respond(callback, ok());
      },
      MessageChild: (message: string) => excel.windows.messageChild(message),
      Execute: (method: number, parameters: unknown[], callback: Callback) => {
        if (!this.alive) return;
        if (method === Method.batch) {
          const [, , , , json, , flags] = parameters[0] as unknown[];
          void excel.batches
            .receive(this, String(json), Number(flags))
            .then((result) => this.alive && callback(safe(result)));
        } else if (method === Method.commandCompleted) {
          this.completions.set(String(parameters[0]), Number(parameters[1]));
          this.progress.send();
          respond(callback, ok());
        } else if (method === Method.openBrowserWindow) {
          respond(callback, status(excel.windows.openBrowser(String(parameters[1]))));
        } else {
          excel.batches.faults.send(lacking(`method ${method} of the Common API`));
          respond(callback, Promise.resolve([Status.failed]));
        }
      },
    };
  }

  send(category: number, type: number, target: string, message: unknown): void {
    const entry = [category, type, target, JSON.stringify(message), String(++this.sent), false];
    if (this.alive) this.handlers.get(Channel.messages)?.(Channel.messages, safe([entry]));
  }

  /** Resolves on `event.completed()`, or when this runtime ends. */
  async pressButton(name: string): Promise<void> {
    const id = String(++this.sent);
    this.handlers.get(Channel.commands)?.(
      Channel.commands,
      safe([id, name, JSON.stringify({ source: { id: name } })]),
    );
    await this.progress.until(() => this.completions.has(id) || !this.alive);
    if (this.completions.get(id)) throw unknownAction(name);
  }

  pressShortcut(name: string): void {
    try {
      this.send(Category.shortcuts, DISPATCH, "", [name]);
    } catch (error) {
      // The client throws straight back, whether the action is unknown or fails at once.
      throw (error as { code?: string }).code === "invalidOperation" ? unknownAction(name) : error;
    }
  }

  end(): void {
    this.alive = false;
    this.excel.windows.closeDialog();
    this.progress.send();
  }

  private services(): Roots["services"] {
    const { excel } = this;
    const { workbook } = excel;
    return {
      "Microsoft.InternalService.AddinInternalService": new ApiObject("AddinInternalService", {
        notifyActionHandlerReady: () => {
          this.takesCommands = true;
          excel.runtimeChanged.send();
        },
      }),
      "Microsoft.ExcelServices.CustomFunctions": new ApiObject("CustomFunctions", {
        _GetEnabledFeatures: () => 0,
        _SetOsfControlContainerReadyForCustomFunctions: () => {
          this.takesFunctions = true;
          excel.runtimeChanged.send();
        },
        setInvocationArrayResults: (results) => excel.functions.accept(results as unknown[][]),
      }),
      "Microsoft.AppRuntime.AppRuntimeService": new ApiObject("AppRuntimeService", {
        getAppRuntimeState: () => (excel.paneVisible ? "Visible" : "Background"),
        setAppRuntimeState: (state) => {
          const visible = RUNTIME_STATE(state) === "Visible";
          if (visible && workbook.switches.marketplace) return;
          excel.setPaneVisible(visible);
          // office-js issue 5050. Whether a pane that is open already does the same is unconfirmed.
          if (visible && excel.options.profile !== "web") excel.moveFocus("pane");
        },
      }),
      "Microsoft.AppRuntime.AppRuntimePersistenceService": new ApiObject("AppRuntimePersistenceService", {
        getAppRuntimeStartState: () => (workbook.extras.loadsOnOpen ? "Background" : "Inactive"),
        setAppRuntimeStartState: (state) =>
          workbook.setExtras({ loadsOnOpen: RUNTIME_STATE(state) !== "Inactive" }),
      }),
    };
  }
}
