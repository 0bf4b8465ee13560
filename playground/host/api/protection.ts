import { ExcelError, invalidArgument } from "../errors";
import type { WorkbookCore } from "../model/core";
import type { Protection } from "../model/extras";
import type { Sheet } from "../model/sheet";
import { ApiObject, type Members, readOnly, record, text } from "./object";

function protection(
  workbook: WorkbookCore,
  get: () => Protection | undefined,
  set: (protection: Protection | undefined) => void,
): { protect(options: unknown, password: unknown): void } & Members {
  return {
    protected: readOnly(() => get() !== undefined),
    protect(options: unknown = {}, password: unknown = "") {
      if (get()) throw new ExcelError("InvalidOperation", "It is already protected.");
      workbook.history.cannotUndo();
      set({ options: record(options), password: text(password) });
    },
    unprotect(password = "") {
      if (get()?.password && get()?.password !== password) throw invalidArgument("The password is wrong.");
      workbook.history.cannotUndo();
      set(undefined);
    },
  };
}

export function sheetProtection(sheet: Sheet): ApiObject {
  return new ApiObject("WorksheetProtection", {
    ...protection(
      sheet.workbook,
      () => sheet.extras.protection,
      (value) => sheet.update("protection", value),
    ),
    options: readOnly(() => sheet.extras.protection?.options ?? {}),
  });
}

export function workbookProtection(workbook: WorkbookCore): ApiObject {
  const members = protection(
    workbook,
    () => workbook.extras.protection,
    (value) => workbook.update("protection", value),
  );
  return new ApiObject("WorkbookProtection", {
    ...members,
    protect: (password) => members.protect({}, password),
  });
}
