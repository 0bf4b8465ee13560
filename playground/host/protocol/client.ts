// What the host does to the add-in's window.
import type { AddInWindow } from "../types";

const READ = 1;

/** For when office.js has loaded. */
export function prepareClient({ OfficeExtension, Excel }: AddInWindow): void {
  if (OfficeExtension?.CommonUtility) OfficeExtension.CommonUtility._doApiNotSupportedCheck = true;
  if (!Excel?.Workbook) return;
  // The office.js on npm is older than this member, which the one that Excel loads has.
  Excel.Workbook.prototype.focus ??= function (this: object): void {
    OfficeExtension?.CommonUtility?.throwIfApiNotSupported(
      "Workbook.focus",
      "ExcelApiDesktop",
      "1.1",
      "Excel",
    );
    OfficeExtension?.BatchApiHelper?.invokeMethod(this, "Focus", READ, [], 0, 0);
  };
}

export function throttleTimers(window: AddInWindow, delayOf: (milliseconds: number) => number): void {
  const start = window.setTimeout?.bind(window);
  if (start) window.setTimeout = (work, delay = 0, ...rest) => start(work, delayOf(delay), ...rest);
}
