import { mergeWorksheetSnapshotWithDefault } from "@univerjs/core";
import { CopySheetCommand, InsertSheetMutation, RemoveSheetMutation } from "@univerjs/sheets";
import { ExcelError } from "../errors";
import { WorkbookCore } from "./core";
import { reversible } from "./history";
import { Sheet } from "./sheet";

/** Univer's workbook, with Excel's rules. */
export class Workbook extends WorkbookCore {
  get sheets(): Sheet[] {
    return this.model.getSheets().map((sheet) => new Sheet(this, sheet.getSheetId()));
  }

  get activeSheet(): Sheet {
    return new Sheet(this, this.model.getActiveSheet().getSheetId());
  }

  find(nameOrId: string): Sheet | undefined {
    return this.sheets.find(
      ({ id, name }) => id === nameOrId || name.toLowerCase() === nameOrId.toLowerCase(),
    );
  }

  addSheet(name = this.unusedName()): Sheet {
    this.requireOpenStructure();
    this.checkSheetName(name);
    this.setExtras({ sheetsAdded: this.extras.sheetsAdded + 1 });
    const id = `{00000000-0001-0000-0000-${String(this.extras.sheetsAdded).padStart(12, "0")}}`;
    const added = new Sheet(this, id);
    const sheet = mergeWorksheetSnapshotWithDefault({ id, name, rowCount: 1000, columnCount: 52 });
    const insert = (): void => this.run(InsertSheetMutation, { index: this.sheets.length, sheet });
    this.history.apply(reversible(insert, () => this.remove(added)));
    return added;
  }

  /** The copy stands after the original. It cannot be undone. */
  copySheet(original: Sheet): Sheet {
    this.requireOpenStructure();
    original.run(CopySheetCommand);
    const copy = this.sheets[original.position + 1];
    let number = 2;
    const name = (): string => `${original.name.slice(0, 26)} (${number})`;
    while ((this.find(name()) ?? copy).id !== copy.id) number++;
    copy.rename(name());
    this.history.cannotUndo();
    return copy;
  }

  deleteSheet(sheet: Sheet): void {
    this.requireOpenStructure();
    if (sheet.model.getConfig().hidden > 1)
      throw new ExcelError("InvalidOperation", "The sheet is very hidden.");
    this.history.cannotUndo();
    this.remove(sheet);
  }

  /** Before a sheet goes or is hidden: another must be left to show, and takes over if this one is active. */
  leave(sheet: Sheet): void {
    const others = this.sheets.filter((other) => other.id !== sheet.id && other.isVisible);
    if (others.length === 0) throw new ExcelError("InvalidOperation", "A workbook needs one visible sheet.");
    if (this.activeSheet.id !== sheet.id) return;
    (others.find((other) => other.position > sheet.position) ?? others[others.length - 1]).activate();
  }

  private remove(sheet: Sheet): void {
    this.leave(sheet);
    sheet.run(RemoveSheetMutation, { subUnitName: sheet.name });
  }

  private unusedName(): string {
    let number = this.sheets.length + 1;
    while (this.find(`Sheet${number}`)) number++;
    return `Sheet${number}`;
  }
}
