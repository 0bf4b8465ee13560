import { LocaleType, type Injector, type IWorkbookData } from "@univerjs/core";
import type { FUniver } from "@univerjs/core/facade";
import { UniverSheetsConditionalFormattingPreset } from "@univerjs/preset-sheets-conditional-formatting";
import { ILayoutService, UniverSheetsCorePreset } from "@univerjs/preset-sheets-core";
import { UniverSheetsDataValidationPreset } from "@univerjs/preset-sheets-data-validation";
import { createUniver } from "@univerjs/presets";
import { container } from "./dom";

/** A workbook as Excel would save it: with the sheet and the cells that were selected. */
export interface GridState {
  workbook: IWorkbookData;
  activeSheetId: string;
  selection?: string;
}

export interface Grid {
  univerAPI: FUniver;
  /** Univer's services, for what its facade lacks. */
  services: Injector;
  /** Settles once the grid is drawn and takes input. */
  drawn: Promise<void>;
  focus(): void;
  /** Univer's toolbar is slow to draw and follows each change of selection, so it exists only while it shows. */
  showToolbar(shown: boolean): void;
  save(): GridState;
}

const emptyWorkbook = (): Partial<IWorkbookData> => ({
  name: "Book1",
  sheetOrder: ["sheet1"],
  sheets: { sheet1: { id: "sheet1", name: "Sheet1", rowCount: 1000, columnCount: 52 } },
});

export async function createGrid(japanese: boolean, saved?: GridState): Promise<Grid> {
  const locale = japanese ? LocaleType.JA_JP : LocaleType.EN_US;
  // Each is about a megabyte.
  const { default: words } = await (japanese ? import("./locales/ja-JP") : import("./locales/en-US"));
  // In a narrow window, the footer's controls would cover the sheets' tabs.
  const roomy = innerWidth >= 900;
  const { univer, univerAPI } = createUniver({
    locale,
    locales: { [locale]: words },
    presets: [
      UniverSheetsCorePreset({
        container: container("grid"),
        ribbonType: "simple",
        footer: { zoomSlider: roomy, menus: roomy },
      }),
      UniverSheetsConditionalFormattingPreset(),
      UniverSheetsDataValidationPreset(),
    ],
  });
  const workbook = univerAPI.createWorkbook(saved?.workbook ?? emptyWorkbook());
  const drawn = new Promise<void>((resolve) => {
    univerAPI.addEvent(univerAPI.Event.LifeCycleChanged, ({ stage }) => {
      if (stage === univerAPI.Enum.LifecycleStages.Rendered) setTimeout(resolve);
    });
  }).then(() => {
    const sheet = saved && workbook.getSheetBySheetId(saved.activeSheetId);
    sheet?.activate();
    if (saved?.selection) sheet?.getRange(saved.selection).activate();
  });
  const services = univer.__getInjector();
  return {
    univerAPI,
    services,
    drawn,
    focus: () => services.get(ILayoutService).focus(),
    showToolbar: (shown) => void univerAPI.setUIVisible(univerAPI.Enum.BuiltInUIPart.TOOLBAR, shown),
    save: () => ({
      workbook: workbook.save(),
      activeSheetId: workbook.getActiveSheet().getSheetId(),
      selection: workbook.getActiveRange()?.getA1Notation(),
    }),
  };
}
