import { RANGE_TYPE, type Worksheet } from "@univerjs/core";
import {
  AddWorksheetMergeMutation,
  RemoveWorksheetMergeMutation,
  SetSelectionsOperation,
  SetWorksheetActiveOperation,
  SetWorksheetColumnCountMutation,
  SetWorksheetNameMutation,
  SetWorksheetRowCountMutation,
  SheetsSelectionsService,
  getPrimaryForRange,
} from "@univerjs/sheets";
import { ExcelError, itemNotFound } from "../errors";
import {
  type Area,
  COLUMNS,
  ROWS,
  addressOf,
  areaAt,
  height,
  overlap,
  parseAddress,
  sheetPrefix,
  span,
  width,
} from "./area";
import type { WorkbookCore } from "./core";
import { NEW_SHEET, type SheetExtras } from "./extras";
import { assignment, reversible } from "./history";

/** A sheet by its id. Once the sheet is deleted, any use of it is `ItemNotFound`. */
export class Sheet {
  constructor(
    readonly workbook: WorkbookCore,
    readonly id: string,
  ) {}

  get model(): Worksheet {
    return this.workbook.model.getSheetBySheetId(this.id) ?? itemNotFound(`sheet ${this.id}`);
  }

  get name(): string {
    return this.model.getName();
  }

  get position(): number {
    return this.workbook.model.getSheetIndex(this.model);
  }

  get isVisible(): boolean {
    return !this.model.getConfig().hidden;
  }

  get extras(): SheetExtras {
    // A workbook that an earlier release saved lacks the newer parts.
    return { ...NEW_SHEET, ...this.workbook.extras.sheets[this.id] };
  }

  setExtras(changed: Partial<SheetExtras>): void {
    this.workbook.setExtras({
      sheets: { ...this.workbook.extras.sheets, [this.id]: { ...this.extras, ...changed } },
    });
  }

  update<Key extends keyof SheetExtras>(key: Key, value: SheetExtras[Key]): void {
    const set = (next: SheetExtras[Key]): void => this.setExtras({ [key]: next });
    this.workbook.history.apply(
      assignment(() => this.extras[key], set, value),
      key === "properties",
    );
  }

  run(command: { id: string }, params: object = {}, onlyLocal = false): void {
    this.workbook.run(command, { subUnitId: this.id, ...params }, onlyLocal);
  }

  /** Runs a mutation with `after`; Undo runs it with `before`. */
  mutate(mutation: { id: string }, before: object, after: object): void {
    const run = (params: object) => (): void => this.run(mutation, params);
    this.workbook.history.apply(reversible(run(after), run(before)));
  }

  parse(address: string): Area[] {
    return parseAddress(address, this.name);
  }

  fullAddress(areas: Area[]): string {
    const prefix = sheetPrefix(this.name);
    return areas.map((area) => prefix + addressOf(area)).join(",");
  }

  /** Fails on a protected sheet, unless its protection has the option `unless`. */
  requireUnprotected(unless = ""): void {
    const { protection } = this.extras;
    if (protection && !protection.options[unless])
      throw new ExcelError("AccessDenied", "The sheet is protected.");
  }

  rename(name: string): void {
    this.workbook.requireOpenStructure();
    this.workbook.checkSheetName(name, this.id);
    this.mutate(SetWorksheetNameMutation, { name: this.name }, { name });
  }

  activate(): void {
    this.workbook.inFront = "cells";
    if (this.workbook.model.getActiveSheet().getSheetId() !== this.id) this.run(SetWorksheetActiveOperation);
  }

  /** The part of Excel's sheet that Univer has so far. */
  get extent(): Area {
    return areaAt(0, 0, this.model.getRowCount(), this.model.getColumnCount());
  }

  /** Grows Univer's sheet to hold `area`, and gives the area in it: whole rows and columns end at its edge. */
  reach(area: Area): Area {
    this.makeRoom(
      height(area) === ROWS ? 1 : area.endRow + 1,
      width(area) === COLUMNS ? 1 : area.endColumn + 1,
    );
    return overlap(area, this.extent)!;
  }

  makeRoom(rowCount: number, columnCount: number): void {
    const grow = (mutation: { id: string }, params: object): void =>
      this.workbook.calculation.calculateIfNeeded(() => this.run(mutation, params));
    if (rowCount > this.model.getRowCount()) {
      grow(SetWorksheetRowCountMutation, { rowCount: Math.min(ROWS, Math.ceil(rowCount / 1000) * 1000) });
    }
    if (columnCount > this.model.getColumnCount()) {
      grow(SetWorksheetColumnCountMutation, { columnCount: Math.min(COLUMNS, columnCount + 10) });
    }
  }

  private get selections(): ReturnType<SheetsSelectionsService["getCurrentSelections"]> {
    const service = this.workbook.injector.get(SheetsSelectionsService);
    return service.getWorkbookSelections(this.workbook.unitId).getSelectionsOfWorksheet(this.id);
  }

  get selection(): Area[] {
    const areas = this.selections.map(
      ({ range: { startRow, startColumn, endRow, endColumn, rangeType } }) => ({
        startRow,
        startColumn,
        endRow: rangeType === RANGE_TYPE.COLUMN || rangeType === RANGE_TYPE.ALL ? ROWS - 1 : endRow,
        endColumn: rangeType === RANGE_TYPE.ROW || rangeType === RANGE_TYPE.ALL ? COLUMNS - 1 : endColumn,
      }),
    );
    return areas.length > 0 ? areas : [areaAt(0, 0)];
  }

  get activeCell(): Area {
    const primary = this.selections.find((selection) => selection.primary)?.primary;
    return areaAt(primary?.startRow ?? 0, primary?.startColumn ?? 0);
  }

  select(areas: Area[]): void {
    this.activate();
    const selections = areas.map((area, index) => {
      const [rows, columns] = [width(area) === COLUMNS, height(area) === ROWS];
      const whole = rows && columns ? RANGE_TYPE.ALL : rows ? RANGE_TYPE.ROW : RANGE_TYPE.COLUMN;
      const range =
        rows || columns ? { ...this.reach(area), rangeType: whole } : this.reach(this.withMerges(area));
      const primary = index === areas.length - 1 ? getPrimaryForRange(range, this.model) : null;
      return { range, primary, style: null };
    });
    this.run(SetSelectionsOperation, { selections, reveal: true });
  }

  mergesIn(area: Area): Area[] {
    return this.model.getMergeData().filter((merge) => overlap(merge, area));
  }

  /** `area`, widened until it cuts through no merged cells. */
  withMerges(area: Area): Area {
    const wider = this.mergesIn(area).reduce(span, area);
    return addressOf(wider) === addressOf(area) ? area : this.withMerges(wider);
  }

  /** Replaces the merged areas that touch `area`. */
  setMerges(area: Area, merges: Area[]): void {
    const set = (ranges: Area[]): void => {
      const old = this.mergesIn(area);
      if (old.length > 0) this.run(RemoveWorksheetMergeMutation, { ranges: old });
      if (ranges.length > 0) this.run(AddWorksheetMergeMutation, { ranges });
    };
    this.workbook.history.apply(assignment(() => this.mergesIn(area), set, merges));
  }
}
