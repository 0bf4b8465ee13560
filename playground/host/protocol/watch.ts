// Turns what happens in Univer, whoever caused it, into Excel's events and Excel's side effects.
import type {
  ICellData,
  ICommandInfo,
  IExecutionOptions,
  IObjectMatrixPrimitiveType,
  IWorksheetData,
} from "@univerjs/core";
import {
  CopySheetCommand,
  InsertColByRangeCommand,
  InsertColMutation,
  InsertRowByRangeCommand,
  InsertRowMutation,
  InsertSheetMutation,
  MoveRangeMutation,
  RemoveColByRangeCommand,
  RemoveColMutation,
  RemoveRowByRangeCommand,
  RemoveRowMutation,
  RemoveSheetCommand,
  RemoveSheetMutation,
  SelectionMoveType,
  SetRangeValuesMutation,
  SetSelectionsOperation,
  SetWorksheetActiveOperation,
} from "@univerjs/sheets";
import { type Area, COLUMNS, ROWS, addressOf, areaAt, size, span } from "../model/area";
import { readCells } from "../model/cells";
import type { Workbook } from "../model/workbook";
import { Sheet } from "../model/sheet";
import type { WorkbookEvent } from "./events";

const SHIFTS = [
  InsertRowByRangeCommand,
  InsertColByRangeCommand,
  RemoveRowByRangeCommand,
  RemoveColByRangeCommand,
].map(({ id }) => id);

type Cells = IObjectMatrixPrimitiveType<ICellData | null>;

interface Params {
  unitId?: string;
  subUnitId: string;
  type?: SelectionMoveType;
  cellValue?: Cells;
  range: Area;
  sheet: IWorksheetData;
  from: { subUnitId: string; value: Cells };
  to: { subUnitId: string; value: Cells };
}

/** The area in which a mutation changes what cells hold, as opposed to how they look. */
function editedArea(cells: Cells = {}): Area | undefined {
  let edited: Area | undefined;
  for (const [row, line] of Object.entries(cells)) {
    const columns = Object.keys(line)
      .map(Number)
      .filter((column) => !line[column] || "v" in line[column] || "f" in line[column] || "p" in line[column]);
    if (columns.length === 0) continue;
    const area = span(areaAt(Number(row), columns[0]), areaAt(Number(row), columns[columns.length - 1]));
    edited = edited ? span(edited, area) : area;
  }
  return edited;
}

/** Excel tells the new value of a single cell. The host has none yet for a formula, and does not tell the old one. */
function entered(sheet: Sheet, area: Area): object | undefined {
  if (size(area) > 1) return undefined;
  const { value, formula, type } = readCells(sheet);
  const at = [area.startRow, area.startColumn] as const;
  return formula(...at) === value(...at)
    ? { valueAfter: value(...at), valueTypeAfter: type(...at) }
    : undefined;
}

/** Gives a function that stops the watching. */
export function watch(workbook: Workbook, raise: (event: WorkbookEvent) => void): () => void {
  const { history, switches } = workbook;
  const selected = new Map<string, string>();
  let active = workbook.activeSheet;
  let copied: Sheet | undefined;
  let isShifting = false;

  const source = (): string => (history.actor === "co-author" ? "Remote" : "Local");
  function changed(sheetId: string, changeType: string, area: Area | undefined): void {
    const details = {
      changeType,
      source: source(),
      triggerSource: history.actor === "add-in" ? "ThisLocalAddin" : "Unknown",
    };
    if (!area) return;
    const sheet = new Sheet(workbook, sheetId);
    raise({ kind: "changed", sheet, areas: [area], details: { ...details, ...entered(sheet, area) } });
  }
  const rows =
    (changeType: string) =>
    ({ subUnitId, range }: Params): void =>
      changed(subUnitId, changeType, { ...range, startColumn: 0, endColumn: COLUMNS - 1 });
  const columns =
    (changeType: string) =>
    ({ subUnitId, range }: Params): void =>
      changed(subUnitId, changeType, { ...range, startRow: 0, endRow: ROWS - 1 });
  function noteActiveSheet(): void {
    if (!workbook.model.getActiveSheet(true) || workbook.activeSheet.id === active.id) return;
    raise({ kind: "deactivated", sheet: active });
    active = workbook.activeSheet;
    raise({ kind: "activated", sheet: active });
  }

  const reactions: Record<string, (params: Params, options?: IExecutionOptions) => void> = {
    [SetSelectionsOperation.id]({ subUnitId, type }) {
      if (type === SelectionMoveType.MOVE_START || type === SelectionMoveType.MOVING) return;
      workbook.inFront = "cells";
      const sheet = new Sheet(workbook, subUnitId);
      const address = sheet.selection.map((area) => addressOf(area)).join();
      const isNew = address !== (selected.get(subUnitId) ?? "A1");
      selected.set(subUnitId, address);
      if (isNew || (history.actor === "add-in" && switches.reselectFires))
        raise({ kind: "selection", sheet, areas: sheet.selection });
    },
    [SetRangeValuesMutation.id]({ subUnitId, cellValue }, options) {
      // A formula's result is no edit, and nor is the mending of its references.
      if (!options?.onlyLocal && !isShifting) changed(subUnitId, "RangeEdited", editedArea(cellValue));
    },
    [MoveRangeMutation.id]({ from, to }) {
      for (const { subUnitId, value } of [from, to]) changed(subUnitId, "RangeEdited", editedArea(value));
    },
    [InsertRowMutation.id]: rows("RowInserted"),
    [RemoveRowMutation.id]: rows("RowDeleted"),
    [InsertColMutation.id]: columns("ColumnInserted"),
    [RemoveColMutation.id]: columns("ColumnDeleted"),
    [SetWorksheetActiveOperation.id]: noteActiveSheet,
    [InsertSheetMutation.id]({ sheet: { id } }) {
      const sheet = new Sheet(workbook, id);
      if (copied)
        sheet.setExtras({ ...copied.extras, ...(!switches.copyKeepsProperties && { properties: [] }) });
      copied = undefined;
      raise({ kind: "added", sheet, details: { source: source() } });
    },
    [RemoveSheetMutation.id]({ subUnitId }) {
      raise({ kind: "deleted", sheet: new Sheet(workbook, subUnitId), details: { source: source() } });
    },
    [CopySheetCommand.id]: () => history.clear(),
    [RemoveSheetCommand.id]: () => history.clear(),
  };

  const paramsOf = ({ params = {} }: ICommandInfo): Params => params as Params;
  for (const sheet of workbook.sheets)
    selected.set(sheet.id, sheet.selection.map((area) => addressOf(area)).join());
  const listeners = [
    workbook.commands.beforeCommandExecuted((command) => {
      if (SHIFTS.includes(command.id)) isShifting = true;
      if (command.id === CopySheetCommand.id)
        copied = new Sheet(workbook, paramsOf(command).subUnitId ?? active.id);
    }),
    workbook.commands.onCommandExecuted((command, options) => {
      if (SHIFTS.includes(command.id)) isShifting = false;
      const react = reactions[command.id];
      if (react && (paramsOf(command).unitId ?? workbook.unitId) === workbook.unitId)
        react(paramsOf(command), options);
    }),
  ];
  return () => listeners.forEach((listener) => listener.dispose());
}
