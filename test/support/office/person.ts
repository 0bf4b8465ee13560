// What a person can do in Excel. Each takes effect at once; `settled()` waits for the add-in to react.
import {
  InsertColByRangeCommand,
  InsertRowByRangeCommand,
  RemoveColByRangeCommand,
  RemoveRowByRangeCommand,
} from "@univerjs/sheets";
import { RedoCommand, UndoCommand } from "@univerjs/core";
import { validationsOf } from "../../../playground/host/api/dataValidation";
import type { ApiObject } from "../../../playground/host/api/object";
import { clear, range, rangeAreas } from "../../../playground/host/api/range";
import { worksheet } from "../../../playground/host/api/worksheet";
import {
  type Area,
  COLUMNS,
  WHOLE_SHEET,
  areaAt,
  corner,
  touches,
  width,
} from "../../../playground/host/model/area";
import { enter, merge } from "../../../playground/host/model/cells";
import { setHidden } from "../../../playground/host/model/hidden";
import type { Actor } from "../../../playground/host/model/history";
import type { Sheet } from "../../../playground/host/model/sheet";
import { Events } from "../../../playground/host/protocol/events";
import type { Headless } from "./headless";
import { locate, sheetIn } from "./locate";
import { shift } from "./shift";

type Entry = string | number | boolean | null;
const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

/** Sets properties by their Office.js names, such as `{ font: { bold: true } }`. */
function assign(object: ApiObject, properties: object) {
  for (const [name, value] of Object.entries(properties)) {
    const member: any = object.members[name];
    if (member.object) assign(member.object(), value);
    else member.set(value);
  }
}

/** Whether validation stops the entry. Only rules for whole numbers between two bounds are looked at. */
function isStopped(sheet: Sheet, cell: Area, entry: Entry) {
  const rule = validationsOf(sheet).find(({ ranges }) => touches(ranges, [cell]));
  if (rule?.type !== "whole" || rule.operator !== "between" || entry === "") return false;
  const value = Number(entry);
  const isValid = Number.isInteger(value) && value >= Number(rule.formula1) && value <= Number(rule.formula2);
  return !isValid && rule.showErrorMessage === true && rule.errorStyle === 1;
}

