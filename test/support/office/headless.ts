import {
  IUniverInstanceService,
  LocaleService,
  LocaleType,
  LogLevel,
  Univer,
  type IWorkbookData,
} from "@univerjs/core";
import { FUniver } from "@univerjs/core/facade";
import { UniverDataValidationPlugin } from "@univerjs/data-validation";
import { FormulaCalculationTriggerService, UniverFormulaEnginePlugin } from "@univerjs/engine-formula";
import { UniverSheetsPlugin } from "@univerjs/sheets";
import { UniverSheetsConditionalFormattingPlugin } from "@univerjs/sheets-conditional-formatting";
import { UniverSheetsDataValidationPlugin } from "@univerjs/sheets-data-validation";
import { UniverSheetsFormulaPlugin } from "@univerjs/sheets-formula";
import { UniverSheetsNumfmtPlugin } from "@univerjs/sheets-numfmt";
import { Application } from "../../../playground/host/application";
import type { HostOptions } from "../../../playground/host/types";

const EMPTY: Partial<IWorkbookData> = {
  name: "Book1",
  sheetOrder: ["{sheet-1}"],
  sheets: { "{sheet-1}": { id: "{sheet-1}", name: "Sheet1", rowCount: 1000, columnCount: 52 } },
};

/** The host over a Univer that has no screen. `file` is an earlier `save()`. */
export function openHeadless(options: HostOptions, file?: string) {
  const { workbook: snapshot = structuredClone(EMPTY), state, active, selection } = JSON.parse(file ?? "{}");
  const univer = new Univer({
    locale: LocaleType.EN_US,
    locales: { [LocaleType.EN_US]: {} },
    logLevel: LogLevel.SILENT,
  });
  // With no words it gives each key back, but only after a search, for thousands of keys.
  univer.__getInjector().get(LocaleService).t = (key) => key;
  univer.registerPlugin(UniverFormulaEnginePlugin);
  univer.registerPlugin(UniverSheetsPlugin);
  univer.registerPlugin(UniverSheetsFormulaPlugin);
  univer.registerPlugin(UniverSheetsNumfmtPlugin);
  univer.registerPlugin(UniverSheetsConditionalFormattingPlugin);
  univer.registerPlugin(UniverDataValidationPlugin);
  univer.registerPlugin(UniverSheetsDataValidationPlugin);
  const univerAPI = FUniver.newAPI(univer);
  const created = univerAPI.createWorkbook(snapshot);
  // A screen would do these two: undo works on the focused workbook, and calculation waits for the first drawing.
  univer.__getInjector().get(IUniverInstanceService).focusUnit(created.getId());
  univer.__getInjector().get(FormulaCalculationTriggerService).start();

  const host = new Application(univerAPI, { state, ...options });
  const { workbook } = host;
  // Univer does not save what formulas spill.
  workbook.calculation.recalculateAll();
  if (active) workbook.find(active)!.select(selection);
  return {
    host,
    univerAPI,
    save: () =>
      JSON.stringify({
        workbook: created.save(),
        state: host.save(),
        active: workbook.activeSheet.id,
        selection: workbook.activeSheet.selection,
      }),
    async close() {
      host.disconnect();
      await workbook.calculation.finished();
      host.dispose();
      univerAPI.dispose();
      univer.dispose();
    },
  };
}

export type Headless = ReturnType<typeof openHeadless>;
