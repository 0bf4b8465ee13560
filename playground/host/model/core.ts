import { ICommandService, type Injector, type Workbook as UniverWorkbook } from "@univerjs/core";
import type { FUniver } from "@univerjs/core/facade";
import { InsertSheetMutation, SetWorksheetHideMutation } from "@univerjs/sheets";
import "@univerjs/sheets/facade";
import { ExcelError, invalidArgument } from "../errors";
import { Signal } from "../signal";
import type { Profile, Switches } from "../switches";
import { Calculation } from "./calculation";
import { NEW_WORKBOOK, type WorkbookExtras } from "./extras";
import { History, assignment } from "./history";

/** What all the sheets of a workbook share. */
export class WorkbookCore {
  readonly injector: Injector;
  readonly commands: ICommandService;
  readonly model: UniverWorkbook;
  readonly unitId: string;
  readonly history: History;
  readonly calculation: Calculation;
  readonly extrasChanged = new Signal();
  extras: WorkbookExtras;
  /** What the person has selected. Selecting cells or activating a sheet brings back `cells`. */
  inFront: "cells" | "chart" | "chart sheet" = "cells";

  constructor(
    univerAPI: FUniver,
    readonly profile: Profile,
    readonly switches: Switches,
    saved?: Partial<WorkbookExtras>,
  ) {
    const workbook = univerAPI.getActiveWorkbook()!;
    this.injector = workbook.getActiveSheet().getInject();
    this.commands = this.injector.get(ICommandService);
    this.model = workbook.getWorkbook();
    this.unitId = workbook.getId();
    this.history = new History(this.injector, this.unitId, switches);
    this.calculation = new Calculation(this.injector, this.unitId);
    this.extras = { ...NEW_WORKBOOK, ...saved };
  }

  run({ id }: { id: string }, params: object, onlyLocal = false): void {
    // Univer activates a sheet that is added or shown, unless a collaborator did it. Excel never does.
    const fromCollab = id === InsertSheetMutation.id || id === SetWorksheetHideMutation.id;
    if (
      !this.commands.syncExecuteCommand(id, { unitId: this.unitId, ...params }, { fromCollab, onlyLocal })
    ) {
      throw new Error(`Univer refused ${id}.`);
    }
  }

  /** Changes the extras outside any undo step. */
  setExtras(changed: Partial<WorkbookExtras>): void {
    this.extras = { ...this.extras, ...changed };
    this.extrasChanged.send();
  }

  update<Key extends "settings" | "protection">(key: Key, value: WorkbookExtras[Key]): void {
    const set = (next: WorkbookExtras[Key]): void => this.setExtras({ [key]: next });
    this.history.apply(
      assignment(() => this.extras[key], set, value),
      key === "settings",
    );
  }

  requireOpenStructure(): void {
    if (this.extras.protection)
      throw new ExcelError("AccessDenied", "The workbook's structure is protected.");
  }

  requireFocus(code = "GeneralException"): void {
    const { lostFocus } = this.switches;
    if (lostFocus)
      throw new ExcelError(lostFocus === true ? code : lostFocus, "Another workbook has the focus.");
  }

  checkSheetName(name: string, ownId?: string): void {
    if (!name.trim() || name.length > 31 || /[:\\/?*[\]]|^'|'$|^history$/i.test(name)) {
      throw invalidArgument(`A sheet cannot be called "${name}".`);
    }
    const isTaken = this.model
      .getSheets()
      .some((sheet) => sheet.getSheetId() !== ownId && sheet.getName().toLowerCase() === name.toLowerCase());
    if (isTaken) throw new ExcelError("ItemAlreadyExists", `"${name}" is taken.`);
  }
}