export function person({ host }: Headless) {
  const { workbook } = host;
  let actor: Actor = "person";
  let edit: { sheet: Sheet; cell: Area; entry: Entry } | undefined;
  const step = <Result>(work: () => Result) => workbook.history.step(actor, work);
  const put = (sheet: Sheet, area: Area, entryAt: (row: number, column: number) => Entry) => {
    sheet.requireUnprotected();
    step(() => enter(sheet, area, entryAt));
  };
  const typeInto = (sheet: Sheet, cell: Area, entry: Entry) => {
    if (isStopped(sheet, cell, entry)) return false;
    put(sheet, cell, () => entry);
    return true;
  };
  const shiftAt = (address: string, rows: { id: string }, columns: { id: string }) => {
    const { sheet, area } = locate(workbook, address);
    shift(sheet, area, rows, columns);
  };
  const withPair = (pairs: { key: string; value: unknown }[], key: string, value: unknown) => [
    ...pairs.filter((pair) => pair.key !== key),
    ...(value === undefined ? [] : [{ key, value }]),
  ];

  const self = {
    /** Types into a cell and commits, leaving the selection alone. False if validation stops it. */
    type(address: string, entry: Entry) {
      const { sheet, area } = locate(workbook, address);
      return typeInto(sheet, corner(area), entry);
    },
    /** Pastes rows from the address's first cell. Strings are parsed as if typed; `null` skips a cell. */
    paste(address: string, rows: readonly (readonly Entry[])[]) {
      const { sheet, area } = locate(workbook, address);
      const columns = rows.reduce((most, row) => Math.max(most, row.length), 0);
      put(
        sheet,
        areaAt(area.startRow, area.startColumn, rows.length, columns),
        (row, column) => rows[row][column] ?? null,
      );
    },
    /** Enters the same thing in every cell. A formula's references are not shifted. */
    fill(address: string, entry: Entry) {
      const { sheet, areas } = locate(workbook, address);
      for (const area of areas) put(sheet, area, () => entry);
    },
    clear(address: string, applyTo: "Contents" | "Formats" | "All" = "Contents") {
      const { sheet, areas } = locate(workbook, address);
      step(() => clear(sheet, areas, applyTo));
    },
    /** Takes `numberFormat` and the properties of `RangeFormat`, such as `{ fill: { color: "#FFFF00" } }`. */
    format(address: string, { numberFormat, ...format }: { numberFormat?: string; [name: string]: unknown }) {
      const { sheet, areas } = locate(workbook, address);
      const properties = { format, ...(numberFormat !== undefined && { numberFormat }) };
      step(() => areas.forEach((area) => assign(range(sheet, area), properties)));
    },
    /** Adds a conditional format, such as `("A1:A9", "=A1>5", { fill: { color: "#FF0000" } })`. */
    highlight(address: string, formula: string, format: object) {
      const { sheet, areas } = locate(workbook, address);
      const formats = (rangeAreas(sheet, areas).members.conditionalFormats as any).object();
      step(() => assign(formats.members.add("Custom"), { custom: { rule: { formula }, format } }));
    },
    merge(address: string) {
      const { sheet, areas } = locate(workbook, address);
      step(() => areas.forEach((area) => merge(sheet, area)));
    },
    /** Inserts whole rows (`3:4`) or columns (`B:B`). */
    insert: (address: string) => shiftAt(address, InsertRowByRangeCommand, InsertColByRangeCommand),
    /** Deletes whole rows or columns. */
    remove: (address: string) => shiftAt(address, RemoveRowByRangeCommand, RemoveColByRangeCommand),
    /** Hides whole rows (`3:4,7:7`) or columns (`B:B`) by hand. */
    hide(address: string) {
      const { sheet, areas } = locate(workbook, address);
      step(() =>
        areas.forEach((area) => setHidden(sheet, area, width(area) === COLUMNS ? "Row" : "Column", true)),
      );
    },
    /** Filters these rows (`3:4,7:7`) out. */
    filter(rows: string) {
      self.hide(rows);
      locate(workbook, rows).sheet.setExtras({ isFiltered: true });
    },
    /** Takes the filter off, and shows every row and column. */
    showAll(name?: string) {
      const sheet = sheetIn(workbook, name);
      step(() => (["Row", "Column"] as const).forEach((axis) => setHidden(sheet, WHOLE_SHEET, axis, false)));
      sheet.setExtras({ isFiltered: false });
    },
    undo: () => workbook.commands.syncExecuteCommand(UndoCommand.id) as boolean,
    redo: () => workbook.commands.syncExecuteCommand(RedoCommand.id) as boolean,

    /** Selects without a click event, as a drag, the name box or a right click does. Takes `A1:B2,D4` and `C:C`. */
    select(address: string) {
      const { sheet, areas } = locate(workbook, address);
      sheet.select(areas);
    },
    click(address: string) {
      const { sheet, area } = locate(workbook, address);
      if (edit) self.commitEdit();
      sheet.select([corner(area)]);
      host.cellClicked(area.startRow, area.startColumn);
    },
    /** Presses the left and the right button together. */
    pressBothButtons(address: string): void {
      self[host.switches.bothButtonsClick ? "click" : "slip"](address);
    },
    /** A click during which the pointer moves a little: it selects, and raises no click event. */
    slip(address: string) {
      if (edit) self.commitEdit();
      self.select(address);
    },
    /** Selects a chart or a picture on the active sheet, until cells are selected again. */
    selectChart: () => void (workbook.inFront = "chart"),
    /** Goes to a sheet that is only a chart, until cells are selected or a sheet is activated. */
    activateChartSheet: () => void (workbook.inFront = "chart sheet"),
    arrow(direction: keyof typeof STEPS) {
      const sheet = workbook.activeSheet;
      const from = sheet.withMerges(sheet.activeCell);
      const [rows, columns] = STEPS[direction];
      const row = rows + (rows > 0 ? from.endRow : from.startRow);
      const column = columns + (columns > 0 ? from.endColumn : from.startColumn);
      if (row >= 0 && column >= 0) sheet.select([areaAt(row, column)]);
    },
    /** Selects the cell and types `entry`, without pressing Enter. */
    beginEdit(address: string, entry: Entry = "") {
      const { sheet, area } = locate(workbook, address);
      sheet.select([corner(area)]);
      edit = { sheet, cell: corner(area), entry };
      host.setEditing(true);
    },
    /** Stores the entry. The selection stays, as with Ctrl+Enter; follow it with `arrow("down")` for Enter. */
    commitEdit() {
      typeInto(edit!.sheet, edit!.cell, edit!.entry);
      self.cancelEdit();
    },
    cancelEdit() {
      edit = undefined;
      host.setEditing(false);
    },

    /** Adds a sheet and activates it. Gives its name. */
    addSheet(name?: string) {
      const sheet = step(() => workbook.addSheet(name));
      sheet.activate();
      return sheet.name;
    },
    activateSheet: (name: string) => sheetIn(workbook, name).activate(),
    renameSheet: (name: string, newName: string) => step(() => sheetIn(workbook, name).rename(newName)),
    /** Copies a sheet and activates the copy. Gives its name. */
    copySheet(name?: string) {
      let copy = sheetIn(workbook, name);
      step(() => (copy = workbook.copySheet(copy)));
      copy.activate();
      return copy.name;
    },
    deleteSheet: (name?: string) => step(() => workbook.deleteSheet(sheetIn(workbook, name))),
    hideSheet: (name?: string) =>
      step(() =>
        assign(worksheet(workbook, sheetIn(workbook, name), new Events(host.switches)), {
          visibility: "Hidden",
        }),
      ),
    /** `options` are those of `WorksheetProtection.protect`, such as `allowFormatCells`. */
    protect(name?: string, options = {}) {
      sheetIn(workbook, name).setExtras({ protection: { options } });
      workbook.history.clear();
    },
    unprotect: (name?: string) => sheetIn(workbook, name).setExtras({ protection: undefined }),
    protectWorkbook: () => workbook.setExtras({ protection: { options: {} } }),
    unprotectWorkbook: () => workbook.setExtras({ protection: undefined }),
    openPane: () => host.setPaneVisible(true),
    closePane: () => host.setPaneVisible(false),

    /** What `work` does comes from another user: its change events have the source `Remote`. */
    asCoAuthor(work: () => void) {
      actor = "co-author";
      try {
        work();
      } finally {
        actor = "person";
      }
    },
    /** Stores a custom property as another version of the add-in might have. `undefined` removes it. */
    setProperty(key: string, value: string | undefined, sheetName?: string) {
      const sheet = sheetIn(workbook, sheetName);
      sheet.setExtras({ properties: withPair(sheet.extras.properties, key, value) });
    },
    setSetting: (key: string, value: unknown) =>
      workbook.setExtras({ settings: withPair(workbook.extras.settings, key, value) }),
  };
  return self;
}
