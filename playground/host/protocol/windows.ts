// The windows that an add-in can open: one dialog at a time, and on desktop the person's browser.
import { Signal, pause } from "../signal";
import type { Switches } from "../switches";
import type { Dialog, HostOptions } from "../types";
import { hostInfo, officeContext } from "./context";
import { type Callback, Channel, type Handler, Status, safe } from "./wire";

const DialogCode = {
  message: 0,
  otherDomain: 12_004,
  notHttps: 12_005,
  closed: 12_006,
  alreadyOpen: 12_007,
  refused: 12_009,
} as const;

/** Runs `work` a moment later, and counts as busy until then. */
type Later = (work: () => void) => void;

export class OpenDialog implements Dialog {
  /** What the add-in has sent with `messageChild`. A page that was not yet listening has missed it. */
  readonly received: string[] = [];
  private toPage?: Handler;

  constructor(
    readonly url: string,
    readonly width: number,
    readonly height: number,
    private readonly options: HostOptions,
    private readonly toParent: (code: number, message?: string) => void,
  ) {}

  connect(): object {
    this.toPage = undefined;
    const answer = (callback: Callback, status: number): void =>
      void pause().then(() => callback(safe([status])));
    return {
      GetHostInfo: () => hostInfo(this.options, true),
      GetContext: () => officeContext(this.options, true),
      RegisterEvent: (channel: number, _target: string, handler: Handler, callback: Callback) => {
        if (channel === Channel.toDialog) this.toPage = handler;
        answer(callback, Status.ok);
      },
      // A dialog has no workbook.
      Execute: (_method: number, _parameters: unknown, callback: Callback) => answer(callback, Status.failed),
      MessageParent: (message: unknown) => this.messageParent(String(message)),
    };
  }

  messageParent(message: string): void {
    this.toParent(DialogCode.message, message);
  }

  messageChild(message: string): void {
    this.received.push(message);
    this.toPage?.(Channel.toDialog, safe([DialogCode.message, message, new URL(this.url).origin]));
  }

  close(): void {
    this.toParent(DialogCode.closed);
  }
}

export class Windows {
  dialog?: OpenDialog;
  readonly dialogChanged = new Signal<OpenDialog | undefined>();
  readonly browserOpened = new Signal<string>();
  /** Every address that the person's browser was given. */
  readonly browsed: string[] = [];
  private closedAt = -Infinity;

  constructor(
    private readonly options: HostOptions,
    private readonly switches: Switches,
    private readonly later: Later,
  ) {}

  /** `request` is the client's JSON of the address and the options. Gives the status. */
  openDialog(request: string, handler: Handler): number {
    const { url, width, height } = JSON.parse(request);
    const { origin = "https://localhost" } = this.options;
    if (this.dialog) return DialogCode.alreadyOpen;
    // The playground itself is served over plain HTTP, on loopback.
    if (!`${url}/`.startsWith(`${origin}/`))
      return url.startsWith("https:") ? DialogCode.otherDomain : DialogCode.notHttps;
    if (this.switches.refusesDialogs) return DialogCode.refused;
    if (Date.now() - this.closedAt < this.switches.dialogClosingMs) return DialogCode.alreadyOpen;
    const dialog: OpenDialog = new OpenDialog(url, width, height, this.options, (code, message = "") => {
      if (this.dialog !== dialog) return;
      if (code === DialogCode.closed) this.closeDialog();
      this.later(() => handler(Channel.fromDialog, safe([code, message, origin])));
    });
    this.show(dialog);
    return Status.ok;
  }

  messageChild(message: string): void {
    const { dialog } = this;
    this.later(() => dialog?.messageChild(message));
  }

  closeDialog(): void {
    if (!this.dialog) return;
    this.closedAt = Date.now();
    this.show(undefined);
  }

  /** Gives the status. */
  openBrowser(url: string): number {
    if (this.options.profile === "web" || !/^https?:/i.test(url)) return Status.failed;
    this.browsed.push(url);
    this.browserOpened.send(url);
    return Status.ok;
  }

  private show(dialog: OpenDialog | undefined): void {
    this.dialog = dialog;
    this.dialogChanged.send(dialog);
  }
}
