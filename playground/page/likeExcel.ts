// Univer has no setting or hook for any of these, so each wraps a method of one of its services.
import type { Injector } from "@univerjs/core";
import {
  AfterSpaceCommand,
  CellAlertManagerService,
  DocAutoFormatService,
  ISheetClipboardService,
} from "@univerjs/preset-sheets-core";
import type { Host } from "../host";

/** Has the host paste text from other programs. Copied cells, tables and pictures are left to Univer. */
export function pasteTextThroughHost(services: Injector, host: Host): void {
  const clipboard = services.get(ISheetClipboardService);
  const pasteByKeys = clipboard.legacyPaste.bind(clipboard);
  Object.assign(clipboard, {
    // A line that is copied from a web page comes as HTML too.
    legacyPaste: (...[html, text, ...rest]: Parameters<typeof pasteByKeys>) =>
      pasteByKeys(text && !/<table/i.test(html ?? "") ? undefined : html, text, ...rest),
    async _pastePlainText(text: string): Promise<boolean> {
      host.pasteText(text);
      return true;
    },
  });
}

/** Puts a custom function's own message in the note that Univer shows beside a selected error. */
export function showFunctionErrors(services: Injector, host: Host): void {
  const alerts = services.get(CellAlertManagerService);
  const show = alerts.showAlert.bind(alerts);
  alerts.showAlert = (alert) => {
    const { subUnitId, row, col } = alert.location;
    show({ ...alert, message: host.errorMessage(subUnitId, row, col) || alert.message });
  };
}

/** Univer's editor makes a list or a heading of `1. `, `- ` or `# `, and drops those keys. */
export function keepTypedText(services: Injector): void {
  const formats = services.get(DocAutoFormatService);
  const format = formats.onAutoFormat.bind(formats);
  formats.onAutoFormat = (id, ...rest) => (id === AfterSpaceCommand.id ? [] : format(id, ...rest));
}
