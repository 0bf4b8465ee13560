import {
  ICommandService,
  type ICellData,
  type Injector,
  type IRange,
  type IObjectMatrixPrimitiveType,
} from "@univerjs/core";
import {
  FormulaCalculationTriggerService,
  FormulaDataModel,
  SetOtherFormulaMutation,
  SetTriggerFormulaCalculationStartMutation,
} from "@univerjs/engine-formula";
import { pause } from "../signal";
import type { Area } from "./area";

/** Excel calculates within a batch, and Univer some time later. This tells when Univer has caught up. */
export class Calculation {
  private readonly trigger: FormulaCalculationTriggerService;
  private readonly formulas: FormulaDataModel;
  private readonly commands: ICommandService;
  private everHadFormulas: boolean;
  /** Formulas outside cells, in conditional formats and validation. */
  private everHadRules = false;
  private disposed = false;
  readonly dispose: () => void;

  constructor(
    injector: Injector,
    private readonly unitId: string,
  ) {
    this.trigger = injector.get(FormulaCalculationTriggerService);
    this.formulas = injector.get(FormulaDataModel);
    this.commands = injector.get(ICommandService);
    this.everHadFormulas = JSON.stringify(this.formulas.getFormulaData()[unitId] ?? {}).includes('"f"');
    const watch = this.commands.onCommandExecuted(({ id }, options) => {
      if (id === SetOtherFormulaMutation.id) this.everHadRules = true;
      if (options?.fromFormula) this.everHadFormulas = true;
    });
    this.dispose = () => {
      this.disposed = true;
      watch.dispose();
    };
  }

  /** Whether any calculation is due or running, that of conditional formats included. */
  get busy(): boolean {
    // Univer's public way to ask waits half a second whenever there is nothing to wait for.
    const { trigger } = this;
    const due = trigger["_hasPendingCalculation"] || trigger["_waitingCommandQueue"].length > 0;
    return !this.disposed && trigger["_started"] && (due || trigger["_executionInProgress"]);
  }

  /** Whether a cell's value may be out of date. */
  get stale(): boolean {
    return this.everHadFormulas && this.busy;
  }

  async finished(): Promise<void> {
    while (this.busy) await pause(2);
  }

  /** Runs a write that adds no formula. Each calculation scans the whole workbook, so none starts that has nothing to do. */
  calculateIfNeeded(write: () => void): void {
    if (this.everHadFormulas || this.everHadRules) write();
    else this.trigger.runWithoutTriggering(write);
  }

  recalculate(cells: { sheetId: string; range: Area }[]): void {
    const dirtyRanges = cells.map((cell) => ({ unitId: this.unitId, ...cell }));
    this.commands.syncExecuteCommand(
      SetTriggerFormulaCalculationStartMutation.id,
      { dirtyRanges },
      { onlyLocal: true },
    );
  }

  recalculateAll(): void {
    if (!this.everHadFormulas) return;
    this.commands.syncExecuteCommand(
      SetTriggerFormulaCalculationStartMutation.id,
      { forceCalculation: true },
      { onlyLocal: true },
    );
  }

  /** The cells that formulas spill into, which Univer keeps apart from the sheet's own. */
  spilled(sheetId: string): IObjectMatrixPrimitiveType<ICellData | null | undefined | void> | undefined {
    return this.formulas.getArrayFormulaCellData()?.[this.unitId]?.[sheetId];
  }

  /** The area that the formula in this cell spills into, or would. */
  spillFrom(sheetId: string, row: number, column: number): IRange | undefined {
    return this.formulas.getArrayFormulaRange()?.[this.unitId]?.[sheetId]?.[row]?.[column];
  }

  /** The formula of a cell that was filled from another, and so holds only that one's id. */
  sharedFormula(sheetId: string, row: number, column: number): string | undefined {
    return this.formulas.getFormulaStringByCell(row, column, sheetId, this.unitId) ?? undefined;
  }
}
